import { readAs, SPELLING_FEATURES, writeSpellingRows } from "../../syntax/spelling.ts";
import type { Pack } from "../pack.ts";
import type { WordVectors } from "../word-vectors.ts";
import { type BiLstm, from, type Kernels, type Layer, type Rows, rowStart, type Table } from "./kernels.ts";
import { lowerColumns, type NetworkShape, totalWidth, upperColumns } from "./shape.ts";

export interface EncoderInput {
  /** Each word's row of the word vectors. */
  vectorRows: Int32Array;
  /** Seven rows of the spelling table for each word. */
  spellingRows: Int32Array;
}

/** The words as the network reads them, in training and in labeling alike. */
export function encoderInput(
  tokens: readonly { text: string }[],
  shape: NetworkShape,
  vectors: WordVectors,
): EncoderInput {
  const vectorRows = new Int32Array(tokens.length);
  const spellingRows = new Int32Array(tokens.length * SPELLING_FEATURES);
  for (let i = 0; i < tokens.length; i++) {
    const text = readAs(tokens[i].text);
    vectorRows[i] = vectors.rowOf(text);
    writeSpellingRows(text, shape.spellingRows, spellingRows, i * SPELLING_FEATURES);
  }
  return { vectorRows, spellingRows };
}

/** Each has a row for each word. */
export type EncoderOutput = Record<"states" | "lower" | "upper", Float32Array>;

export interface ExternalEncoder {
  encode(input: EncoderInput): Promise<EncoderOutput>;
  dispose(): void;
}

/** Runs the encoder in place of the built-in kernels. `edge-srl/onnx` makes one. */
export type EncoderBackend = (pack: Pack) => Promise<ExternalEncoder>;

/** Turns a sentence's words into a state for each, and the projections of it that the rest of the network reads. */
export class Encoder {
  readonly states: Rows;
  readonly lower: Rows;
  readonly upper: Rows;
  readonly #kernels: Kernels;
  readonly #shape: NetworkShape;
  readonly #vectors: WordVectors;
  readonly #embedded: Rows;
  #weights?: { spelling: Table; layers: BiLstm[]; lower: Layer; upper: Layer };

  constructor(kernels: Kernels, shape: NetworkShape, vectors: WordVectors) {
    this.#kernels = kernels;
    this.#shape = shape;
    this.#vectors = vectors;
    this.#embedded = kernels.rows(shape.vectorWidth + shape.spellingWidth);
    this.states = kernels.rows(2 * shape.hidden);
    this.lower = kernels.rows(totalWidth(lowerColumns(shape)));
    this.upper = kernels.rows(totalWidth(upperColumns(shape)));
  }

  inputOf(tokens: readonly { text: string }[]): EncoderInput {
    return encoderInput(tokens, this.#shape, this.#vectors);
  }

  /** Loads the weights, which a labeler with another backend never needs. */
  load() {
    const kernels = this.#kernels;
    this.#weights ??= {
      spelling: kernels.table("spelling"),
      layers: Array.from({ length: this.#shape.layers }, (_, layer) => kernels.bilstmLayer(`encoder${layer}`)),
      lower: kernels.layer("lower"),
      upper: kernels.layer("upper"),
    };
    return this.#weights;
  }

  run({ vectorRows, spellingRows }: EncoderInput): void {
    const { spelling, layers, lower, upper } = this.load();
    const kernels = this.#kernels;
    const { floats } = kernels;
    const { values, scales, dimension } = this.#vectors;
    const count = vectorRows.length;
    for (let word = 0; word < count; word++) {
      const scale = scales[vectorRows[word]];
      const source = vectorRows[word] * dimension;
      const target = rowStart(this.#embedded, word);
      for (let i = 0; i < dimension; i++) floats[target + i] = values[source + i] * scale;
    }
    kernels.sumRows(from(this.#embedded, dimension), spellingRows, count, SPELLING_FEATURES, spelling);
    floats.fill(0, rowStart(this.states, 0), rowStart(this.states, count));
    layers.forEach((layer, depth) => {
      if (depth === layers.length - 1) kernels.linear(this.lower, this.states, count, lower);
      kernels.bilstm(this.states, depth === 0 ? this.#embedded : this.states, count, layer);
    });
    kernels.linear(this.upper, this.states, count, upper);
  }

  /** Takes another backend's output as if `run` had made it. */
  accept(output: EncoderOutput, count: number): void {
    for (const name of ["states", "lower", "upper"] as const) {
      const width = output[name].length / count;
      for (let word = 0; word < count; word++) {
        this.#kernels.floats.set(output[name].subarray(word * width, (word + 1) * width), rowStart(this[name], word));
      }
    }
  }
}
