import { SrlError } from "../base/errors.ts";
import type { Labeler } from "../base/types.ts";
import type { LabelerOptions } from "./options.ts";

export const isLocation = (model: unknown): model is string | URL => typeof model === "string" || model instanceof URL;

/** A view of a model that was given as bytes. */
export function givenBytes(model: unknown): Uint8Array {
  if (model instanceof ArrayBuffer) return new Uint8Array(model);
  if (ArrayBuffer.isView(model)) return new Uint8Array(model.buffer, model.byteOffset, model.byteLength);
  throw new SrlError("model_invalid", "`model` must be a URL, a Uint8Array or an ArrayBuffer");
}

/** Runs `load` once. A failure is forgotten, so that the next call tries again. */
export function once<T>(load: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () => {
    result ??= load().catch((error) => {
      result = undefined;
      throw error;
    });
    return result;
  };
}

/** Reports the last two stages of loading around `open`, and frees a labeler that is no longer wanted. */
export async function start<T extends Labeler>(open: () => Promise<T>, options: LabelerOptions): Promise<T> {
  options.signal?.throwIfAborted();
  options.onProgress?.({ stage: "start" });
  const labeler = await open();
  if (options.signal?.aborted) {
    labeler.dispose();
    throw options.signal.reason;
  }
  options.onProgress?.({ stage: "ready" });
  return labeler;
}
