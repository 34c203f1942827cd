import type { SenseMatch } from "../lexicon/lexicon.ts";
import type { Tree } from "../syntax/tree.ts";
import type { WordVectors } from "./word-vectors.ts";

/** A batch has at most this many words. The longest sentence is a batch by itself. */
export { MAX_SENTENCE_WORDS as BATCH_WORDS } from "../base/limits.ts";

/** What the columns of a model's scores stand for. */
export interface Labels {
  /** Each a universal and a treebank tag, joined by a space. */
  tags: string[];
  lemmaRules: string[];
  relations: string[];
  roles: string[];
}

/** Where a word stands in the arguments of one predicate. */
export const Boundary = { Outside: 0, Begin: 1, Inside: 2, End: 3, Single: 4 } as const;
export const BOUNDARY_COUNT = 5;

/** How far a tree may be trusted: a treebank's, the parser's, or none, which training also shows a model. */
export const TreeSource = { Given: 1, Predicted: 2, None: 3 } as const;
export type TreeSource = (typeof TreeSource)[keyof typeof TreeSource];

export interface PredicateQuery {
  sentence: number;
  word: number;
  tree: Tree;
  source: TreeSource;
  /** The senses to choose among. */
  matches: readonly SenseMatch[];
}

export interface PredicateScores {
  /** One for each match. Empty where there is no choice. */
  senses: number[];
  /** The log-odds that the event is presented as fact, if the model has learned that. */
  factual?: number;
}

export interface ArgumentScores {
  /** At `word * BOUNDARY_COUNT + boundary`. */
  boundaries: Float32Array;
  /** The words that may head an argument: the log-odds of that, and the scores of the roles if they do. */
  heads: { word: number; logOdds: number; roles: Float32Array }[];
}

/** Unnormalised log-probabilities for a batch. Later decisions are scored in view of earlier ones, so ask in this order. */
export interface Scores {
  tags(sentence: number, word: number): Float32Array;
  lemmaRules(sentence: number, word: number): Float32Array;
  /** Log-odds. */
  isPredicate(sentence: number, word: number): number;
  /** At `word * count + head`. The diagonal scores a word as the root. */
  arcs(sentence: number): Float32Array;
  /** Takes the heads of each sentence that needs relations, where the root is its own. */
  relations(heads: readonly (readonly number[] | undefined)[]): (sentence: number, word: number) => Float32Array;
  predicates(queries: readonly PredicateQuery[]): PredicateScores[];
  /** Takes the sense of each of those predicates, or nothing to pass over one, and each sentence's least log-odds of a head. */
  arguments(senses: readonly (string | undefined)[], floors: readonly number[]): (ArgumentScores | undefined)[];
}

/** What an architecture gives the labeler. */
export interface Model {
  readonly labels: Labels;
  /** Its word vectors, if it has any, which the feature classifiers share. */
  readonly vectors?: WordVectors;
  /**
   * Reads a batch of sentences, none empty, and hands their scores to `use`. They last only while it runs, so calls
   * that overlap never see each other's. A sentence's scores do not depend on what shares its batch.
   */
  read<T>(sentences: readonly (readonly string[])[], use: (scores: Scores) => T): Promise<T>;
  /** The WebAssembly memory in use. */
  memoryBytes(): number;
  dispose(): void;
}
