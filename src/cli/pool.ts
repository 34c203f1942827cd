import { Worker } from "node:worker_threads";
import { SrlError } from "../base/errors.ts";
import type { LabelRequest, LabelResult } from "../base/types.ts";
import type { ModelChoice } from "./model.ts";

/** What a thread answers. Errors lose their class between threads, so an `SrlError` travels as its fields. */
export type Reply = { result: LabelResult } | { code: string; message: string };

interface Thread {
  worker: Worker;
  /** In the order asked, which is the order answered. */
  waiting: { resolve(result: LabelResult): void; reject(error: unknown): void }[];
  crash?: unknown;
}

/** Labels on several threads, each with a labeler of its own. */
export class Pool {
  readonly #threads: Thread[];

  constructor(size: number, { model, backend }: ModelChoice) {
    this.#threads = Array.from({ length: size }, () => {
      const worker = new Worker(new URL("./thread.ts", import.meta.url), { workerData: { model, backend } });
      const thread: Thread = { worker, waiting: [] };
      worker.on("message", (reply: Reply) => {
        const caller = thread.waiting.shift();
        if ("result" in reply) caller?.resolve(reply.result);
        else caller?.reject(new SrlError(reply.code, reply.message));
      });
      worker.on("error", (error) => {
        thread.crash = error;
        for (const caller of thread.waiting.splice(0)) caller.reject(error);
      });
      return thread;
    });
  }

  label(request: LabelRequest): Promise<LabelResult> {
    const thread = this.#threads.reduce((idlest, next) =>
      next.waiting.length < idlest.waiting.length ? next : idlest,
    );
    if (thread.crash) return Promise.reject(thread.crash);
    return new Promise((resolve, reject) => {
      try {
        thread.worker.postMessage(request);
        thread.waiting.push({ resolve, reject });
      } catch (cause) {
        reject(new SrlError("request_invalid", "the request is nested too deeply", { cause }));
      }
    });
  }

  async close(): Promise<void> {
    await Promise.all(this.#threads.map(({ worker }) => worker.terminate()));
  }
}
