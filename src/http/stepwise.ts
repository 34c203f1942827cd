import type { Labeler, LabelRequest, Sentence, Warning } from "../base/types.ts";
import type { ScheduledCall } from "../labeling/labeler.ts";
import type { InputSentence } from "../labeling/request.ts";

/** A request that has been checked and cut into sentences, none of which is labeled yet. */
export interface PreparedRequest {
  sentences: readonly InputSentence[];
  warnings: Warning[];
  /** Labels the sentences from `start` to `end`. */
  label(start: number, end: number): Promise<Sentence[]>;
}

/** Has the labeler read the request, and takes the work that it would do next. */
export async function prepare(labeler: Labeler, request: LabelRequest): Promise<PreparedRequest> {
  let work!: Omit<PreparedRequest, "warnings">;
  const call: ScheduledCall = {
    async schedule(readings, _signal, label) {
      work = {
        sentences: readings.map(({ written }) => written),
        label: (start, end) => label(readings.slice(start, end)),
      };
      return [];
    },
  };
  const { warnings = [] } = await labeler.label(request, call);
  return { ...work, warnings };
}
