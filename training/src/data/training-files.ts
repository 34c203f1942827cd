import { SrlError } from "../../../src/base/errors.ts";
import type { CorpusSentence } from "../../../src/base/types.ts";
import { codecOf, streamBlocks } from "../../../src/formats/corpus.ts";
import { LineError } from "../../../src/formats/place.ts";
import { formatOf, readLines } from "../../../src/runtime/node/input.ts";
import { spanHead } from "./span-head.ts";

const BY_NAME = "a name that does not end in .conllu or .jsonl is read as CoNLL-2009";

/**
 * Reads labeled files whole: JSON Lines, CoNLL-U with or without Universal Propositions' columns, and CoNLL-2009,
 * plain or gzipped. An argument that has only a span gets its head from the tree. A fault names its file and line,
 * and so does one that `faultIn` finds in a sentence.
 * @example
 * const sentences = await readTrainingFiles(["CoNLL2009-ST-English-train.txt", "mine.conllu"]);
 */
export async function readTrainingFiles(
  paths: readonly string[],
  faultIn?: (sentence: CorpusSentence) => string | undefined,
): Promise<CorpusSentence[]> {
  const sentences: CorpusSentence[] = [];
  for (const source of paths) {
    const named = formatOf(source);
    // The shared task's own files end in .txt.
    const format = named === "text" || named === "lines" ? "conll09" : named;
    const before = sentences.length;
    try {
      for await (const block of streamBlocks(readLines(source), format, { source })) {
        for (const sentence of codecOf(format).parse(block)) {
          const { id, text, tokens, frames } = sentence;
          if (tokens.length === 0) continue;
          const fault = faultIn?.(sentence);
          if (fault) throw new LineError(block, fault, "labels_invalid");
          if (tokens[0].head !== undefined) {
            for (const argument of frames?.flatMap((frame) => frame.arguments) ?? []) {
              if (argument.span) argument.head ??= spanHead(tokens, argument.span);
            }
          }
          sentences.push({ id, text, tokens, frames });
        }
      }
    } catch (error) {
      if (format === named || !(error instanceof SrlError) || /^(file_unreadable|labels_invalid)$/.test(error.code))
        throw error;
      throw new SrlError(error.code, `${error.message} (${BY_NAME})`, { cause: error });
    }
    if (sentences.length === before) throw new SrlError("corpus_invalid", `${source} has no sentences`);
  }
  return sentences;
}
