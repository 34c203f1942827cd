import type { Random } from "../../../src/base/random.ts";
import { Session, type Values } from "../../../src/pretrained/session.ts";
import { wasmModule } from "../../../src/runtime/node.ts";
import type { LookupNode } from "./graph.ts";
import { muonGraph } from "./muon.ts";

interface Kernels {
  memory: WebAssembly.Memory;
  addInto(target: number, source: number, count: number): void;
  lookup(
    items: number,
    table: number,
    rows: number,
    count: number,
    features: number,
    width: number,
    scatter: boolean,
  ): void;
  squaredNorm(values: number, count: number): number;
  adam(...addressesThenRates: number[]): void;
}

export type Paces = Partial<Record<string, number>>;

const BETA1 = 0.9;
const BETA2 = 0.98;
const EPSILON = 1e-8;
const MATRIX_DECAY = 0.15;
const TABLE_DECAY = 0.04;
/** What each of an encoder's layers weighs at first. */
const MIX_GAIN = 0.3;
const START_AT_ZERO = /^(arc\.weights|sense|pair|offsets|.*\.up\.weights)$/;
const CLIP = 3;
const PAGE = 65536;
/** Room for the largest tensor that passes through: one batch's pair features. Untouched pages cost nothing. */
const SCRATCH_BYTES = 256 * 2 ** 20;

const product = (dims: readonly number[]): number => dims.reduce((a, b) => a * b, 1);
/** Dense matrices are trained by Muon; tables and biases by Adam. */
const isMatrix = ([name]: [string, unknown]): boolean => /\.(weights|recurrent)$/.test(name);
const padded = (count: number): number => Math.ceil(count / 4) * 4;

/** Every trained number, with its gradient and moments, in the memory of the optimiser's kernels. */
export class Parameters {
  readonly tensors: Record<string, Values> = {};
  /** Values, then first moments, then second moments: all that a checkpoint needs. */
  readonly state: Float32Array;
  readonly #kernels: Kernels;
  readonly #bytes: number;
  readonly #scratch: number;

  readonly #muon: Session;

  private constructor(module: WebAssembly.Module, shapes: Map<string, number[]>, muon: Session) {
    this.#muon = muon;
    this.#kernels = new WebAssembly.Instance(module).exports as unknown as Kernels;
    const count = [...shapes.values()].reduce((sum, dims) => sum + padded(product(dims)), 0);
    this.#bytes = 4 * count;
    this.#scratch = PAGE + 4 * this.#bytes;
    this.#kernels.memory.grow(Math.ceil((this.#scratch + SCRATCH_BYTES) / PAGE));
    this.state = new Float32Array(this.#kernels.memory.buffer, PAGE, 3 * count);
    let offset = 0;
    for (const [name, dims] of shapes) {
      this.tensors[name] = { data: this.state.subarray(offset, offset + product(dims)), dims };
      offset += padded(product(dims));
    }
  }

  static async open(shapes: Map<string, number[]>, threads: number): Promise<Parameters> {
    const muon = await Session.open(muonGraph([...shapes].filter(isMatrix)), threads);
    return new Parameters(await wasmModule("optimizer"), shapes, muon);
  }

  close(): Promise<void> {
    return this.#muon.close();
  }

  initialize(random: Random): void {
    for (const [name, { data, dims }] of Object.entries(this.tensors)) {
      // An open forget gate lets gradients reach far from the first step on.
      if (/(forward|backward)\.bias$/.test(name)) data.fill(1, data.length / 2, (3 * data.length) / 4);
      if (name.endsWith(".gains")) data.fill(MIX_GAIN);
      if (dims.length === 1 || START_AT_ZERO.test(name)) continue;
      const limit = name === "spelling" ? 0.05 : Math.sqrt(1.5 / dims[1]);
      for (let i = 0; i < data.length; i++) data[i] = (2 * random() - 1) * limit;
    }
  }

  gradient(name: string): Float32Array {
    return new Float32Array(this.state.buffer, this.#gradientAddress(name), this.tensors[name].data.length);
  }

  /** `rows` holds the node's number of table rows for each item. The sums last until the next call. */
  sumRows(node: LookupNode, rows: Int32Array): Values {
    const dims = [rows.length / node.features, node.width];
    this.#lookup(this.tensors[node.table.name].data.byteOffset, node, rows, false);
    return { data: this.#scratchFloats(product(dims)), dims };
  }

  addRowGradients(node: LookupNode, rows: Int32Array, { data }: Values): void {
    this.#scratchFloats(data.length).set(data);
    this.#lookup(this.#gradientAddress(node.table.name), node, rows, true);
  }

  addGradient(name: string, { data }: Values): void {
    this.#scratchFloats(padded(data.length)).fill(0, data.length).set(data);
    this.#kernels.addInto(this.#gradientAddress(name), this.#scratch, padded(data.length));
  }

  /**
   * Applies the gradients gathered over `words` words as update number `step`, counted from 1, and clears them.
   * `paces` multiplies the steps of the tables that it names.
   */
  async update(step: number, words: number, rate: number, paces: Paces = {}): Promise<void> {
    const norm = Math.sqrt(this.#kernels.squaredNorm(PAGE + 3 * this.#bytes, this.#bytes / 4)) / words;
    if (!Number.isFinite(norm)) throw new Error(`Training diverged at step ${step}: lower the learning rate`);
    const scale = Math.min(1, CLIP / norm) / words;
    const corrected = (rate * Math.sqrt(1 - BETA2 ** step)) / (1 - BETA1 ** step);
    const keep = 1 - rate * TABLE_DECAY;
    const scalar = (value: number): Values => ({ data: Float32Array.of(value), dims: [] });
    const inputs: Record<string, Values> = {
      scale: scalar(scale),
      rate: scalar(rate),
      keep: scalar(1 - rate * MATRIX_DECAY),
    };
    for (const entry of Object.entries(this.tensors)) {
      const [name, { data, dims }] = entry;
      const [values, means, squares, gradients] = [0, 1, 2, 3].map((i) => data.byteOffset + i * this.#bytes);
      if (isMatrix(entry)) {
        inputs[name] = { data, dims };
        inputs[`mean.${name}`] = { data: new Float32Array(data.buffer, means, data.length), dims };
        inputs[`gradient.${name}`] = { data: this.gradient(name), dims };
      } else {
        this.#kernels.adam(
          values,
          gradients,
          means,
          squares,
          padded(data.length),
          scale,
          corrected * (paces[name] ?? 1),
          keep,
          BETA1,
          BETA2,
          EPSILON,
        );
      }
    }
    for (const [name, { data }] of Object.entries(await this.#muon.run(inputs)))
      inputs[name.slice("next.".length)].data.set(data);
    for (const [name] of Object.entries(this.tensors).filter(isMatrix)) this.gradient(name).fill(0);
  }

  #gradientAddress(name: string): number {
    return this.tensors[name].data.byteOffset + 3 * this.#bytes;
  }

  #scratchFloats(count: number): Float32Array {
    return new Float32Array(this.state.buffer, this.#scratch, count);
  }

  #lookup(table: number, { features, width }: LookupNode, rows: Int32Array, scatter: boolean): void {
    const count = rows.length / features;
    const address = this.#scratch + 4 * count * width;
    new Int32Array(this.state.buffer, address, rows.length).set(rows);
    this.#kernels.lookup(this.#scratch, table, address, count, features, width, scatter);
  }
}
