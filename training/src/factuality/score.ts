import { SrlError } from "../../../src/base/errors.ts";
import type { Labeler } from "../../../src/base/types.ts";
import type { Judged } from "../data/factuality.ts";

export interface FactualityScores {
  events: number;
  /** Pearson's correlation of `factual` with the judges' mean. */
  r: number;
  /** Of finding, by a `factual` below 0.5, what did not happen, among the events that the judges were sure of. */
  f1: number;
}

/** Judges were sure if their mean is beyond this, either way. */
const SURE = 1.5;

export function scoresOf(pairs: readonly (readonly [factual: number, happened: number])[]): FactualityScores {
  const mean = (of: (factual: number, happened: number) => number | boolean): number =>
    pairs.reduce((sum, [factual, happened]) => sum + Number(of(factual, happened)), 0) / pairs.length;
  const [meanX, meanY] = [mean((x) => x), mean((_, y) => y)];
  const spread = Math.sqrt(mean((x) => (x - meanX) ** 2) * mean((_, y) => (y - meanY) ** 2));
  const both = mean((x, y) => x < 0.5 && y < -SURE);
  return {
    events: pairs.length,
    r: spread && mean((x, y) => (x - meanX) * (y - meanY)) / spread,
    f1: both && (200 * both) / (mean((x, y) => x < 0.5 && Math.abs(y) > SURE) + mean((_, y) => y < -SURE)),
  };
}

/** Labels the judged words as given predicates, on the model's own trees. */
export async function scoreFactuality(labeler: Labeler, judgements: readonly Judged[]): Promise<FactualityScores> {
  const pairs: [number, number][] = [];
  for (const { tokens, words } of judgements) {
    if (words.length === 0) continue;
    const { sentences } = await labeler.label({ sentences: [{ tokens, predicates: words.map(({ index }) => index) }] });
    for (const { index, happened } of words) {
      const frame = sentences[0].frames.find(({ predicate }) => predicate === index);
      if (frame) pairs.push([frame.factual, happened]);
    }
  }
  if (pairs.length === 0) throw new SrlError("corpus_invalid", "the file judges no event");
  return scoresOf(pairs);
}
