// Counts of right answers, their F1, and whether two systems differ in it by more than chance.
import { seededRandom } from "../../src/base/random.ts";

export interface Counts {
  gold: number;
  found: number;
  right: number;
}

export const addCounts = (a: Counts, b: Counts): Counts => ({
  gold: a.gold + b.gold,
  found: a.found + b.found,
  right: a.right + b.right,
});

export const sumCounts = (counts: readonly Counts[]): Counts =>
  counts.reduce(addCounts, { gold: 0, found: 0, right: 0 });

export const f1 = ({ gold, found, right }: Counts): number => (right === 0 ? 0 : (2 * right) / (gold + found));

const TRIALS = 10_000;

/** The two-sided p-value of two systems' difference in F1, by swapping their sentences at random (Yeh 2000). */
export function randomisationTest(a: readonly Counts[], b: readonly Counts[], seed: number): number {
  const [totalA, totalB] = [sumCounts(a), sumCounts(b)];
  const differences = a
    .map((counts, i) => ({ found: b[i].found - counts.found, right: b[i].right - counts.right }))
    .filter(({ found, right }) => found !== 0 || right !== 0);
  const gap = (found: number, right: number): number =>
    Math.abs(
      f1(addCounts(totalA, { gold: 0, found, right })) -
        f1(addCounts(totalB, { gold: 0, found: -found, right: -right })),
    );
  const observed = gap(0, 0);
  const random = seededRandom(seed);
  let asLarge = 0;
  for (let trial = 0; trial < TRIALS; trial++) {
    let found = 0;
    let right = 0;
    for (const difference of differences) {
      if (random() < 0.5) continue;
      found += difference.found;
      right += difference.right;
    }
    if (gap(found, right) >= observed - 1e-12) asLarge++;
  }
  return (asLarge + 1) / (TRIALS + 1);
}
