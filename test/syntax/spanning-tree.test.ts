import fc from "fast-check";
import { expect, test } from "vitest";
import { bestTree } from "../../src/syntax/spanning-tree.ts";

function isTree(heads) {
  const top = (word) => heads.reduce((node) => heads[node], word);
  return heads[top(0)] === top(0) && heads.every((_, word) => top(word) === top(0));
}

const assignments = (size, length = size) =>
  length === 0
    ? [[]]
    : assignments(size, length - 1).flatMap((heads) => Array.from({ length: size }, (_, head) => [...heads, head]));

test.each([1, 2, 3, 4, 5])("the tree of %i words has one root and the brute-force best score", (size) => {
  const trees = assignments(size).filter(isTree);
  const matrices = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: size * size, maxLength: size * size });
  fc.assert(
    fc.property(matrices, (scores) => {
      const total = (heads) => heads.reduce((sum, head, word) => sum + scores[word * size + head], 0);
      const heads = bestTree(scores, size);
      expect(isTree(heads)).toBe(true);
      expect(total(heads)).toBe(Math.max(...trees.map(total)));
    }),
    { seed: 11, numRuns: 200 },
  );
});
