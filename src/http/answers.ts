// From a question to its answer's JSON, a slice of the work at a time.
import type { Labeler, Sentence } from "../base/types.ts";
import { toAllenNlp } from "../formats/allennlp.ts";
import { NO_WORK, unitsOf, workFault } from "./limits.ts";
import { type Question, requestOf } from "./question.ts";
import { prepare } from "./stepwise.ts";
import { pause } from "./turns.ts";

/** Pieces of JSON. The last is returned, not yielded, so that an answer of one piece is known to be whole. */
export type Pieces = AsyncGenerator<string, string>;

/**
 * Labels a question. A long answer's JSON is several times its size in objects, so it is never held whole.
 * `charge` is told the units of work before any is done, and may refuse them.
 */
export async function* answer(question: Question, labeler: Labeler, charge?: (units: number) => unknown): Pieces {
  const { route, body } = question;
  const bytes = body.length;
  const { work, warnings, slices } = await prepare(labeler, requestOf(question));
  const fault = workFault(work);
  // One that is past a limit has cost only its reading.
  await charge?.(unitsOf(fault ? NO_WORK : work, bytes));
  if (fault) throw fault;

  const isOurs = route === "/v1/label";
  const [open, close] = route === "/predict" ? ["", ""] : ["[", "]"];
  const json = (sentence: Sentence): string => JSON.stringify(isOurs ? sentence : toAllenNlp(sentence));
  let piece = isOurs ? `{"model":${JSON.stringify(labeler.card.name)},"sentences":[` : open;
  // The reading of a long request was a slice of its own.
  if (slices.length > 1) await pause();
  for (const [i, label] of slices.entries()) {
    if (i > 0) {
      yield piece;
      piece = ",";
      await pause();
    }
    piece += (await label()).map(json).join(",");
  }
  if (!isOurs) return piece + close;
  return warnings.length > 0 ? `${piece}],"warnings":${JSON.stringify(warnings)}}` : `${piece}]}`;
}
