import { SrlError } from "../base/errors.ts";
import type { Labeler, LabelRequest, LabelResult } from "../base/types.ts";

/** Errors lose their class between threads, so an `SrlError` travels as its fields. */
export type Outcome = { result: LabelResult } | { code: string; message: string };

export function failureOf(error: unknown): Outcome {
  if (error instanceof SrlError) return { code: error.code, message: error.message };
  throw error;
}

/** Starts the requests together, so that their sentences share the model's batches. */
export const labelBatch = (labeler: Labeler, requests: readonly LabelRequest[]): Promise<Outcome[]> =>
  Promise.all(requests.map((request) => labeler.label(request).then((result) => ({ result }), failureOf)));
