import type { Highs } from "highs";

/** L, the top of the hierarchy. */
export const TOP_LEVEL = 3;
/** Pairs that merge below this level are one role. */
export const CUT_LEVEL = TOP_LEVEL / 2;
/** α, the reward for transitivity. */
export const TRANSITIVITY = 0.05;
/** Clocks stand still in a Worker, so work is bounded by iterations. The largest LPs take about 2,000. */
const ITERATION_LIMIT = 20_000;

export interface MergeLevels {
  /** M, a symmetric matrix. */
  levels: number[][];
  /** The value of the paper's objective. */
  objective: number;
}

/**
 * Solves the LP of section 3.2 (equations 3 to 6) for a matrix of distances. Pairs for which `apart` holds
 * stay at the top level. Gives `undefined` if HiGHS stops short of the optimum.
 *
 * At the optimum O, Z and T are hinges of M. Times L + 1, the objective falls short of its ceiling by
 *   w_abc (max(0, 1 + M_ab - M_ac) + max(0, M_ab - M_ac))   for each w_abc > 0, and
 *   2α max(0, 2 M_ac - M_ab - M_bc - L - 1)                 for each pair ac and third cluster b.
 * We solve the dual of minimising that. It has a column for each hinge, but only a row for each pair, whose dual is M.
 *
 * The paper's levels are only ranks, and some pair is always lowest, so it cannot say where roles end. With `threshold`,
 * each pair is also drawn to the bottom or to the top, as its distance is under or over that.
 */
export function solveMergeLevels(
  highs: Highs,
  distances: readonly (readonly number[])[],
  apart: (a: number, b: number) => boolean,
  threshold?: number,
): MergeLevels | undefined {
  const n = distances.length;
  const pair = (a: number, b: number): number => (a > b ? (a * (a - 1)) / 2 + b : (b * (b - 1)) / 2 + a);
  const starts = [0];
  const indices: number[] = [];
  const values: number[] = [];
  const colCost: number[] = [];
  const colUpper: number[] = [];
  const addColumn = (rows: number[], coefficients: number[], cost: number, upper: number): void => {
    indices.push(...rows);
    values.push(...coefficients);
    starts.push(indices.length);
    colCost.push(cost);
    colUpper.push(upper);
  };

  let ceiling = 0;
  for (let a = 0; a < n; a++) {
    for (let c = 0; c < n; c++) {
      if (c === a) continue;
      if (c < a) {
        addColumn([pair(a, c)], [-1], apart(a, c) ? -TOP_LEVEL : 0, highs.infinity);
        addColumn([pair(a, c)], [1], TOP_LEVEL, highs.infinity);
        const pull = threshold === undefined ? 0 : n * (threshold - distances[a][c]);
        if (pull !== 0) addColumn([pair(a, c)], [Math.sign(pull)], pull > 0 ? 0 : -TOP_LEVEL, Math.abs(pull));
      }
      for (let b = 0; b < n; b++) {
        if (b === a || b === c) continue;
        const weight = distances[a][c] - distances[a][b];
        ceiling += Math.max(0, weight) + TRANSITIVITY;
        if (weight > 0) for (const cost of [-1, 0]) addColumn([pair(a, b), pair(a, c)], [1, -1], cost, weight);
        if (c < a) addColumn([pair(a, c), pair(a, b), pair(b, c)], [2, -1, -1], TOP_LEVEL + 1, 2 * TRANSITIVITY);
      }
    }
  }

  const numRows = (n * (n - 1)) / 2;
  const numCols = colCost.length;
  const zeros = new Float64Array(numRows);
  const matrix = { format: "csc", numRows, numCols, starts, indices, values } as const;
  const colLower = new Float64Array(numCols);
  const model = highs.createModel({
    numRows,
    numCols,
    colCost,
    colLower,
    colUpper,
    rowLower: zeros,
    rowUpper: zeros,
    matrix,
  });
  try {
    model.options.set({ output_flag: false, presolve: "off", simplex_iteration_limit: ITERATION_LIMIT });
    model.run();
    if (model.getModelStatus() !== highs.constants.modelStatus.optimal) return undefined;
    const { rowDual } = model.getSolution();
    return {
      levels: distances.map((row, a) => row.map((_, b) => (a === b ? 0 : rowDual[pair(a, b)]))),
      objective: ceiling + model.getObjectiveValue() / (TOP_LEVEL + 1),
    };
  } finally {
    model.dispose();
  }
}
