import { seededRandom, shuffle } from "../../../src/base/random.ts";
import { ARGUMENT_SIZE, PREDICATE_SIZE } from "../../../src/induction/arg2vec.ts";
import { RECORD, type TrainingSet } from "./training-set.ts";

const NEGATIVES = 5;
const BATCH = 8192;
const RATE = 0.01;
const PAGE_BYTES = 65_536;

interface Kernel {
  memory: WebAssembly.Memory;
  configure(width: number, ...addresses: number[]): void;
  train(records: number, examples: number, count: number, negatives: number, rate: number): number;
}

export interface Weights {
  predicates: Float32Array;
  /** W_context and W_argument: a row for each dimension of a word vector, then one for each feature. */
  context: Float32Array;
  argument: Float32Array;
  /** Takes the concatenated predicate and neighbours to the size of an argument vector. */
  projection: Float32Array;
}

export interface Schedule {
  epochs: number;
  seed: number;
  /** `loss` is the mean over the epoch so far. */
  onProgress?(epoch: number, share: number, loss: number): void;
}

/** arg2vec (section 3.1) in WASM memory, with its training set. `words` holds a row of `width` numbers for each word. */
export class Network {
  readonly weights: Weights;
  readonly #kernel: Kernel;
  readonly #records: Int32Array;
  readonly #examples: Int32Array;

  constructor(module: WebAssembly.Module, set: TrainingSet, words: Float32Array, width: number) {
    this.#kernel = new WebAssembly.Instance(module).exports as unknown as Kernel;
    const { memory } = this.#kernel;
    const matrix = (width + set.features.length) * ARGUMENT_SIZE;
    const sizes = [
      words.length,
      (set.predicates.length + 1) * PREDICATE_SIZE,
      matrix,
      matrix,
      (PREDICATE_SIZE + 2 * ARGUMENT_SIZE) * ARGUMENT_SIZE,
      2 * width,
      set.records.length,
      BATCH * (NEGATIVES + 1),
    ];
    let end = memory.buffer.byteLength;
    memory.grow(Math.ceil(sizes.reduce((sum, size) => sum + 4 * size, 0) / PAGE_BYTES));
    const arrays = sizes.map((size) => {
      end += 4 * size;
      return new Float32Array(memory.buffer, end - 4 * size, size);
    });
    const [wordRows, predicates, context, argument, projection] = arrays;
    [this.#records, this.#examples] = arrays.slice(-2).map((at) => new Int32Array(at.buffer, at.byteOffset, at.length));
    this.weights = { predicates, context, argument, projection };
    wordRows.set(words);
    this.#records.set(set.records);
    this.#kernel.configure(width, ...arrays.slice(0, -2).map((array) => array.byteOffset));
  }

  /** The loss of one target record against others, after which the weights take a step of `rate`. */
  step(indices: readonly number[], rate: number): number {
    this.#examples.set(indices);
    return this.#kernel.train(this.#records.byteOffset, this.#examples.byteOffset, 1, indices.length - 1, rate);
  }

  /** Starts from random weights. Negative samples are arguments drawn evenly from the whole corpus. */
  train({ epochs, seed, onProgress }: Schedule): void {
    const random = seededRandom(seed);
    const { predicates, context, argument, projection } = this.weights;
    for (const [array, range] of [
      [predicates, 0.02],
      [context, 0.2],
      [argument, 0.05],
      [projection, 0.3],
    ] as const) {
      for (let i = 0; i < array.length; i++) array[i] = (random() - 0.5) * range;
    }
    const targets = Int32Array.from({ length: this.#records.length / RECORD }, (_, index) => index).filter(
      (index) => this.#records[index * RECORD] >= 0,
    );
    for (let epoch = 0; epoch < epochs; epoch++) {
      shuffle(targets, random);
      let loss = 0;
      for (let start = 0; start < targets.length; start += BATCH) {
        const batch = targets.subarray(start, start + BATCH);
        let at = 0;
        for (const target of batch) {
          this.#examples[at++] = target;
          for (let k = 0; k < NEGATIVES; k++) this.#examples[at++] = targets[Math.floor(random() * targets.length)];
        }
        const left = 1 - (epoch + start / targets.length) / epochs;
        const addresses = [this.#records.byteOffset, this.#examples.byteOffset] as const;
        loss += this.#kernel.train(...addresses, batch.length, NEGATIVES, RATE * left);
        onProgress?.(epoch, (start + batch.length) / targets.length, loss / (start + batch.length));
      }
    }
  }
}
