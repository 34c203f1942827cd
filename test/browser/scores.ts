import { expect } from "vitest";

const PROBABILITIES = ["score", "factual"];

/** A result to compare with, but for its probabilities' last places: engines round `Math.exp` differently. */
export const withLooseScores = (result) =>
  JSON.parse(JSON.stringify(result), (key, value) => (PROBABILITIES.includes(key) ? expect.closeTo(value, 2) : value));
