import { SrlError } from "../../base/errors.ts";
import type { Labeler, ModelCard } from "../../base/types.ts";
import { explainerOf } from "../../labeling/open.ts";
import { markupUrl, threadUrl, wasmUrls } from "./assets.ts";
import { type Call, fromFailure, type Reply, type Task } from "./messages.ts";

const REMEDY = "Check that the file was deployed there, and that worker-src in the Content Security Policy allows it";

const failure = (url: string, reason?: string): SrlError =>
  new SrlError("worker_failed", `the Web Worker at ${url} failed: ${reason || "its script did not load"}. ${REMEDY}`);

function spawn(url: string): Worker {
  try {
    if (new URL(url).origin === location.origin) return new Worker(url, { type: "module" });
    // A worker's script must be of the page's origin, but what it imports need not be.
    const shim = new Blob([`import ${JSON.stringify(url)};`], { type: "text/javascript" });
    return new Worker(URL.createObjectURL(shim), { type: "module" });
  } catch (error) {
    throw failure(url, (error as Error).message);
  }
}

/** Calls into a Web Worker, as promises. */
class Thread {
  readonly #worker: Worker;
  readonly #waiting = new Map<number, { resolve(value: never): void; reject(reason: unknown): void }>();
  #nextId = 0;
  #ended?: Error;

  constructor(url: string) {
    this.#worker = spawn(url);
    this.#worker.onmessage = ({ data: reply }: MessageEvent<Reply>) => {
      const caller = this.#waiting.get(reply.id);
      if ("failure" in reply) caller?.reject(fromFailure(reply.failure));
      else caller?.resolve(reply.value as never);
    };
    this.#worker.onerror = ({ message }) => this.end(failure(url, message));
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
  const thread = new Thread(await threadUrl());
  const dispose = (): void => thread.end(new SrlError("disposed", "the labeler was disposed of: create another"));
  let explain: Labeler["explain"] | undefined;
  try {
    return {
      card: await thread.call<ModelCard>(
        { method: "open", bytes, source, wasmUrls: await wasmUrls(), markupUrl: await markupUrl() },
        signal,
      ),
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
