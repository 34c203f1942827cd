// The Web Worker's side of `createLabeler({ worker: true })`. It is built as one file, which is told where the others are.

import type { Labeler } from "../../base/types.ts";
import { loadParsersFrom } from "../../text/markup.ts";
import { openLocalLabeler } from "./local-labeler.ts";
import { type Call, type Reply, type Task, toFailure } from "./messages.ts";

let labeler: Labeler;
const running = new Map<number, AbortController>();
const reply = (message: Reply): void => postMessage(message);

async function run(task: Task, signal: AbortSignal): Promise<unknown> {
  if (task.method !== "open") return labeler[task.method](task.request, { signal });
  loadParsersFrom(task.markupUrl);
  labeler = await openLocalLabeler(task.bytes, task.wasmUrls, { source: task.source });
  return labeler.card;
}

addEventListener("message", async ({ data: call }: MessageEvent<Call>) => {
  const { id } = call;
  if (call.method === "abort") return running.get(id)?.abort();
  const controller = new AbortController();
  running.set(id, controller);
  try {
    reply({ id, value: await run(call, controller.signal) });
  } catch (error) {
    reply({ id, failure: toFailure(error) });
  } finally {
    running.delete(id);
  }
});
