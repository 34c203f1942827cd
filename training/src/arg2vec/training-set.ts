import { featureNames } from "../../../src/induction/arg2vec.ts";
import type { VerbFrame } from "../../../src/induction/frames.ts";
import { featuresOf, positionsOf } from "../../../src/induction/positions.ts";
import type { WordVectors } from "../../../src/model/word-vectors.ts";
import type { Tree } from "../../../src/syntax/tree.ts";

/** The integers of one argument: its predicate (-1 for START and END), three features, and its word's row. */
export const RECORD = 5;
const MAX_PREDICATES = 5000;
const MIN_PREDICATE_COUNT = 3;

export interface TrainingSet {
  /** Each frame's arguments in word order, between START and END. Rare verbs share the predicate after the last. */
  records: Int32Array;
  features: string[];
  /** Most frequent first. */
  predicates: string[];
}

export class TrainingSetBuilder {
  words = 0;
  arguments = 0;
  readonly #vectors: WordVectors;
  readonly #features = new Map([
    ["START", 0],
    ["END", 1],
  ]);
  readonly #verbs = new Map<string, { index: number; count: number }>();
  #records = new Int32Array(1 << 16);
  #length = 0;

  constructor(vectors: WordVectors) {
    this.#vectors = vectors;
  }

  add(tree: Tree, frames: readonly VerbFrame[]): void {
    this.words += tree.words.length;
    for (const { verb, heads } of frames) {
      if (heads.length === 0) continue;
      const entry = this.#verbs.get(tree.lemma(verb)) ?? { index: this.#verbs.size, count: 0 };
      this.#verbs.set(tree.lemma(verb), entry);
      entry.count++;
      this.arguments += heads.length;
      this.#append([-1, 0, 0, 0, 0]);
      for (const position of positionsOf(tree, verb, heads)) {
        const argument = featuresOf(tree, position);
        const features = featureNames(argument).map((name) => this.#feature(name));
        this.#append([entry.index, ...features, this.#vectors.rowOf(argument.word)]);
      }
      this.#append([-1, 1, 1, 1, 0]);
    }
  }

  finish(): TrainingSet {
    const kept = [...this.#verbs]
      .filter(([, { count }]) => count >= MIN_PREDICATE_COUNT)
      .sort(([, a], [, b]) => b.count - a.count)
      .slice(0, MAX_PREDICATES);
    const ranks = new Int32Array(this.#verbs.size).fill(kept.length);
    for (const [rank, [, { index }]] of kept.entries()) ranks[index] = rank;
    const records = this.#records.slice(0, this.#length);
    for (let at = 0; at < records.length; at += RECORD) if (records[at] >= 0) records[at] = ranks[records[at]];
    return { records, features: [...this.#features.keys()], predicates: kept.map(([verb]) => verb) };
  }

  #feature(name: string): number {
    if (!this.#features.has(name)) this.#features.set(name, this.#features.size);
    return this.#features.get(name) as number;
  }

  #append(record: number[]): void {
    if (this.#length + RECORD > this.#records.length) {
      const larger = new Int32Array(2 * this.#records.length);
      larger.set(this.#records);
      this.#records = larger;
    }
    this.#records.set(record, this.#length);
    this.#length += RECORD;
  }
}
