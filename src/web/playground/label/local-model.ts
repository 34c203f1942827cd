// The one model that the page has loaded, or is loading, in a Web Worker.

import type { Labeler } from "../../../base/types.ts";
import { createLabeler } from "../../../runtime/browser.ts";
import type { LoadProgress } from "../../../runtime/options.ts";

/** How long loading may show no progress. */
const PATIENCE_MS = 20_000;

let held: { model: string; labeler: Promise<Labeler>; controller: AbortController } | undefined;

/** Ends the labeler, so that the next call starts afresh. Its model stays in the cache. */
export function dropLocalLabeler(): void {
  held?.controller.abort();
  held?.labeler.then((labeler) => labeler.dispose()).catch(() => {});
  held = undefined;
}

/** `onProgress` is told `undefined` when loading has ended, whichever way. */
export function localLabeler(model: string, onProgress: (progress?: LoadProgress) => void): Promise<Labeler> {
  if (held?.model === model) return held.labeler;
  dropLocalLabeler();
  const controller = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  function advance(progress: LoadProgress): void {
    clearTimeout(timer);
    timer = setTimeout(() => controller.abort(new DOMException("Loading stalled", "TimeoutError")), PATIENCE_MS);
    onProgress(progress);
  }
  advance({ stage: "start" });
  const labeler = createLabeler({ model, worker: true, signal: controller.signal, onProgress: advance });
  const end = (failed: boolean): void => {
    clearTimeout(timer);
    if (held && held.labeler !== labeler) return;
    if (failed) held = undefined;
    onProgress();
  };
  labeler.then(
    () => end(false),
    () => end(true),
  );
  held = { model, labeler, controller };
  return labeler;
}
