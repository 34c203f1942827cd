import { expect } from "vitest";

/** A result to compare with, but for its scores' last places: engines round `Math.exp` differently. */
export const withLooseScores = (result) =>
  JSON.parse(JSON.stringify(result), (key, value) => (key === "score" ? expect.closeTo(value, 2) : value));
