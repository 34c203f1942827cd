import { MAX_SENTENCE_WORDS } from "../../base/limits.ts";
import type { Lexicon, SenseMatch } from "../../lexicon/lexicon.ts";
import type { Tree } from "../../syntax/tree.ts";
import type { Encoder } from "./encoder.ts";
import { type BiLstm, from, type Kernels, type Layer, type Rows, rowStart, type Table } from "./kernels.ts";
import { PAIR_FEATURES, type TreeSource, writePairRows } from "./pair-features.ts";
import { SenseFeatures } from "./sense-features.ts";
import {
  BOUNDARY_COUNT,
  columnOffsets,
  type NetworkShape,
  pairColumns,
  predicateColumns,
  totalWidth,
  upperColumns,
} from "./shape.ts";

/** What the role layers say of every word, for one predicate. */
export interface WordScores {
  /** The log-odds that the word heads an argument. */
  heads: number[];
  /** Unnormalised log-probabilities of each `Boundary`, at `word * BOUNDARY_COUNT + boundary`. */
  boundaries: number[];
}

const rowOf = (rows: Rows, row: number): Rows => ({ address: rows.address + row * rows.stride, stride: rows.stride });

/**
 * Scores predicates, senses and arguments for the sentence that the encoder holds.
 * Call `setPredicate`, then `senseScores`, then `readSentence`, then `roleScores`.
 */
export class RoleLayers {
  readonly #kernels: Kernels;
  readonly #encoder: Encoder;
  readonly #shape: NetworkShape;
  readonly #lexicon: Lexicon;
  readonly #features: SenseFeatures;
  readonly #upper: Record<keyof ReturnType<typeof upperColumns>, number>;
  readonly #tables: Record<"sense" | "pair", Table>;
  readonly #layers: Record<"predicate" | "senseRoles" | "boundaries" | "roles", Layer>;
  readonly #readers: BiLstm[];
  readonly #rows: Record<"own" | "sense" | "senseRoles" | "pairs" | "boundaries" | "roles", Rows>;
  readonly #pairRows = new Int32Array(MAX_SENTENCE_WORDS * PAIR_FEATURES);
  #predicate = 0;
  #types: [role: number, type: number][] = [];

  constructor(kernels: Kernels, encoder: Encoder, shape: NetworkShape, lexicon: Lexicon) {
    this.#kernels = kernels;
    this.#encoder = encoder;
    this.#shape = shape;
    this.#lexicon = lexicon;
    this.#features = new SenseFeatures(shape, lexicon);
    this.#upper = columnOffsets(upperColumns(shape));
    const firstRole = columnOffsets(pairColumns(shape)).role;
    this.#tables = { sense: kernels.table("sense"), pair: kernels.table("pair") };
    this.#layers = {
      predicate: kernels.layer("predicate"),
      senseRoles: kernels.layer("senseRoles"),
      // Few words can be heads, so the outputs for roles are computed apart and for those alone.
      boundaries: kernels.layer("pairOutput", 0, firstRole),
      roles: kernels.layer("pairOutput", firstRole),
    };
    this.#readers = Array.from({ length: shape.roleLayers }, (_, layer) => kernels.bilstmLayer(`roles${layer}`));
    this.#rows = {
      own: kernels.rows(totalWidth(predicateColumns(shape)), 1),
      sense: kernels.rows(shape.senseWidth, 1),
      senseRoles: kernels.rows(shape.pairWidth, 1),
      pairs: kernels.rows(shape.pairWidth),
      boundaries: kernels.rows(firstRole),
      roles: kernels.rows(totalWidth(pairColumns(shape)) - firstRole, 1),
    };
  }

  /** The log-odds that the word is a predicate. */
  predicateScore(word: number): number {
    const at = rowStart(this.#encoder.upper, word) + this.#upper.isPredicate;
    return this.#kernels.floats[at + 1] - this.#kernels.floats[at];
  }

  setPredicate(predicate: number): void {
    this.#predicate = predicate;
    this.#kernels.linear(this.#rows.own, rowOf(this.#encoder.states, predicate), 1, this.#layers.predicate);
  }

  /** Unnormalised log-probabilities. */
  senseScores(tree: Tree, matches: readonly SenseMatch[]): number[] {
    const { floats } = this.#kernels;
    const { senseWidth, pairWidth } = this.#shape;
    const sum = rowStart(this.#rows.sense, 0);
    const own = rowStart(this.#rows.own, 0) + 2 * pairWidth;
    this.#sumSenseRows(this.#features.ofClause(tree, this.#predicate));
    const query: number[] = [];
    for (let i = 0; i < senseWidth; i++) query.push(floats[own + i] + floats[sum + i]);
    return matches.map((match) => {
      this.#sumSenseRows(this.#features.ofMatch(tree, this.#predicate, match));
      let score = 0;
      for (let i = 0; i < senseWidth; i++) score += query[i] * floats[sum + i];
      return score;
    });
  }

  /** Reads the sentence again with the predicate and its sense in view. */
  readSentence(tree: Tree, source: TreeSource, sense: string): WordScores {
    const kernels = this.#kernels;
    const { floats } = kernels;
    const { own, senseRoles, pairs, boundaries } = this.#rows;
    const { pairWidth, pairRows } = this.#shape;
    const count = tree.words.length;
    this.#types = this.#features.roleTypes(sense);
    this.#sumSenseRows(this.#features.ofSense(this.#lexicon.indexOf(sense)));
    kernels.linear(senseRoles, this.#rows.sense, 1, this.#layers.senseRoles);
    for (let i = 0, to = rowStart(own, 0), at = rowStart(senseRoles, 0); i < pairWidth; i++)
      floats[to + i] += floats[at + i];

    writePairRows(tree, source, this.#predicate, pairRows, this.#pairRows, 0, PAIR_FEATURES);
    kernels.sumRows(pairs, this.#pairRows.subarray(0, count * PAIR_FEATURES), count, PAIR_FEATURES, this.#tables.pair);
    const words = from(this.#encoder.upper, this.#upper.argument);
    kernels.call.joinPairs(pairs.address, words.address, words.stride, own.address, count, pairWidth);
    for (const reader of this.#readers) kernels.bilstm(pairs, pairs, count, reader);
    kernels.linear(boundaries, pairs, count, this.#layers.boundaries);

    const scores: WordScores = { heads: [], boundaries: [] };
    for (let word = 0; word < count; word++) {
      const at = rowStart(boundaries, word);
      for (let i = 0; i < BOUNDARY_COUNT; i++) scores.boundaries.push(floats[at + i]);
      scores.heads.push(floats[at + BOUNDARY_COUNT + 1] - floats[at + BOUNDARY_COUNT]);
    }
    return scores;
  }

  /** Unnormalised log-probabilities of the word's role, were it an argument. A view that the next call overwrites. */
  roleScores(word: number): Float32Array {
    const { floats } = this.#kernels;
    const start = rowStart(this.#rows.roles, 0);
    const types = start + this.#shape.roles.length;
    this.#kernels.linear(this.#rows.roles, rowOf(this.#rows.pairs, word), 1, this.#layers.roles);
    for (const pair of this.#types) floats[start + pair[0]] += floats[types + pair[1]];
    return floats.subarray(start, types);
  }

  #sumSenseRows(rows: number[]): void {
    this.#kernels.sumRows(this.#rows.sense, rows, 1, rows.length, this.#tables.sense);
  }
}
