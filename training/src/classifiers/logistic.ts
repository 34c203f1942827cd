import { seededRandom, shuffle } from "../../../src/base/random.ts";
import { wasmModule } from "../../../src/runtime/node.ts";
import { type Examples, HEADER } from "./examples.ts";
import { FeatureIndex } from "./feature-index.ts";

export interface FitOptions {
  epochs: number;
  /** AdaGrad's first rates, for indicators and for vectors. Both fall in a line towards 0. */
  rate: number;
  vectorRate: number;
  /** Added to the sums of squared gradients, so that small gradients take small steps and rows stay sparse. */
  damping: number;
  l2: number;
  /** The share of indicators that each example is shown without. */
  dropout: number;
  /** Features that occur fewer times get no weights. */
  minCount: number;
}

/** Word vectors of unit length, `width` floats each. */
export interface UnitVectors {
  values: Float32Array;
  width: number;
}

export interface Problem {
  examples: Examples;
  classes: number;
  /** Blocks of vector weights. */
  blocks: number;
  vectors: UnitVectors;
}

export interface Weights {
  classes: number;
  /** By row. */
  hashes: number[];
  counts: number[];
  /** A row's weights begin at `row * stride`. */
  rows: Float32Array;
  stride: number;
  /** Blocks × classes × `width`. */
  vectorWeights: Float32Array;
  width: number;
  /** The mean log loss in the last epoch. */
  loss: number;
}

/** The exports of assembly/logistic.ts. */
interface Exports {
  memory: WebAssembly.Memory;
  allocate(bytes: number): number;
  reserveRows(count: number, classes: number, stride: number, seed: number): number;
  reserveVectorWeights(blocks: number, table: number, width: number): number;
  runEpoch(order: number, count: number, rate: number, vectorRate: number, damping: number, dropout: number): number;
  shrink(l2: number, rate: number, vectorRate: number, damping: number): void;
}

/** Copies the examples into the kernel with rows for hashes, and returns their addresses. */
function copyExamples(examples: Examples, index: FeatureIndex, allocate: (length: number) => Int32Array): Uint32Array {
  let length = index.occurrences;
  examples.forEach((_data, _start, end, next) => {
    length += HEADER + next - end;
  });
  const out = allocate(length);
  const addresses = new Uint32Array(examples.count);
  let count = 0;
  let at = 0;
  examples.forEach((data, start, end, next) => {
    const header = at;
    addresses[count++] = out.byteOffset + at * 4;
    for (let i = start - HEADER; i < start; i++) out[at++] = data[i];
    for (let i = start; i < end; i++) {
      const row = index.rowOf(data[i]);
      if (row >= 0) out[at++] = row;
    }
    out[header + 2] = at - header - HEADER;
    for (let i = end; i < next; i++) out[at++] = data[i];
  });
  return addresses;
}

/** Fits L2 logistic regression, one class against the rest. */
export async function fitLogistic(problem: Problem, options: FitOptions, seed: number): Promise<Weights> {
  const { examples, classes, blocks, vectors } = problem;
  const wasm = (await WebAssembly.instantiate(await wasmModule("logistic"))).exports as unknown as Exports;
  const allocate = (length: number): Int32Array => {
    const address = wasm.allocate(length * 4) >>> 0;
    return new Int32Array(wasm.memory.buffer, address, length);
  };
  const floats = (at: number, length: number): Float32Array => new Float32Array(wasm.memory.buffer, at >>> 0, length);

  const index = new FeatureIndex(examples, options.minCount);
  const addresses = copyExamples(examples, index, allocate);
  const lanes = classes === 1 ? 1 : Math.ceil(classes / 4) * 4;
  const rows = wasm.reserveRows(index.hashes.length, classes, lanes, seed);
  const table = blocks > 0 ? vectors.values : new Float32Array();
  const tableAt = allocate(table.length).byteOffset;
  floats(tableAt, table.length).set(table);
  const vectorWeights = wasm.reserveVectorWeights(blocks, tableAt, vectors.width);
  const order = allocate(addresses.length);
  order.set(addresses);

  const random = seededRandom(seed);
  let loss = 0;
  for (let epoch = 0; epoch < options.epochs; epoch++) {
    const decay = 1 - epoch / options.epochs;
    const [rate, vectorRate] = [options.rate * decay, options.vectorRate * decay];
    shuffle(order, random);
    loss = wasm.runEpoch(order.byteOffset, order.length, rate, vectorRate, options.damping, options.dropout);
    wasm.shrink(options.l2, rate, vectorRate, options.damping);
  }
  return {
    classes,
    hashes: index.hashes,
    counts: index.counts,
    rows: floats(rows, index.hashes.length * lanes * 2),
    stride: lanes * 2,
    vectorWeights: floats(vectorWeights, blocks * classes * vectors.width),
    width: vectors.width,
    loss: loss / Math.max(1, examples.count),
  };
}
