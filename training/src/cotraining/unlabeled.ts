import { SrlError } from "../../../src/base/errors.ts";
import type { Labeler, LabelRequest, Word } from "../../../src/base/types.ts";
import { LineError } from "../../../src/formats/place.ts";
import { readInput } from "../../../src/labeling/request.ts";
import { readJobs } from "../../../src/runtime/node/documents.ts";
import { listInputs } from "../../../src/runtime/node/files.ts";
import { formatCount } from "../../../src/runtime/node/progress.ts";
import type { Steps } from "../steps.ts";

/** The parsed text is held in memory. This is fifteen times the labeled corpus, and ten times the paper's text. */
const MAX_WORDS = 3_000_000;
const WORDS_PER_STEP = 100_000;

/** Reads and checks all the text, and returns it in batches, each a step of parsing. */
export async function readUnlabeled(paths: readonly string[], wordsPerFile = Infinity): Promise<LabelRequest[][]> {
  const batches: LabelRequest[][] = [];
  let total = 0;
  for (const { path, format } of listInputs(paths)) {
    const before = total;
    for await (const { request, place } of readJobs(path, format)) {
      if (request instanceof LineError) throw request;
      if (total >= batches.length * WORDS_PER_STEP) batches.push([]);
      batches[batches.length - 1].push(request);
      try {
        for (const { tokens } of (await readInput(request)).sentences) total += tokens.length;
      } catch (error) {
        throw place && error instanceof SrlError ? new LineError(place, error.message, error.code) : error;
      }
      if (total > MAX_WORDS) {
        const cause = `The text passes ${formatCount(MAX_WORDS)} words in ${path}`;
        throw new SrlError("text_too_long", `${cause}: name fewer files, or set --words-per-file`);
      }
      if (total - before >= wordsPerFile) break;
    }
  }
  if (total === 0) throw new SrlError("corpus_invalid", `There is no text in ${paths.join(", ")}`);
  return batches;
}

export const countWords = (text: readonly Word[][]): number => text.reduce((sum, words) => sum + words.length, 0);

export async function parseUnlabeled(batches: LabelRequest[][], labeler: Labeler, steps: Steps): Promise<Word[][]> {
  const parsed: Word[][][] = [];
  for (const [i, batch] of batches.entries()) {
    const parse = async (): Promise<Word[][]> => {
      const sentences: Word[][] = [];
      for (const request of batch) {
        for (const { tokens } of await labeler.parse(request)) {
          sentences.push(tokens.map(({ start: _start, end: _end, ...word }) => word));
        }
      }
      return sentences;
    };
    parsed.push(await steps.run(`Parsing the text, part ${i + 1} of ${batches.length}`, i, parse));
  }
  return parsed.flat();
}
