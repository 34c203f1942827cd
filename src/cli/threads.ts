import { availableParallelism } from "node:os";
import type { Piscina } from "piscina";
import type { Labeler, LabelRequest } from "../base/types.ts";
import { labelBatch, type Outcome } from "./batch.ts";
import { hasEncoder } from "./model.ts";
import type { RunSettings } from "./options.ts";

/** Below this many words, starting threads costs more than it saves. */
const WORDS_BEFORE_THREADS = 5_000;

/** How many threads may label, unless the user says. */
export async function defaultThreads({ model }: RunSettings): Promise<number> {
  // Threads do not inherit a TypeScript loader, so the unbuilt source runs on one.
  if (import.meta.url.endsWith(".ts")) return 1;
  // Each copy of a pretrained encoder takes a gigabyte or two, and seconds to start.
  return (await hasEncoder(model)) ? 1 : availableParallelism();
}

/** Labels on this thread, and on a pool of others once the input proves large. */
export class Threads {
  readonly #labeler: Labeler;
  readonly #settings: RunSettings;
  readonly #size: number;
  #pool?: Promise<Piscina<readonly LabelRequest[], Outcome[]>>;
  #local: Promise<unknown> = Promise.resolve();

  constructor(labeler: Labeler, settings: RunSettings, size: number) {
    this.#labeler = labeler;
    this.#settings = settings;
    this.#size = size;
  }

  /** How many threads are at work. */
  get count(): number {
    return this.#pool ? this.#size : 1;
  }

  /** `words` is how many the run has labeled so far. */
  async label(requests: readonly LabelRequest[], words: number): Promise<Outcome[]> {
    const large = this.#settings.threads !== undefined || words >= WORDS_BEFORE_THREADS;
    if (large && this.#size > 1) this.#pool ??= this.#startPool();
    if (this.#pool) return (await this.#pool).run(requests);
    const outcomes = labelBatch(this.#labeler, requests);
    this.#local = Promise.allSettled([this.#local, outcomes]).then(() => {});
    return outcomes;
  }

  async close(): Promise<void> {
    if (this.#pool) await (await this.#pool).destroy();
    else this.#labeler.dispose();
  }

  async #startPool(): Promise<Piscina<readonly LabelRequest[], Outcome[]>> {
    await this.#local;
    this.#labeler.dispose();
    const { model, encoder, backend } = this.#settings;
    return new (await import("piscina")).Piscina({
      filename: new URL("./thread.ts", import.meta.url).href,
      minThreads: this.#size,
      maxThreads: this.#size,
      workerData: { model, encoder, backend },
    });
  }
}
