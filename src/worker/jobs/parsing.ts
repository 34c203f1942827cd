import type { Labeler, Warning } from "../../base/types.ts";
import { pause } from "../../http/turns.ts";
import { languageOf } from "../../language/index.ts";
import type { GetLabeler } from "../env.ts";

/** What a step parses between two pauses. */
const WORDS_A_SLICE = 256;

export interface StepParser {
  parse: Labeler["parse"];
  /** The words so far in sentences of another language than the model's, and what to say if they are most of a corpus. */
  foreign?: { words: number; warning: Warning };
}

/** A step shares its isolate with requests. Given a signal, the labeler also lets them in between its batches. */
export function stepParser(getLabeler: GetLabeler): StepParser {
  const { signal } = new AbortController();
  let words = 0;
  const parser: StepParser = {
    async parse(request) {
      const labeler = await getLabeler();
      const { foreign } = languageOf(labeler.card.language).text;
      const sentences = await labeler.parse(request, { signal });
      for (const { tokens } of sentences) {
        words += tokens.length;
        if (!foreign?.test(tokens)) continue;
        parser.foreign ??= { words: 0, warning: { code: foreign.code, message: foreign.message } };
        parser.foreign.words += tokens.length;
      }
      if (words >= WORDS_A_SLICE) {
        await pause();
        words = 0;
      }
      return sentences;
    },
  };
  return parser;
}
