import { expect, test } from "vitest";
import { scoreClusters } from "../../src/induction/index.ts";
import { scorePairs } from "../../training/src/induction/verbnet.ts";

const verb = (name, roles, clusters) =>
  [...roles].map((role, i) => ({ verb: name, role, cluster: clusters[i] === "-" ? undefined : clusters[i] }));

test("scores a clustering worked out by hand", () => {
  // Roles have 1 bit, and the clusters leave 3/4 of H(1/3) = 0.6887. Clusters have H(1/4) = 0.8113, and roles leave 1/2.
  const { weighted } = scoreClusters(verb("go", "aabb", "0001"));
  expect(weighted).toMatchObject({ purity: 75, collocation: 75, f1: 75 });
  expect(weighted.homogeneity).toBeCloseTo(31.13, 2);
  expect(weighted.completeness).toBeCloseTo(38.37, 2);
  expect(weighted.v1).toBeCloseTo(34.37, 2);
});

test("weighs verbs by their arguments or evenly, and counts a missing argument as wrong", () => {
  const { weighted, unweighted } = scoreClusters([...verb("go", "aaabbb", "111000"), ...verb("eat", "ab", "0-")]);
  expect([weighted.f1, weighted.v1, unweighted.f1, unweighted.v1]).toEqual([87.5, 87.5, 75, 75]);
});

test("the VerbNet test ranks pairs by cosine", () => {
  const at = (angle, ...classes) => ({ vector: Float32Array.of(Math.cos(angle), Math.sin(angle)), classes });
  expect(scorePairs([at(0, 1), at(0.1, 1, 3), at(2, 2), at(2.2, 2)])).toEqual({ area: 100, f1: 100 });
  expect(scorePairs([at(0, 1), at(0.1, 2), at(1, 2)]).area).toBe(50);
});
