import type { Labeler, LabelRequest, Sentence, Warning } from "../base/types.ts";
import type { ScheduledCall } from "../labeling/labeler.ts";
import type { InputSentence } from "../labeling/request.ts";
import { addWork, NO_WORK, type Work, workFault, workOf } from "./limits.ts";
import { parked } from "./parked.ts";
import { pause } from "./turns.ts";

/** What is labeled between two pauses, unless one sentence is more. A Worker's clock stands still while it computes. */
const SLICE: Work = { words: 256, pairs: 5000 };
/** Past this many pairs of a predicate and a word, a sentence pauses too. Each pause costs it another reading. */
const SENTENCE_PAIRS = 12_000;

/** A request that has been checked and cut into sentences, none of which is labeled yet. */
export interface PreparedRequest {
  work: Work;
  warnings: Warning[];
  /** Each labels its sentences, and may be called once. Within the limits, there is always one. */
  slices: (() => Promise<Sentence[]>)[];
}

function* slicesOf(sentences: readonly InputSentence[]): Iterable<InputSentence[]> {
  let [slice, sum]: [InputSentence[], Work] = [[], NO_WORK];
  for (const sentence of sentences) {
    const work = workOf(sentence);
    sum = addWork(sum, work);
    if (slice.length > 0 && (sum.words > SLICE.words || sum.pairs > SLICE.pairs)) {
      yield slice;
      [slice, sum] = [[], work];
    }
    slice.push(sentence);
  }
  yield slice;
}

const atHand = (sentences: InputSentence[]) => (): InputSentence[] => sentences;

/** Has the labeler read the request, and takes the work that it would do next. */
export async function prepare(labeler: Labeler, request: LabelRequest): Promise<PreparedRequest> {
  let work = NO_WORK;
  const slices: PreparedRequest["slices"] = [];
  const call: ScheduledCall = {
    pacing: { pairs: SENTENCE_PAIRS, pause },
    async schedule(sentences, _signal, label) {
      for (const sentence of sentences) work = addWork(work, workOf(sentence));
      for (const slice of workFault(work) ? [] : slicesOf(sentences)) {
        const take = slices.length === 0 ? atHand(slice) : parked(slice);
        slices.push(() => label(take()));
      }
      return [];
    },
  };
  const { warnings = [] } = await labeler.label(request, call);
  return { work, warnings, slices };
}
