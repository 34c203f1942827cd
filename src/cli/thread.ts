// The entry of a thread of the pool.
import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { SrlError } from "../base/errors.ts";
import { loadLabeler } from "./model.ts";
import type { Reply } from "./pool.ts";

const port = parentPort as MessagePort;
const reply = (answer: Reply): void => port.postMessage(answer);
const labeler = await loadLabeler(workerData);

for await (const [request] of on(port, "message")) {
  try {
    reply({ result: await labeler.label(request) });
  } catch (error) {
    if (!(error instanceof SrlError)) throw error;
    reply({ code: error.code, message: error.message });
  }
}
