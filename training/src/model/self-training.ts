import { type Random, shuffle } from "../../../src/base/random.ts";
import type { CorpusFrame, CorpusSentence, Labeler, Sentence } from "../../../src/base/types.ts";
import { readLines } from "../../../src/runtime/node/input.ts";
import { Progress } from "../../../src/runtime/node/progress.ts";
import { splitText } from "../../../src/text/split.ts";
import type { TextFile } from "../embeddings/text.ts";

const MIN_WORDS = 4;
const MAX_WORDS = 45;
const TYPICAL_WORDS = 19;

/**
 * About `words` words of sentences drawn at random from the files. A file's share grows with the square root of
 * its size, so that small genres are heard too.
 */
export async function sampleText(
  files: TextFile[],
  words: number,
  isHeldOut: (words: string[]) => boolean,
  random: Random,
): Promise<string[][]> {
  const total = files.reduce((sum, { bytes }) => sum + Math.sqrt(bytes), 0);
  const samples: string[][][] = [];
  for (const { path, bytes } of files) {
    const size = Math.ceil((words * Math.sqrt(bytes)) / total / TYPICAL_WORDS);
    const lines: string[] = [];
    let seen = 0;
    for await (const line of readLines(path)) {
      if (line.trim() === "") continue;
      const slot = seen < size ? seen : Math.floor(random() * (seen + 1));
      if (slot < size) lines[slot] = line;
      seen++;
    }
    const sentences = lines.flatMap((line) => splitText(line).map(({ tokens }) => tokens.map(({ text }) => text)));
    const usable = shuffle(sentences, random).filter(({ length }) => length >= MIN_WORDS && length <= MAX_WORDS);
    samples.push(usable.slice(0, size).filter((sentence) => !isHeldOut(sentence)));
  }
  return samples.flat();
}

function toCorpusSentence({ tokens, frames }: Sentence): CorpusSentence & { frames: CorpusFrame[] } {
  return {
    tokens: tokens.map(({ start: _start, end: _end, ...word }) => word),
    frames: frames.map(({ predicate, sense, arguments: args }) => ({
      predicate,
      sense,
      // The corpus marks a particle only where it is apart from its verb.
      arguments: args
        .filter(({ role, head }) => role !== "C-V" || head > predicate + 1)
        .map(({ role, head, span }) => ({ role, head, span })),
    })),
  };
}

/**
 * Labels sentences with the whole model, whose classifiers and joint inference make it better than its network alone.
 * Frames that a sentence already has are kept, and come first.
 */
export async function labelWithModel(
  labeler: Labeler,
  sentences: CorpusSentence[],
  quiet?: boolean,
): Promise<CorpusSentence[]> {
  const progress = new Progress("Labeling text", { total: sentences.length, unit: "sentences", quiet });
  const labelled: CorpusSentence[] = [];
  for (const { tokens, frames: known = [] } of sentences) {
    const result = await labeler.label({ sentences: [{ tokens: tokens.map(({ text }) => text) }], predicates: "all" });
    const sentence = toCorpusSentence(result.sentences[0]);
    const others = sentence.frames.filter((frame) => !known.some(({ predicate }) => predicate === frame.predicate));
    labelled.push({ tokens: sentence.tokens, frames: [...known, ...others] });
    progress.update(labelled.length);
  }
  progress.finish();
  return labelled;
}
