import type { Arg2vec } from "./arg2vec.ts";
import { partOf, type Sampled } from "./summary.ts";

/** What stands for an argument: its arg2vec vector, its head's word2vec vector, or the head word itself. */
export type Representation = "arg2vec" | "word2vec" | "words";

export type Vector = Float32Array | Float64Array;

const WORD_BUCKETS = 512;
/** The vectors of this many of the commonest words are kept. */
const REMEMBERED_WORDS = 2000;

export function dot(a: Vector, b: Vector): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

export function cosine(a: Vector, b: Vector): number {
  const product = dot(a, b);
  return product === 0 ? 0 : product / Math.sqrt(dot(a, a) * dot(b, b));
}

/** The sum of one or more vectors, each times its weight. */
export function combine(terms: readonly (readonly [weight: number, vector: Vector])[]): Float64Array {
  const sum = new Float64Array(terms[0][1].length);
  for (const [weight, vector] of terms) for (let i = 0; i < sum.length; i++) sum[i] += weight * vector[i];
  return sum;
}

export const mean = (vectors: readonly Vector[]): Float64Array =>
  combine(vectors.map((vector) => [1 / vectors.length, vector]));

export const unit = (vector: Vector): Float64Array => combine([[1 / (Math.sqrt(dot(vector, vector)) || 1), vector]]);

/** The vectors of one representation. */
export class Vectors {
  readonly #model: Arg2vec;
  readonly #representation: Representation;
  readonly #common = new Map<number, Vector>();

  constructor(model: Arg2vec, representation: Representation) {
    this.#model = model;
    this.#representation = representation;
  }

  knows(word: string): boolean {
    return this.#representation !== "words" && this.#model.words.rowOf(word) > 0;
  }

  /** A word apart from its position, at unit length. */
  ofWord(word: string): Vector {
    const row = this.#representation === "words" ? 0 : this.#model.words.rowOf(word);
    const vector =
      this.#common.get(row) ??
      (this.#representation === "arg2vec" ? unit(this.#model.headVector(word)) : this.#plain(word));
    if (row > 0 && row <= REMEMBERED_WORDS) this.#common.set(row, vector);
    return vector;
  }

  ofArgument([, relation, marker, tag, word]: Sampled): Float32Array {
    if (this.#representation !== "arg2vec") return this.#plain(word);
    return this.#model.argumentVector({ relation, marker, tag, word });
  }

  #plain(word: string): Float32Array {
    if (this.#representation === "word2vec") return this.#model.wordVector(word);
    const vector = new Float32Array(WORD_BUCKETS);
    vector[partOf(word, WORD_BUCKETS)] = 1;
    return vector;
  }
}
