import { createHash } from "node:crypto";
import { closeSync, fstatSync, ftruncateSync, mkdirSync, openSync, readSync, writeSync } from "node:fs";
import { join } from "node:path";
import type { ContextualEncoder, EncoderSpec } from "../../../src/model/pretrained/model.ts";
import { Progress } from "../../../src/runtime/node/progress.ts";
import { digest } from "../steps.ts";
import { Buffers } from "./buffers.ts";

/** Rises when the file's layout, or the vectors that an encoder gives, change. */
const VERSION = 1;
const KEY_BYTES = 20;
const HEADER_BYTES = KEY_BYTES + 4;
/** Numbers are stored in 16 bits as multiples of this, which holds those of a layer norm's output. */
const STEP = 1 / 1024;
const SENTENCES_PER_STEP = 100;

type Words = readonly string[];

const keyOf = (words: Words): string => createHash("sha1").update(JSON.stringify(words)).digest("hex");

/** A pretrained encoder's vectors on disk: one file that grows by a sentence at a time, so that encoding resumes. */
export class VectorCache {
  readonly #file: number;
  readonly #places = new Map<string, { position: number; bytes: number }>();
  readonly #buffers = new Buffers();
  #end = 0;

  /** `unit` is what the vectors have a row for. */
  constructor(folder: string, { checksums, layers, adapters = {} }: EncoderSpec, unit: "words" | "pieces" = "words") {
    const changes = Object.values(adapters).map(({ data }) => new Uint8Array(data.buffer));
    const name = `encoded-${VERSION}-${digest([checksums, layers, unit, ...changes])}`;
    mkdirSync(folder, { recursive: true });
    this.#file = openSync(join(folder, name), "a+");
    const { size } = fstatSync(this.#file);
    const header = Buffer.alloc(HEADER_BYTES);
    while (readSync(this.#file, header, 0, HEADER_BYTES, this.#end) === HEADER_BYTES) {
      const bytes = header.readUInt32LE(KEY_BYTES);
      if (this.#end + HEADER_BYTES + bytes > size) break;
      this.#index(header.toString("hex", 0, KEY_BYTES), bytes);
    }
  }

  has(words: Words): boolean {
    return this.#places.has(keyOf(words));
  }

  /** Encodes the sentences that are not there yet. */
  async fill(encoder: Pick<ContextualEncoder, "encode">, sentences: readonly Words[], quiet?: boolean): Promise<void> {
    const distinct = new Map(sentences.map((words) => [keyOf(words), words]));
    const missing = [...distinct.values()].filter((words) => !this.has(words));
    const total = missing.reduce((sum, words) => sum + words.length, 0);
    const progress = new Progress("Encoding", { total, unit: "words", quiet });
    // An interrupted run may have left half a sentence.
    if (total > 0) ftruncateSync(this.#file, this.#end);
    for (let start = 0, done = 0; start < missing.length; start += SENTENCES_PER_STEP) {
      const batch = missing.slice(start, start + SENTENCES_PER_STEP);
      for (const [i, vectors] of (await encoder.encode(batch)).entries()) {
        const record = Buffer.from(new ArrayBuffer(HEADER_BYTES + 2 * vectors.length));
        const numbers = new Int16Array(record.buffer, HEADER_BYTES);
        for (let j = 0; j < numbers.length; j++) {
          numbers[j] = Math.max(-32767, Math.min(32767, Math.round(vectors[j] / STEP)));
        }
        record.write(keyOf(batch[i]), "hex");
        record.writeUInt32LE(numbers.byteLength, KEY_BYTES);
        writeSync(this.#file, record);
        this.#index(keyOf(batch[i]), numbers.byteLength);
        done += batch[i].length;
      }
      progress.update(done);
    }
    progress.finish();
  }

  /** The rows of a sentence that is there. With `isBrief`, they last only until the next call. */
  get(words: Words, isBrief = false): Float32Array {
    const { position, bytes } = this.#places.get(keyOf(words)) as { position: number; bytes: number };
    const numbers = new Int16Array(this.#buffers.take("stored", bytes / 4).buffer, 0, bytes / 2);
    readSync(this.#file, numbers, 0, bytes, position);
    const vectors = isBrief ? this.#buffers.take("vectors", numbers.length) : new Float32Array(numbers.length);
    for (let i = 0; i < numbers.length; i++) vectors[i] = numbers[i] * STEP;
    return vectors;
  }

  close(): void {
    closeSync(this.#file);
  }

  #index(key: string, bytes: number): void {
    this.#places.set(key, { position: this.#end + HEADER_BYTES, bytes });
    this.#end += HEADER_BYTES + bytes;
  }
}
