// From a question to its answer's JSON, a slice of the work at a time.
import type { Labeler, Sentence } from "../base/types.ts";
import { toAllenNlp } from "../formats/allennlp.ts";
import { addWork, NO_WORK, unitsOf, type Work, workFault, workOf } from "./limits.ts";
import { type Question, requestOf } from "./question.ts";
import { prepare } from "./stepwise.ts";
import { pause } from "./turns.ts";

/** What is labeled between two pauses, unless one sentence is more. A Worker's clock stands still while it computes. */
const SLICE: Work = { words: 256, pairs: 5000 };

/** Pieces of JSON. The last is returned, not yielded, so that an answer of one piece is known to be whole. */
export type Pieces = AsyncGenerator<string, string>;

/** Where each slice ends. There is always one. */
function sliceEnds(works: readonly Work[]): number[] {
  const ends: number[] = [];
  let sum = NO_WORK;
  for (const [i, work] of works.entries()) {
    sum = addWork(sum, work);
    if (i === 0 || (sum.words <= SLICE.words && sum.pairs <= SLICE.pairs)) continue;
    ends.push(i);
    sum = work;
  }
  return [...ends, works.length];
}

/**
 * Labels a question. A long answer's JSON is several times its size in objects, so it is never held whole.
 * `charge` is told the units of work before any is done, and may refuse them.
 */
export async function* answer(question: Question, labeler: Labeler, charge?: (units: number) => unknown): Pieces {
  const { route, body } = question;
  const bytes = body.length;
  const { sentences, warnings, label } = await prepare(labeler, requestOf(question));
  const works = sentences.map(workOf);
  const work = works.reduce(addWork, NO_WORK);
  const fault = workFault(work);
  // One that is past a limit has cost only its reading.
  await charge?.(unitsOf(fault ? NO_WORK : work, bytes));
  if (fault) throw fault;

  const isOurs = route === "/v1/label";
  const [open, close] = route === "/predict" ? ["", ""] : ["[", "]"];
  const json = (sentence: Sentence): string => JSON.stringify(isOurs ? sentence : toAllenNlp(sentence));
  let [piece, start] = [isOurs ? `{"model":${JSON.stringify(labeler.card.name)},"sentences":[` : open, 0];
  const ends = sliceEnds(works);
  // The reading of a long request was a slice of its own.
  if (ends.length > 1) await pause();
  for (const end of ends) {
    if (start > 0) {
      yield piece;
      piece = ",";
      await pause();
    }
    piece += (await label(start, end)).map(json).join(",");
    start = end;
  }
  if (!isOurs) return piece + close;
  return warnings.length > 0 ? `${piece}],"warnings":${JSON.stringify(warnings)}}` : `${piece}]}`;
}
