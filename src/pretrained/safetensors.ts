import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { SrlError } from "../base/errors.ts";
import type { Values } from "./session.ts";

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

/** Reads a safetensors file a tensor at a time, so that it is never in memory whole. */
export class Safetensors {
  readonly #path: string;
  readonly #file: number;
  readonly #entries: Record<string, Entry>;
  readonly #base: number;

  constructor(path: string) {
    this.#path = path;
    this.#file = openSync(path, "r");
    try {
      const length = Number(this.#read(0, 8).readBigUInt64LE());
      this.#entries = JSON.parse(this.#read(8, length).toString());
      this.#base = 8 + length;
    } catch {
      this.close();
      throw this.#invalid("it is not a safetensors file");
    }
  }

  /** The tensor whose name ends in `name`: files differ in what they put before it. */
  tensor(name: string): Values {
    // Early BERT files call a layer norm's parts gamma and beta.
    const older = name.replace(/LayerNorm\.weight$/, "LayerNorm.gamma").replace(/LayerNorm\.bias$/, "LayerNorm.beta");
    const key = Object.keys(this.#entries).find((key) => [name, older].some((end) => `.${key}`.endsWith(`.${end}`)));
    if (key === undefined) throw this.#invalid(`it has no tensor "${name}"`);
    const { dtype, shape, data_offsets: offsets } = this.#entries[key];
    if (dtype !== "F32") throw this.#invalid(`"${key}" holds ${dtype}, and only F32 is read`);
    return { data: new Float32Array(this.#read(this.#base + offsets[0], offsets[1] - offsets[0]).buffer), dims: shape };
  }

  close(): void {
    closeSync(this.#file);
  }

  #read(position: number, length: number): Buffer {
    if (position + length > fstatSync(this.#file).size) throw this.#invalid("it ends early");
    const bytes = Buffer.from(new ArrayBuffer(length));
    readSync(this.#file, bytes, 0, length, position);
    return bytes;
  }

  #invalid(cause: string): SrlError {
    return new SrlError("encoder_invalid", `${this.#path} cannot serve as an encoder: ${cause}`);
  }
}
