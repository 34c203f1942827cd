import { BATCH_WORDS } from "../model.ts";
import type { Pack } from "../pack.ts";
import { DIRECTIONS } from "./nodes.ts";
import { distanceBucket } from "./shape.ts";

/** The exports of assembly/network.ts. The files in assembly/network/ document their arguments. */
type Exports = { memory: WebAssembly.Memory; arrange(...values: number[]): number } & Record<
  | "quantizeRows"
  | "linear"
  | "listRows"
  | "sparseLinear"
  | "lstm"
  | "sumRows"
  | "add"
  | "multiply"
  | "rectify"
  | "gather"
  | "dot"
  | "attend",
  (...values: number[]) => void
>;

/** Rows of floats in the kernels' memory. Both numbers count bytes. */
export interface Rows {
  address: number;
  stride: number;
}

/** A run of rows that a recurrent layer reads in order. */
export interface Sequence {
  start: number;
  length: number;
}

/** Weights as the kernels want them. */
export interface Layer {
  weights: number;
  scales: number;
  bias: number;
  inputs: number;
  panels: number;
  /** Whether the zeros among its inputs are skipped. */
  sparse: boolean;
}

export interface Table {
  values: number;
  scales: number;
  width: number;
}

export type BiLstm = { input: Layer; recurrent: Layer }[];

const PAGE = 65536;
/** A block of weights joins a pair of inputs to a panel of outputs. Blocks of zeros take no time. */
export const BLOCK_INPUTS = 2;
export const PANEL = 16;
const CACHE_LINE = 64;
/** A state is rounded to 16 bits whatever its width, and past this many a sum of products could overflow 32. */
export const MAX_HIDDEN_UNITS = 512;
/** The first page has the module's constants, and from here a table of distances and then an LSTM's cells and states. */
const BUCKETS = PAGE / 2;
const CELLS = BUCKETS + 2 * BATCH_WORDS;

const roundUp = (size: number, unit: number): number => Math.ceil(size / unit) * unit;

/** The bytes of a row, with room for the whole panels that `linear` writes. */
export const strideOf = (width: number): number => 4 * roundUp(width, PANEL);

const maxPanelBytes = (inputs: number): number => roundUp(8 + 2 * inputs, CACHE_LINE) + 2 * PANEL * inputs;
const roundedStride = (inputs: number, sparse: boolean): number => (sparse ? 4 : 2) * inputs + 16;
/** Rows a power of two apart would crowd into a few cache sets. */
const gateStride = (hidden: number): number => 16 * hidden + CACHE_LINE;

/** The bytes of scratch that a row needs in a dense layer or, with `hidden`, in a recurrent one. */
export const scratchOf = (inputs: number, sparse: boolean, hidden = 0): number =>
  roundUp(roundedStride(inputs, sparse), CACHE_LINE) + (hidden && gateStride(hidden));

/** The columns of `rows` from `column` on. */
export const from = (rows: Rows, column: number): Rows => ({ address: rows.address + 4 * column, stride: rows.stride });

/** Where a row starts in `Kernels.floats`. */
export const rowStart = (rows: Rows, row: number): number => (rows.address + row * rows.stride) / 4;

/** One instance of the network's kernels and its memory, all of which is laid out at load. */
export class Kernels {
  readonly call: Exports;
  floats!: Float32Array;
  integers!: Int32Array;
  #end = PAGE;
  readonly #pack: Pack;

  constructor(instance: WebAssembly.Instance, pack: Pack) {
    this.call = instance.exports as Exports;
    this.#pack = pack;
    this.allocate(0);
    const buckets = new Uint8Array(this.floats.buffer, BUCKETS, 2 * BATCH_WORDS);
    for (let i = 0; i < buckets.length; i++) buckets[i] = distanceBucket(i - BATCH_WORDS);
  }

  allocate(bytes: number): number {
    const address = this.#end;
    this.#end += roundUp(bytes, CACHE_LINE);
    this.#reach(this.#end);
    return address;
  }

