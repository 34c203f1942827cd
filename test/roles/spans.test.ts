import fc from "fast-check";
import { expect, test } from "vitest";
import { BOUNDARY_COUNT, Boundary } from "../../src/model/model.ts";
import { SpanLattice } from "../../src/roles/spans.ts";

const SIZE = 6;

/** Every way to cut the words from `start` on into spans and words outside them. */
function cuts(start, predicate) {
  if (start === SIZE) return [[]];
  const all = cuts(start + 1, predicate);
  for (let end = start + 1; end <= SIZE && end - 1 !== predicate; end++) {
    all.push(...cuts(end, predicate).map((rest) => [[start, end], ...rest]));
  }
  return all;
}

function weightOf(spans, scores) {
  const tags = Array(SIZE).fill(Boundary.Outside);
  for (const [start, end] of spans) {
    tags.fill(Boundary.Inside, start, end);
    tags[start] = Boundary.Begin;
    tags[end - 1] = end - start === 1 ? Boundary.Single : Boundary.End;
  }
  return Math.exp(tags.reduce((sum, tag, word) => sum + scores[word * BOUNDARY_COUNT + tag], 0));
}

test("a span's probability is its share of all the ways to cut the sentence", () => {
  const length = SIZE * BOUNDARY_COUNT;
  const matrices = fc.array(fc.integer({ min: -3, max: 3 }), { minLength: length, maxLength: length });
  fc.assert(
    fc.property(matrices, fc.nat(SIZE - 1), fc.nat(SIZE - 1), (scores, predicate, head) => {
      fc.pre(head !== predicate);
      const all = cuts(0, predicate);
      const total = all.reduce((sum, spans) => sum + weightOf(spans, scores), 0);
      const expected = new Map();
      for (const spans of all) {
        const own = spans.find(([start, end]) => start <= head && head < end)?.join();
        if (own) expected.set(own, (expected.get(own) ?? 0) + weightOf(spans, scores) / total);
      }
      const found = new Map(
        new SpanLattice()
          .read(scores, predicate)
          .around(head)
          .map(({ span, probability }) => [span.join(), probability]),
      );
      expect([...expected.keys()]).toEqual(expect.arrayContaining([...found.keys()]));
      for (const [span, probability] of expected) expect(found.get(span) ?? 0).toBeCloseTo(probability, 3);
    }),
    { seed: 5, numRuns: 100 },
  );
});
