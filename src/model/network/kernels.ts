import { MAX_SENTENCE_WORDS } from "../../base/limits.ts";
import type { Pack } from "../pack.ts";

/** The exports of assembly/network.ts, which documents their arguments. */
type Exports = { memory: WebAssembly.Memory } & Record<
  "arrange" | "linear" | "lstm" | "sumRows" | "rectifySum" | "joinPairs" | "dots",
  (...values: number[]) => void
>;

/** Rows of floats in the kernels' memory. Both numbers count bytes. */
export interface Rows {
  address: number;
  stride: number;
}

/** Weights as the kernels want them. */
export interface Layer {
  weights: number;
  scales: number;
  bias: number;
  inputs: number;
  panels: number;
}

export interface Table {
  values: number;
  scales: number;
  width: number;
}

export interface BiLstm {
  hidden: number;
  directions: { input: Layer; recurrent: Layer }[];
}

const PAGE = 65536;
const PANEL = 16;
const CACHE_LINE = 64;
/** Past this many inputs, a sum of products could overflow 32 bits. */
export const MAX_LAYER_INPUTS = 512;
const SCRATCH_BYTES = MAX_SENTENCE_WORDS * (2 * MAX_LAYER_INPUTS + 16);

const roundUp = (size: number, unit: number): number => Math.ceil(size / unit) * unit;

/** The columns of `rows` from `column` on. */
export const from = (rows: Rows, column: number): Rows => ({ address: rows.address + 4 * column, stride: rows.stride });

/** Where a row starts in `Kernels.floats`. */
export const rowStart = (rows: Rows, row: number): number => (rows.address + row * rows.stride) / 4;

/** One instance of the network's kernels and its memory, all of which is laid out at load. */
export class Kernels {
  readonly call: Exports;
  floats!: Float32Array;
  #integers!: Int32Array;
  #end = PAGE;
  readonly #pack: Pack;
  readonly #scratch: number;
  readonly #gates: number;

  constructor(instance: WebAssembly.Instance, pack: Pack) {
    this.call = instance.exports as Exports;
    this.#pack = pack;
    this.#scratch = this.#allocate(SCRATCH_BYTES);
    this.#gates = this.#allocate(MAX_SENTENCE_WORDS * (8 * MAX_LAYER_INPUTS + CACHE_LINE));
  }

  /** Room for `count` rows and for the whole panels that `linear` writes. */
  rows(width: number, count = MAX_SENTENCE_WORDS): Rows {
    const stride = 4 * roundUp(width, PANEL);
    return { address: this.#allocate(stride * count), stride };
  }

  /** Loads the outputs from `first` up to `end` of the layer `name`. */
  layer(name: string, first = 0, end?: number): Layer {
    const values = this.#pack.array(`network.${name}.weights`, "i8");
    const allScales = this.#pack.array(`network.${name}.scales`, "f32");
    const scales = allScales.subarray(first, end);
    const inputs = values.length / allScales.length;
    const padded = roundUp(scales.length, PANEL);
    const layer: Layer = {
      weights: this.#allocate(2 * padded * inputs),
      scales: this.#copy(scales, 4 * padded),
      bias: this.#allocate(4 * padded),
      inputs,
      panels: padded / PANEL,
    };
    if (this.#pack.has(`network.${name}.bias`)) {
      this.floats.set(this.#pack.array(`network.${name}.bias`, "f32").subarray(first, end), layer.bias / 4);
    }
    const staged = new Int8Array(this.floats.buffer, this.#gates, scales.length * inputs);
    staged.set(values.subarray(first * inputs, first * inputs + staged.length));
    this.call.arrange(layer.weights, this.#gates, scales.length, inputs);
    return layer;
  }

  bilstmLayer(name: string): BiLstm {
    const directions = ["forward", "backward"].map((direction) => ({
      input: this.layer(`${name}.${direction}`),
      recurrent: this.layer(`${name}.${direction}.recurrent`),
    }));
    return { hidden: directions[0].recurrent.inputs, directions };
  }

  table(name: string): Table {
    const values = this.#pack.array(`network.${name}.weights`, "i8");
    const scales = this.#pack.array(`network.${name}.scales`, "f32");
    return { values: this.#copy(values), scales: this.#copy(scales), width: values.length / scales.length };
  }

  linear(out: Rows, x: Rows, count: number, { weights, scales, bias, inputs, panels }: Layer): void {
    this.call.linear(
      out.address,
      out.stride,
      x.address,
      x.stride,
      count,
      weights,
      scales,
      bias,
      inputs,
      panels,
      this.#scratch,
    );
  }

  /** Adds both directions' states to `out`, which may be `x`. */
  bilstm(out: Rows, x: Rows, count: number, { hidden, directions }: BiLstm): void {
    // Rows a power of two apart would crowd into a few cache sets.
    const gates = { address: this.#gates, stride: 32 * hidden + CACHE_LINE };
    const [forward, backward] = directions;
    this.linear(gates, x, count, forward.input);
    this.linear(from(gates, 4 * hidden), x, count, backward.input);
    const run = (outAt: number, gatesAt: number, sign: number, { weights, scales }: Layer): void =>
      this.call.lstm(
        outAt,
        sign * out.stride,
        gatesAt,
        sign * gates.stride,
        count,
        weights,
        scales,
        hidden,
        this.#scratch,
      );
    run(out.address, gates.address, 1, forward.recurrent);
    run(4 * (rowStart(out, count - 1) + hidden), 4 * (rowStart(gates, count - 1) + 4 * hidden), -1, backward.recurrent);
  }

  /** `rows` holds `features` table rows for each row of `out`. */
  sumRows(out: Rows, rows: ArrayLike<number>, count: number, features: number, { values, scales, width }: Table): void {
    this.#integers.set(rows, this.#scratch / 4);
    this.call.sumRows(out.address, out.stride, this.#scratch, count, features, values, scales, width);
  }

  #allocate(bytes: number): number {
    const address = this.#end;
    this.#end += roundUp(bytes, CACHE_LINE);
    const { memory } = this.call;
    if (this.#end + CACHE_LINE > memory.buffer.byteLength) {
      // Growing is slow, so it is done in large steps.
      memory.grow(roundUp(this.#end + CACHE_LINE - memory.buffer.byteLength, 16 * PAGE) / PAGE);
      this.floats = new Float32Array(memory.buffer);
      this.#integers = new Int32Array(memory.buffer);
    }
    return address;
  }

  #copy(array: Int8Array | Float32Array, bytes = array.byteLength): number {
    const address = this.#allocate(bytes);
    new Uint8Array(this.floats.buffer).set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), address);
    return address;
  }
}
