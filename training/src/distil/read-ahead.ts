import type { ContextualEncoder } from "../../../src/model/pretrained/model.ts";
import { openEncoder } from "../../../src/pretrained/open.ts";
import type { Host } from "../../../src/runtime/host.ts";
import { host } from "../../../src/runtime/node.ts";
import { downloadProgress, type EncodingOptions } from "../model/vector-sources.ts";
import { VectorCache } from "../network/vector-cache.ts";

type Words = readonly string[];

/**
 * Runs a teacher's pretrained encoder on a whole shard at once, which fills the encoder's batches better than the
 * teacher's own would. What the teacher's training left in the work folder is not encoded again.
 */
export class ReadAhead {
  readonly host: Host;
  #opened?: { encoder: ContextualEncoder; cache: VectorCache };
  #vectors = new Map<string, Float32Array>();

  constructor(options: EncodingOptions) {
    const encoder: Host["encoder"] = async (spec) => {
      const onProgress = downloadProgress(spec.name, options.quiet);
      const opened = await openEncoder(spec, { encoder: options.encoder, onProgress });
      const cache = new VectorCache(options.work, spec);
      this.#opened = { encoder: opened, cache };
      return {
        encode: async (sentences) =>
          sentences.map((words) => this.#vectors.get(JSON.stringify(words)) ?? cache.get(words)),
        async close() {
          cache.close();
          await opened.close();
        },
      };
    };
    this.host = { ...host, encoder };
  }

  /** Must be given the sentences that the teacher will read next. A teacher without an encoder needs nothing. */
  async read(sentences: readonly Words[]): Promise<void> {
    if (!this.#opened) return;
    const { encoder, cache } = this.#opened;
    const fresh = sentences.filter((words) => !cache.has(words));
    this.#vectors.clear();
    for (const [i, vectors] of (await encoder.encode(fresh)).entries())
      this.#vectors.set(JSON.stringify(fresh[i]), vectors);
  }
}
