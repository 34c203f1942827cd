import { SrlError } from "../../../src/base/errors.ts";
import { seededRandom } from "../../../src/base/random.ts";

export const METHODS = ["cbow", "skip-gram", "structured"] as const;
export type Method = (typeof METHODS)[number];

export interface NetworkOptions {
  method: Method;
  dimension: number;
  /** How many words on each side count as context. */
  window: number;
  negatives: number;
  /** Words above this share of the text are subsampled; 0 keeps all. */
  sample: number;
  seed: number;
}

/** Tokens that a thread trains on in one call. */
export const BLOCK_TOKENS = 16_384;

const PAGE_BYTES = 65_536;
const MAX_PAGES = 65_536;

/** A word2vec network in shared memory. It can be posted to a thread. Numbers other than `words` are addresses. */
export interface Network {
  options: NetworkOptions;
  memory: WebAssembly.Memory;
  words: number;
  inputs: number;
  outputs: number;
  weightsEnd: number;
  keepChances: number;
  noise: number;
  threads: { tokens: number; scratch: number }[];
}

/** Lays out and initializes a network for words with these counts. */
export function createNetwork(counts: readonly number[], options: NetworkOptions, threadCount: number): Network {
  const { dimension, method, window, negatives, sample } = options;
  const words = counts.length;
  let end = PAGE_BYTES; // The kernel's constants are in the first page.
  const reserve = (numbers: number): number => {
    const start = end;
    end += Math.ceil(numbers / 16) * 64;
    return start;
  };
  const layout = {
    inputs: reserve(words * dimension),
    outputs: reserve(words * dimension * (method === "structured" ? 2 * window : 1)),
    weightsEnd: end,
    keepChances: reserve(words),
    noise: reserve(2 * words),
    threads: Array.from({ length: threadCount }, () => ({
      tokens: reserve(BLOCK_TOKENS),
      scratch: reserve(2 * dimension + 2 * (negatives + 2)),
    })),
  };
  const pages = Math.ceil(end / PAGE_BYTES);
  if (pages > MAX_PAGES / 2) {
    const size = `${words} words of ${dimension} dimensions need ${(end / 2 ** 30).toFixed(1)} GiB`;
    throw new SrlError("too_large", `${size} and the limit is 2; raise --min-count or lower --dimension`);
  }
  const memory = new WebAssembly.Memory({ initial: pages, maximum: MAX_PAGES, shared: true });
  const network = { options, memory, words, ...layout };

  const random = seededRandom(options.seed);
  const inputs = inputVectors(network);
  for (let i = 0; i < inputs.length; i++) inputs[i] = (random() - 0.5) / dimension;

  const threshold = sample * counts.reduce((sum, count) => sum + count, 0);
  new Float32Array(memory.buffer, layout.keepChances, words).set(
    counts.map((count) => (sample > 0 ? Math.sqrt(threshold / count) + threshold / count : 1)),
  );
  writeAliasTable(
    counts.map((count) => count ** 0.75),
    new DataView(memory.buffer, layout.noise),
  );
  return network;
}

/** The word vectors: a view, not a copy. */
export function inputVectors({ memory, inputs, words, options }: Network): Float32Array {
  return new Float32Array(memory.buffer, inputs, words * options.dimension);
}

/** All that training changes: a view, not a copy. */
export function weightBytes({ memory, inputs, weightsEnd }: Network): Uint8Array {
  return new Uint8Array(memory.buffer, inputs, weightsEnd - inputs);
}

/** Walker's alias method, which draws a word in proportion to its weight in constant time. */
export function writeAliasTable(weights: readonly number[], table: DataView): void {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  const chances = weights.map((weight) => (weight * weights.length) / total);
  const aliases = weights.map((_, word) => word);
  const under = aliases.filter((word) => chances[word] < 1);
  const over = aliases.filter((word) => chances[word] >= 1);
  for (let word = under.pop(); word !== undefined && over.length > 0; word = under.pop()) {
    const donor = over[over.length - 1];
    aliases[word] = donor;
    chances[donor] -= 1 - chances[word];
    if (chances[donor] < 1) {
      over.pop();
      under.push(donor);
    }
  }
  chances.forEach((chance, word) => {
    table.setFloat32(8 * word, chance, true);
    table.setInt32(8 * word + 4, aliases[word], true);
  });
}
