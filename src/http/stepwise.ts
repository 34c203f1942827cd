import type { Labeler, LabelRequest, Sentence, Warning } from "../base/types.ts";
import { type InputSentence, readInput } from "../labeling/request.ts";

/** A request that has been checked and cut into sentences, none of which is labeled yet. */
export interface PreparedRequest {
  sentences: readonly InputSentence[];
  warnings: Warning[];
  /** Labels the sentences from `start` to `end`. */
  label(start: number, end: number): Promise<Sentence[]>;
}

/** A labeler that cannot work in steps labels everything at the first, and lets other tasks run between its batches. */
export async function prepare(
  labeler: Labeler & { prepare?(request: LabelRequest): Promise<PreparedRequest> },
  request: LabelRequest,
): Promise<PreparedRequest> {
  if (labeler.prepare) return labeler.prepare(request);
  const warnings: Warning[] = [];
  let labeled: Sentence[] | undefined;
  async function label(start: number, end: number): Promise<Sentence[]> {
    if (!labeled) {
      const result = await labeler.label(request, { signal: new AbortController().signal });
      labeled = result.sentences;
      warnings.push(...(result.warnings ?? []));
    }
    return labeled.slice(start, end);
  }
  return { sentences: (await readInput(request)).sentences, warnings, label };
}
