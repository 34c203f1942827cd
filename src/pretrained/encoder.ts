import { createHash } from "node:crypto";
import { createReadStream, readFileSync } from "node:fs";
import { join } from "node:path";
import { chunksOf } from "../base/chunks.ts";
import { SrlError } from "../base/errors.ts";
import type { EncoderSpec } from "../model/pretrained/model.ts";
import { ENCODER_FILES } from "./hub.ts";
import { PieceCutter, type Pieces, type Window, windowsOver } from "./pieces.ts";
import { Safetensors } from "./safetensors.ts";
import { Session } from "./session.ts";
import { readConfig, type TransformerConfig, transformerGraph } from "./transformer.ts";

export interface EncoderOptions {
  /** The layers whose vectors are wanted, counted from 1. The default is four, spread over the lower three quarters. */
  layers?: number[];
  adapters?: EncoderSpec["adapters"];
  threads?: number;
  /** Takes products on floats, which is slower. Tests measure the rounding against it. */
  exact?: boolean;
}

type Embeddings = Record<"word" | "position" | "token_type", Float32Array>;

/** Sequences are encoded together, up to this many pieces. One alone would spend half its time in fetching the weights. */
const BATCH_PIECES = 512;

/** The top layers serve the model's own training task, and tell least about syntax and roles for what they cost. */
const usualLayers = (count: number): number[] => [...new Set([3, 5, 7, 9].map((n) => Math.ceil((n * count) / 12)))];

function readJson(path: string): Record<string, unknown> {
  try {
    return JSON.parse(readFileSync(path, "utf8"));
  } catch (cause) {
    throw new SrlError("encoder_invalid", `${path} cannot be read: ${(cause as Error).message}`, { cause });
  }
}

/** The SHA-256 of each of the encoder's files that decide its vectors. */
export async function checksumsOf(folder: string): Promise<Record<string, string>> {
  const checksums: Record<string, string> = {};
  for (const file of ENCODER_FILES.slice(1)) {
    const hash = createHash("sha256");
    for await (const chunk of createReadStream(join(folder, file), { highWaterMark: 2 ** 22 })) hash.update(chunk);
    checksums[file] = hash.digest("hex");
  }
  return checksums;
}

/** A pretrained transformer, which gives each word the mean of its pieces' vectors in a few layers. */
export class PretrainedEncoder {
  readonly layers: number[];
  /** The numbers in a word's vector: the layers', side by side. */
  readonly width: number;
  readonly config: TransformerConfig;
  readonly cutter: PieceCutter;
  readonly #embeddings: Embeddings;
  readonly #session: Session;

  static async open(folder: string, { layers, threads, ...options }: EncoderOptions = {}): Promise<PretrainedEncoder> {
    const config = readConfig(readJson(join(folder, "config.json")), folder);
    const cutter = new PieceCutter(readJson(join(folder, "tokenizer.json")));
    const kept = layers ?? usualLayers(config.layers);
    const file = new Safetensors(join(folder, "model.safetensors"));
    try {
      const session = await Session.open(await transformerGraph(file, config, kept, options), threads);
      const table = (name: string): Float32Array => file.tensor(`embeddings.${name}_embeddings.weight`).data;
      const embeddings = { word: table("word"), position: table("position"), token_type: table("token_type") };
      return new PretrainedEncoder(kept, config, cutter, embeddings, session);
    } finally {
      file.close();
    }
  }

  private constructor(
    layers: number[],
    config: TransformerConfig,
    cutter: PieceCutter,
    embeddings: Embeddings,
    session: Session,
  ) {
    this.layers = layers;
    this.width = layers.length * config.width;
    this.config = config;
    this.cutter = cutter;
    this.#embeddings = embeddings;
    this.#session = session;
  }

  /** For each sentence, a row for each word. Nothing is padded, and no sentence depends on another. */
  async encode(sentences: readonly (readonly string[])[]): Promise<Float32Array[]> {
    const { width } = this;
    const vectors = sentences.map((words) => new Float32Array(words.length * width));
    await this.#eachWindow(sentences, (sentence, states, { starts, from, keepFrom, keepTo }) => {
      const target = vectors[sentence];
      for (let piece = keepFrom, word = 0; piece < keepTo; piece++) {
        while (starts[word + 1] <= piece) word++;
        const share = 1 / (starts[word + 1] - starts[word]);
        const source = (piece - from + 1) * width;
        for (let i = 0, at = word * width; i < width; i++) target[at + i] += share * states[source + i];
      }
    });
    return vectors;
  }

  /** For each sentence, which must fit one window, a row for its opening mark, each of its pieces and its closing mark. */
  async encodePieces(sentences: readonly (readonly string[])[]): Promise<Float32Array[]> {
    const vectors: Float32Array[] = [];
    await this.#eachWindow(sentences, (sentence, states) => {
      vectors[sentence] = states;
    });
    return vectors;
  }

  close(): Promise<void> {
    return this.#session.close();
  }

  async #eachWindow(
    sentences: readonly (readonly string[])[],
    use: (sentence: number, states: Float32Array, window: Pieces & Window) => void,
  ): Promise<void> {
    const windows = sentences.flatMap((words, sentence) => {
      const pieces = this.cutter.cut(words);
      return windowsOver(pieces.ids.length, this.config.window - 2).map((window) => ({
        ...pieces,
        ...window,
        sentence,
      }));
    });
    const lengthOf = ({ from, to }: Window): number => to - from + 2;
    for (const batch of chunksOf(windows, lengthOf, BATCH_PIECES)) {
      const states = await this.#run(batch.map(({ ids, from, to }) => ids.slice(from, to)));
      let at = 0;
      for (const window of batch) {
        const end = at + lengthOf(window) * this.width;
        use(window.sentence, states.subarray(at, end), window);
        at = end;
      }
    }
  }

  async #run(sequences: number[][]): Promise<Float32Array> {
    const { width, firstPosition } = this.config;
    const { word, position, token_type: type } = this.#embeddings;
    const [opening, closing] = this.cutter.marks;
    const lengths = { data: Int32Array.from(sequences, (ids) => ids.length + 2), dims: [sequences.length] };
    const dims = [lengths.data.reduce((sum, length) => sum + length), width];
    const data = new Float32Array(dims[0] * width);
    let at = 0;
    for (const ids of sequences) {
      [opening, ...ids, closing].forEach((id, t) => {
        const place = (firstPosition + t) * width;
        for (let i = 0; i < width; i++) data[at++] = word[id * width + i] + position[place + i] + type[i];
      });
    }
    return (await this.#session.run({ embedded: { data, dims }, lengths })).states.data;
  }
}
