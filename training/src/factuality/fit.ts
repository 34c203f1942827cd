export interface Example {
  features: readonly string[];
  /** The probability to fit. */
  target: number;
}

const ROUNDS = 60;
const MIN_COUNT = 5;
/** Features whose weights come out smaller are dropped, and the others fitted again. */
const MIN_WEIGHT = 0.06;

/** Coordinate descent, a Newton step for each weight in turn. It needs no seed and no learning rate. */
function descend(
  examples: readonly Example[],
  columns: Map<string, number[]>,
  l2: (feature: string) => number,
): Map<string, number> {
  const weights = new Map<string, number>();
  const scores = new Float64Array(examples.length);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [feature, rows] of columns) {
      const weight = weights.get(feature) ?? 0;
      let slope = l2(feature) * weight;
      let curvature = l2(feature);
      for (const row of rows) {
        const probability = 1 / (1 + Math.exp(-scores[row]));
        slope += probability - examples[row].target;
        curvature += probability * (1 - probability);
      }
      const step = Math.max(-1, Math.min(1, -slope / curvature));
      weights.set(feature, weight + step);
      for (const row of rows) scores[row] += step;
    }
  }
  return weights;
}

/** Fits L2 logistic regression to probabilities. `l2` is the strength of each feature's pull towards 0. */
export function fitWeights(examples: readonly Example[], l2: (feature: string) => number): Map<string, number> {
  const all = new Map<string, number[]>();
  examples.forEach(({ features }, row) => {
    for (const feature of features) {
      const rows = all.get(feature) ?? [];
      all.set(feature, rows);
      rows.push(row);
    }
  });
  const columns = new Map(
    [...all].filter(([, rows]) => rows.length >= MIN_COUNT).sort(([, a], [, b]) => b.length - a.length),
  );
  for (const [feature, weight] of descend(examples, columns, l2)) {
    if (Math.abs(weight) < MIN_WEIGHT) columns.delete(feature);
  }
  return descend(examples, columns, l2);
}
