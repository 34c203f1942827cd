import { dot, unit } from "../arg2vec/classes.ts";
import type { Roleset } from "../lexicon/frames.ts";

/** Each verb's classes in VerbNet's top layer: 29 for `conjecture-29.5`. */
export function topClasses(rolesets: readonly Roleset[]): Map<string, number[]> {
  const verbs = new Map<string, number[]>();
  for (const { aliases, classes } of rolesets) {
    const numbers = classes.map((name) => Number.parseInt(name.slice(name.lastIndexOf("-") + 1), 10));
    for (const { text, pos } of aliases) {
      if (pos === "v" && numbers.length > 0) verbs.set(text, [...(verbs.get(text) ?? []), ...numbers]);
    }
  }
  return verbs;
}

/**
 * The paper's test of predicate vectors (section 5): whether the cosine tells the pairs of verbs that share a class.
 * Gives the area under the precision-recall curve and the F1 at the best threshold, as percentages.
 */
export function scorePairs(verbs: { vector: Float32Array; classes: number[] }[]): { area: number; f1: number } {
  const vectors = verbs.map(({ vector }) => unit(vector));
  const [alike, unlike]: number[][] = [[], []];
  for (const [a, { classes }] of verbs.entries()) {
    for (let b = 0; b < a; b++) {
      const sharesClass = verbs[b].classes.some((number) => classes.includes(number));
      (sharesClass ? alike : unlike).push(1 - dot(vectors[a], vectors[b]));
    }
  }
  const others = Float64Array.from(unlike).sort();
  let [area, f1, wrong] = [0, 0, 0];
  for (const [index, distance] of Float64Array.from(alike).sort().entries()) {
    while (others[wrong] <= distance) wrong++;
    const right = index + 1;
    area += right / (right + wrong) / alike.length;
    f1 = Math.max(f1, (2 * right) / (right + wrong + alike.length));
  }
  return { area: 100 * area, f1: 100 * f1 };
}
