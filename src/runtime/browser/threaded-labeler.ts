import { SrlError } from "../../base/errors.ts";
import type { Labeler, ModelCard } from "../../base/types.ts";
import { explainerOf } from "../../labeling/open.ts";
import { threadUrl, wasmUrls } from "./assets.ts";
import { type Call, fromFailure, type Reply, type Task } from "./messages.ts";

function spawn(): Worker {
  if (new URL(threadUrl).origin === location.origin) return new Worker(threadUrl, { type: "module" });
  // A worker's script must be of the page's origin, but what it imports need not be.
  const shim = new Blob([`import ${JSON.stringify(threadUrl)};`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(shim), { type: "module" });
}

/** Calls into a Web Worker, as promises. */
class Thread {
  readonly #worker = spawn();
  readonly #waiting = new Map<number, { resolve(value: never): void; reject(reason: unknown): void }>();
  #nextId = 0;
  #ended?: Error;

  constructor() {
    this.#worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      const caller = this.#waiting.get(reply.id);
      if ("failure" in reply) caller?.reject(fromFailure(reply.failure));
      else caller?.resolve(reply.value as never);
    };
    this.#worker.onerror = ({ message = "its script did not load" }) =>
      this.end(new SrlError("worker_failed", `the Web Worker at ${threadUrl} failed: ${message}`));
  }

  async call<T>(task: Task, signal?: AbortSignal): Promise<T> {
    signal?.throwIfAborted();
    if (this.#ended) throw this.#ended;
    const id = this.#nextId++;
    const abort = (): void => {
      this.#worker.postMessage({ id, method: "abort" } satisfies Call);
      this.#waiting.get(id)?.reject(signal?.reason);
    };
    signal?.addEventListener("abort", abort);
    try {
      return await new Promise<T>((resolve, reject) => {
        this.#waiting.set(id, { resolve, reject });
        this.#worker.postMessage({ id, ...task } satisfies Call);
      });
    } finally {
      this.#waiting.delete(id);
      signal?.removeEventListener("abort", abort);
    }
  }

  end(reason: Error): void {
    this.#ended = reason;
    this.#worker.terminate();
    for (const caller of this.#waiting.values()) caller.reject(reason);
  }
}

/** The proxies that Vue and other frameworks wrap state in cannot be posted, but their JSON can. */
const plain = <T>(request: T): T => (typeof request === "object" ? JSON.parse(JSON.stringify(request)) : request);

export async function openThreadedLabeler(bytes: Uint8Array, source?: string, signal?: AbortSignal): Promise<Labeler> {
  const thread = new Thread();
  const dispose = (): void => thread.end(new SrlError("disposed", "the labeler was disposed of: create another"));
  let explain: Labeler["explain"] | undefined;
  try {
    return {
      card: await thread.call<ModelCard>({ method: "open", bytes, source, wasmUrls }, signal),
      label: async (request, options) => thread.call({ method: "label", request: plain(request) }, options?.signal),
      parse: async (request, options) => thread.call({ method: "parse", request: plain(request) }, options?.signal),
      explain(role, sense) {
        explain ??= explainerOf(bytes);
        return explain(role, sense);
      },
      dispose,
    };
  } catch (error) {
    dispose();
    throw error;
  }
}
