import { readAs, spellingRowsOf } from "../../syntax/spelling.ts";
import type { NetworkShape } from "../network/shape.ts";
import type { Pack } from "../pack.ts";
import type { WordVectors } from "../word-vectors.ts";

export interface EncoderInput {
  /** Each word's row of the word vectors. */
  vectorRows: Int32Array;
  /** Seven rows of the spelling table for each word. */
  spellingRows: Int32Array;
}

/** The nodes that an external encoder computes, each with its name in the ONNX graphs that packs and users hold. */
export const ENCODER_OUTPUTS = { states: "states", tagging: "lower", linking: "upper" } as const;

export type EncoderNode = keyof typeof ENCODER_OUTPUTS;
export const ENCODER_NODES = Object.keys(ENCODER_OUTPUTS) as EncoderNode[];

/** Each has a row for each word. */
export type EncoderOutput = Record<(typeof ENCODER_OUTPUTS)[EncoderNode], Float32Array>;

export interface ExternalEncoder {
  encode(input: EncoderInput): Promise<EncoderOutput>;
  dispose(): void;
}

/** Runs the encoder in place of the built-in kernels. `edge-srl/onnx` makes one. */
export type EncoderBackend = (pack: Pack) => Promise<ExternalEncoder>;

export const encoderInput = (words: readonly string[], shape: NetworkShape, vectors: WordVectors): EncoderInput => ({
  vectorRows: Int32Array.from(words, (word) => vectors.rowOf(readAs(word))),
  spellingRows: spellingRowsOf(words, shape.spellingRows),
});
