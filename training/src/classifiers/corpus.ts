import type { CorpusSentence, Labeler, Span } from "../../../src/base/types.ts";
import { spanHead } from "../data/span-head.ts";

const SENTENCES_PER_CALL = 200;

/** The sentences under the labeler's tags and trees. An argument that has no head gets that of its span. */
export async function reparse(labeler: Labeler, sentences: readonly CorpusSentence[]): Promise<CorpusSentence[]> {
  const reparsed: CorpusSentence[] = [];
  for (let start = 0; start < sentences.length; start += SENTENCES_PER_CALL) {
    const batch = sentences.slice(start, start + SENTENCES_PER_CALL);
    const request = { sentences: batch.map(({ tokens }) => ({ tokens: tokens.map(({ text }) => text) })) };
    for (const [i, { tokens }] of (await labeler.parse(request)).entries()) {
      const frames = batch[i].frames?.map((frame) => ({
        ...frame,
        arguments: frame.arguments.map(({ role, span, head }) => ({
          role,
          head: head ?? spanHead(tokens, span as Span),
        })),
      }));
      reparsed.push({ tokens, frames, partial: batch[i].partial });
    }
  }
  return reparsed;
}

/**
 * What a pack's classifiers learn from: the corpus under its own trees and again under the labeler's, whose habits
 * they will meet, and the lexicon's examples, which have no trees of their own.
 */
export async function classifierSentences(
  labeler: Labeler,
  { train, examples }: { train: CorpusSentence[]; examples: CorpusSentence[] },
): Promise<CorpusSentence[]> {
  return [...train, ...(await reparse(labeler, [...train, ...examples]))];
}