  /** `sparse` is for a layer behind a rectifier, where most inputs are zero. */
  layer(name: string, sparse = false): Layer {
    const values = this.#pack.array(`network.${name}.weights`, "i8");
    const scales = this.#pack.array(`network.${name}.scales`, "f32");
    const inputs = values.length / scales.length;
    const padded = roundUp(scales.length, PANEL);
    const layer: Layer = {
      weights: this.#arrange(values, inputs, sparse),
      scales: this.#copy(scales, 4 * padded),
      bias: this.allocate(4 * padded),
      inputs,
      panels: padded / PANEL,
      sparse,
    };
    if (this.#pack.has(`network.${name}.bias`)) {
      this.floats.set(this.#pack.array(`network.${name}.bias`, "f32"), layer.bias / 4);
    }
    return layer;
  }

  bilstmLayer(name: string, sparse = false): BiLstm {
    return DIRECTIONS.map((direction) => ({
      input: this.layer(`${name}.${direction}`, sparse),
      recurrent: this.layer(`${name}.${direction}.recurrent`),
    }));
  }

  table(name: string): Table {
    const values = this.#pack.array(`network.${name}.weights`, "i8");
    const scales = this.#pack.array(`network.${name}.scales`, "f32");
    return { values: this.#copy(values), scales: this.#copy(scales), width: values.length / scales.length };
  }

  /** The address of a copy of a section of floats. */
  vector(name: string): number {
    return this.#copy(this.#pack.array(`network.${name}`, "f32"));
  }

  /** The address of `count` floats of this value. */
  constant(value: number, count: number): number {
    return this.#copy(new Float32Array(count).fill(value));
  }

  linear(out: Rows, x: Rows, count: number, layer: Layer, scratch: number): void {
    this.#round(scratch, x, count, layer);
    this.#product(out.address, out.stride, scratch, count, layer);
  }

  /** `sequences` cover the `count` rows, and come longest first: they are run in twos, which share the weights' loads. */
  bilstm(out: Rows, x: Rows, count: number, sequences: readonly Sequence[], layer: BiLstm, scratch: number): void {
    const { inputs, sparse } = layer[0].input;
    const rounded = roundedStride(inputs, sparse);
    const hidden = layer[0].recurrent.inputs;
    const [gates, stride] = [scratch + count * scratchOf(inputs, sparse), gateStride(hidden)];
    for (const { start, length } of sequences) {
      const own = { address: 4 * rowStart(x, start), stride: x.stride };
      this.#round(scratch + start * rounded, own, length, layer[0].input);
    }
    for (let back = 0; back < 2; back++) {
      const { input, recurrent } = layer[back];
      const sign = 1 - 2 * back;
      for (let i = 0; i < sequences.length; i += 2) {
        const a = sequences[i];
        const b = sequences[i + 1] ?? { start: 0, length: 0 };
        const otherGates = gates + a.length * stride;
        this.#product(gates, stride, scratch + a.start * rounded, a.length, input);
        this.#product(otherGates, stride, scratch + b.start * rounded, b.length, input);
        this.call.lstm(
          4 * (rowStart(out, a.start + back * (a.length - 1)) + back * hidden),
          gates + back * (a.length - 1) * stride,
          a.length,
          4 * (rowStart(out, b.start + back * (b.length - 1)) + back * hidden),
          otherGates + back * (b.length - 1) * stride,
          b.length,
          sign * out.stride,
          sign * stride,
          recurrent.weights,
          recurrent.scales,
          hidden,
          CELLS,
        );
      }
    }
  }

  attend(out: Rows, [queries, keys, distances]: Rows[], { start, length }: Sequence, width: number): void {
    this.call.attend(
      4 * rowStart(out, start),
      out.stride,
      4 * rowStart(queries, start),
      queries.stride,
      4 * rowStart(keys, start),
      keys.stride,
      4 * rowStart(distances, start),
      distances.stride,
      BUCKETS + BATCH_WORDS,
      length,
      width,
    );
  }

  /** The weights wait past the most that their panels could take, in memory that is left zero again. */
  #arrange(values: Int8Array, inputs: number, withZeros: boolean): number {
    const outputs = values.length / inputs;
    const waiting = this.#end + Math.ceil(outputs / PANEL) * maxPanelBytes(inputs);
    this.#reach(waiting + values.length);
    const staged = new Int8Array(this.floats.buffer, waiting, values.length);
    staged.set(values);
    const end = this.call.arrange(this.#end, waiting, outputs, inputs, Number(withZeros));
    staged.fill(0);
    return this.allocate(end - this.#end);
  }

  #round(target: number, x: Rows, count: number, { inputs, sparse }: Layer): void {
    (sparse ? this.call.listRows : this.call.quantizeRows)(target, x.address, x.stride, count, inputs);
  }

  #product(out: number, stride: number, rounded: number, count: number, layer: Layer): void {
    if (count === 0) return;
    const linear = layer.sparse ? this.call.sparseLinear : this.call.linear;
    linear(out, stride, rounded, count, layer.weights, layer.scales, layer.bias, layer.inputs, layer.panels);
  }

  #reach(end: number): void {
    const { memory } = this.call;
    const lacking = end + CACHE_LINE - memory.buffer.byteLength;
    // Growing is slow, so it is done in large steps.
    if (lacking > 0) memory.grow(roundUp(lacking, 8 * PAGE) / PAGE);
    if (this.floats?.buffer === memory.buffer) return;
    this.floats = new Float32Array(memory.buffer);
    this.integers = new Int32Array(memory.buffer);
  }

  #copy(array: Int8Array | Float32Array, bytes = array.byteLength): number {
    const address = this.allocate(bytes);
    new Uint8Array(this.floats.buffer).set(new Uint8Array(array.buffer, array.byteOffset, array.byteLength), address);
    return address;
  }
}
