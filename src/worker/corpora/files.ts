import type { R2Bucket } from "@cloudflare/workers-types";
import { discard } from "../../base/discard.ts";
import { concatenate } from "../../http/body.ts";

/** Of the JSON in a corpus's rows and of its files. A job of another version is not resumed. */
export const STORAGE_VERSION = 1;

/** Bytes `start` to `end` of a file. */
export type FileRange = [name: string, start: number, end: number];

export const corpusPrefix = (id: string): string => `${id}/`;
/** Everything that is of no use once the job has ended. */
export const workPrefix = (id: string): string => `${id}/work/`;

export const uploadFile = (firstShard: number, kept: boolean): string => `${kept ? "" : "work/"}upload/${firstShard}`;
export const clustersFile = (part: number): string => `clusters/${part}`;
export const REPORT_FILE = "report.html";

/** One corpus's files in R2. */
export class CorpusFiles {
  readonly #bucket: R2Bucket;
  readonly #prefix: string;

  constructor(bucket: R2Bucket, id: string) {
    this.#bucket = bucket;
    this.#prefix = corpusPrefix(id);
  }

  /** Returns the size in bytes. */
  async write(name: string, content: string | readonly Uint8Array[]): Promise<number> {
    const body = typeof content === "string" ? content : concatenate(content);
    const customMetadata = { version: String(STORAGE_VERSION) };
    return (await this.#bucket.put(this.#prefix + name, body, { customMetadata })).size;
  }

  /** `write` for pieces that are of no further use, which it frees. */
  async handOver(name: string, pieces: readonly Uint8Array[]): Promise<number> {
    const whole = concatenate(pieces);
    if (pieces.length > 1) discard(pieces);
    const size = await this.write(name, [whole]);
    discard([whole]);
    return size;
  }

  async open(name: string, range?: { offset: number; length: number }) {
    const object = await this.#bucket.get(this.#prefix + name, { range });
    if (!object) throw new Error(`The stored file ${name} is missing`);
    return object;
  }

  async json<T>(name: string): Promise<T> {
    return (await this.open(name)).json();
  }

  async bytes([name, start, end]: FileRange): Promise<Uint8Array> {
    if (start === end) return new Uint8Array();
    return new Uint8Array(await (await this.open(name, { offset: start, length: end - start })).arrayBuffer());
  }
}

export async function deleteFiles(bucket: R2Bucket, prefix: string): Promise<void> {
  for (let more = true; more; ) {
    const { objects, truncated } = await bucket.list({ prefix });
    if (objects.length > 0) await bucket.delete(objects.map(({ key }) => key));
    more = truncated;
  }
}
