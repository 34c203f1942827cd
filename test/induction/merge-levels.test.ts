import fc from "fast-check";
import { expect, test } from "vitest";
import { buildHierarchy, rolesOf } from "../../src/induction/hierarchy.ts";
import { CUT_LEVEL, TOP_LEVEL as L, solveMergeLevels, TRANSITIVITY } from "../../src/induction/merge-levels.ts";
import { host } from "../../src/runtime/node.ts";
import { loadHighs } from "../../src/solver/highs.ts";

const highs = await loadHighs(host);

/** Equations 3 to 6 as the paper prints them. With `levels`, M is fixed. */
function solvePrinted(distances, apart, levels) {
  const ids = [...distances.keys()];
  const M = (a, b) => `M_${Math.min(a, b)}_${Math.max(a, b)}`;
  const [objective, rows, bounds] = [[], [], []];
  const between = (low, terms, high) => rows.push(`${terms} >= ${low}`, `${terms} <= ${high}`);
  for (const a of ids) {
    for (const b of ids.filter((b) => b !== a)) {
      const [low, high] = levels ? [levels[a][b], levels[a][b]] : [apart(a, b) ? L : 0, L];
      if (a < b) bounds.push(`${low.toFixed(9)} <= ${M(a, b)} <= ${high.toFixed(9)}`);
      for (const c of ids.filter((c) => c !== a && c !== b)) {
        const [O, Y, Z, T] = ["O", "Y", "Z", "T"].map((name) => `${name}_${a}_${b}_${c}`);
        const w = distances[a][c] - distances[a][b];
        objective.push(`${w < 0 ? "-" : "+"} ${Math.abs(w).toFixed(9)} ${O} + ${TRANSITIVITY} ${T}`);
        between(-L, `${M(a, c)} - ${M(a, b)} - ${L + 1} ${O}`, 0);
        between(-L - 1, `${M(a, b)} - ${M(a, c)} - ${L + 1} ${Y}`, -1);
        between(-L - 1, `${M(b, c)} - ${M(a, c)} - ${L + 1} ${Z}`, -1);
        rows.push(`${Y} + ${Z} - ${T} >= 0`);
        bounds.push(...[O, Y, Z, T].map((name) => `0 <= ${name} <= 1`));
      }
    }
  }
  const text = ["Maximize", ...objective, "Subject To", ...rows, "Bounds", ...bounds, "End"].join("\n");
  const { Status, ObjectiveValue } = highs.solve(text, { output_flag: false });
  expect(Status).toBe("Optimal");
  return ObjectiveValue;
}

test("the compact dual has the printed LP's optimum, and its levels reach it", () => {
  const cells = fc.array(fc.tuple(fc.integer({ min: 0, max: 200 }), fc.integer({ min: 0, max: 4 })), {
    minLength: 36,
    maxLength: 36,
  });
  const property = fc.property(fc.integer({ min: 3, max: 6 }), cells, (n, values) => {
    const cell = (a, b) => values[6 * Math.min(a, b) + Math.max(a, b)];
    const ids = [...Array(n).keys()];
    const distances = ids.map((a) => ids.map((b) => (a === b ? 0 : cell(a, b)[0] / 100)));
    const apart = (a, b) => a !== b && cell(a, b)[1] === 0;
    const { levels, objective } = solveMergeLevels(highs, distances, apart);
    const printed = solvePrinted(distances, apart);
    expect(objective).toBeCloseTo(printed, 5);
    expect(solvePrinted(distances, apart, levels)).toBeCloseTo(printed, 5);
    for (const a of ids) for (const b of ids) if (apart(a, b)) expect(levels[a][b]).toBeCloseTo(L, 6);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test("like clusters merge first, unless they share a frame", () => {
  const points = [0, 0.1, 1, 1.1];
  const distances = points.map((a) => points.map((b) => Math.abs(a - b)));
  const { levels } = solveMergeLevels(highs, distances, () => false);
  expect(Math.max(levels[0][1], levels[2][3])).toBeLessThan(Math.min(levels[0][2], levels[1][2], levels[1][3]));
  expect(solveMergeLevels(highs, distances, (a, b) => a + b === 1).levels[0][1]).toBeCloseTo(L);
});

test("with a threshold, levels say where roles end even when no pair is near", () => {
  const levelsAt = (points) => {
    const distances = points.map((a) => points.map((b) => Math.abs(a - b)));
    return solveMergeLevels(highs, distances, () => false, 0.5).levels;
  };
  const [near, far] = [levelsAt([0, 0.1, 1.5]), levelsAt([0, 1.2, 2.5])];
  expect(near[0][1]).toBeLessThan(CUT_LEVEL);
  expect(Math.min(near[0][2], near[1][2], far[0][1])).toBeGreaterThan(CUT_LEVEL);
});

test("the LP's cut reads its levels, and so weighs a pair against all others", () => {
  // The first two are just past the threshold, and two ranks of pairs lie above them.
  const leaves = [0, 1, 2, 3].map((seed) => ({ seeds: [seed], count: 1, sum: new Float64Array(1) }));
  const metric = { distance: (a, b) => [0, 1.001, 1.05, 5][Math.max(...a.seeds, ...b.seeds)], apart: () => false };
  expect(rolesOf(buildHierarchy(leaves, metric, 1))).toHaveLength(4);
  expect(rolesOf(buildHierarchy(leaves, metric, 1, highs))).toHaveLength(3);
});
