import { chunksOf } from "../../base/chunks.ts";
import { NO_ROW } from "../../base/hash.ts";
import { mapPacked } from "../../base/packed.ts";
import {
  type ArgumentScores,
  BOUNDARY_COUNT,
  type PredicateQuery,
  type PredicateScores,
  type Scores,
} from "../model.ts";
import type { Network } from "./definition.ts";
import { type Executor, MAX_ROWS } from "./executor.ts";
import { type Rows, rowStart } from "./kernels.ts";
import type { Node } from "./nodes.ts";
import { PAIR_FEATURES, writePairRows } from "./pair-features.ts";
import { MAX_SENSE_FEATURES, type SenseFeatures } from "./sense-features.ts";
import type { NetworkShape } from "./shape.ts";

export interface LoadedNetwork {
  shape: NetworkShape;
  network: Network;
  executor: Executor;
  features: SenseFeatures;
}

/** A predicate whose arguments are being scored. */
interface Reader {
  predicate: number;
  sense: string;
  scores: ArgumentScores;
}

const UNREAD = new Float32Array(0);

function writeSenseRows(target: Int32Array, row: number, rows: readonly number[]): void {
  const start = row * MAX_SENSE_FEATURES;
  for (let i = 0; i < MAX_SENSE_FEATURES; i++) target[start + i] = i < rows.length ? rows[i] : NO_ROW;
}

/** Asks the network about the batch of sentences that it has just been given. */
export class NetworkScores implements Scores {
  readonly #loaded: LoadedNetwork;
  readonly #floats: Float32Array;
  /** Each sentence's first row, and then the count of rows. */
  readonly #starts = [0];
  readonly #words: Record<"tag" | "lemma" | "isPredicate", Rows>;
  #queries: readonly PredicateQuery[] = [];

  constructor(loaded: LoadedNetwork, lengths: readonly number[]) {
    const { executor, network } = loaded;
    this.#loaded = loaded;
    this.#floats = executor.kernels.floats;
    for (const [i, length] of lengths.entries()) this.#starts.push(this.#starts[i] + length);
    this.#words = {
      tag: executor.rows(network.tag),
      lemma: executor.rows(network.lemma),
      isPredicate: executor.rows(network.isPredicate),
    };
  }

  tags(sentence: number, word: number): Float32Array {
    return this.#view(this.#words.tag, this.#starts[sentence] + word, this.#loaded.network.tag);
  }

  lemmaRules(sentence: number, word: number): Float32Array {
    return this.#view(this.#words.lemma, this.#starts[sentence] + word, this.#loaded.network.lemma);
  }

  isPredicate(sentence: number, word: number): number {
    return this.#logOdds(this.#words.isPredicate, this.#starts[sentence] + word);
  }

  arcs(sentence: number): Float32Array {
    const rows = this.#loaded.executor.rows(this.#loaded.network.arc);
    const count = this.#length(sentence);
    return this.#copy(rows, count, count, this.#starts[sentence]);
  }

  relations(heads: readonly (readonly number[] | undefined)[]): (sentence: number, word: number) => Float32Array {
    const { executor, network } = this.#loaded;
    const rows = executor.indices("head");
    heads.forEach((own, sentence) => {
      const start = this.#starts[sentence];
      for (let word = 0; word < this.#length(sentence); word++) rows[start + word] = start + (own?.[word] ?? word);
    });
    return (sentence, word) =>
      this.#view(executor.rows(network.relation), this.#starts[sentence] + word, network.relation);
  }

  predicates(queries: readonly PredicateQuery[]): PredicateScores[] {
    const { executor, network, features } = this.#loaded;
    this.#queries = queries;
    executor.setRows("predicates", queries.length);
    const [words, clauses] = [executor.indices("predicateWord"), executor.indices("clauses")];
    const candidates: { predicate: number; rows: number[] }[] = [];
    queries.forEach(({ sentence, word, tree, matches }, predicate) => {
      words[predicate] = this.#starts[sentence] + word;
      writeSenseRows(clauses, predicate, matches.length > 1 ? features.ofClause(tree, word) : []);
      if (matches.length < 2) return;
      for (const match of matches) candidates.push({ predicate, rows: features.ofMatch(tree, word, match) });
    });
    const factual = network.factual && executor.rows(network.factual);
    const scores = mapPacked(
      queries,
      (_, i): PredicateScores => ({ senses: [], factual: factual && this.#logOdds(factual, i) }),
    );
    for (const chunk of chunksOf(candidates, () => 1, MAX_ROWS)) {
      executor.setRows("candidates", chunk.length);
      const [owners, table] = [executor.indices("candidatePredicate"), executor.indices("candidates")];
      chunk.forEach(({ predicate, rows }, i) => {
        owners[i] = predicate;
        writeSenseRows(table, i, rows);
      });
      const senses = executor.rows(network.sense);
      for (let i = 0; i < chunk.length; i++) scores[chunk[i].predicate].senses.push(this.#floats[rowStart(senses, i)]);
    }
    return scores;
  }

  arguments(senses: readonly (string | undefined)[], floors: readonly number[]): (ArgumentScores | undefined)[] {
    const readers: Reader[] = [];
    const results = mapPacked(senses, (sense, predicate) => {
      if (sense === undefined) return undefined;
      const scores = { boundaries: UNREAD, heads: [] };
      readers.push({ predicate, sense, scores });
      return scores;
    });
    const lengthOf = ({ predicate }: Reader): number => this.#length(this.#queries[predicate].sentence);
    for (const chunk of chunksOf(readers, lengthOf, MAX_ROWS)) {
      this.#readPairs(chunk, this.#setPairs(chunk, mapPacked(chunk, lengthOf)), floors);
    }
    return results;
  }

  /** Returns the count of pairs. */
  #setPairs(readers: Reader[], lengths: number[]): number {
    const { executor, features, shape } = this.#loaded;
    executor.setRows("readers", readers.length);
    executor.setRows("pairs", lengths);
    const [owners, senses] = [executor.indices("readerPredicate"), executor.indices("senses")];
    const [pairWords, pairReaders] = [executor.indices("pairWord"), executor.indices("pairReader")];
    const table = executor.indices("pairs");
    let pair = 0;
    readers.forEach(({ predicate, sense }, reader) => {
      const { sentence, word, tree, source } = this.#queries[predicate];
      owners[reader] = predicate;
      writeSenseRows(senses, reader, features.ofName(sense));
      writePairRows(tree, source, word, shape.pairRows, table, pair * PAIR_FEATURES, PAIR_FEATURES);
      for (let i = 0; i < lengths[reader]; i++, pair++) {
        pairWords[pair] = this.#starts[sentence] + i;
        pairReaders[pair] = reader;
      }
    });
    return pair;
  }

  #readPairs(readers: Reader[], pairs: number, floors: readonly number[]): void {
    const { executor, network, features } = this.#loaded;
    const floats = this.#floats;
    const [boundaries, isHead] = [executor.rows(network.boundary), executor.rows(network.isHead)];
    const headPairs = executor.indices("headPair");
    const boundaryScores = this.#copy(boundaries, pairs, BOUNDARY_COUNT);
    let [pair, heads] = [0, 0];
    for (const { predicate, scores } of readers) {
      const { sentence, word: own } = this.#queries[predicate];
      const count = this.#length(sentence);
      scores.boundaries = boundaryScores.subarray(pair * BOUNDARY_COUNT, (pair + count) * BOUNDARY_COUNT);
      for (let word = 0; word < count; word++, pair++) {
        const logOdds = this.#logOdds(isHead, pair);
        if (logOdds <= floors[sentence] || word === own) continue;
        scores.heads.push({ word, logOdds, roles: UNREAD });
        headPairs[heads++] = pair;
      }
    }
    executor.setRows("heads", heads);
    const { width } = network.role;
    const roleScores = this.#copy(executor.rows(network.role), heads, width);
    const types = executor.rows(network.roleType);
    let row = 0;
    for (const { sense, scores } of readers) {
      const typed = features.roleTypes(sense);
      for (const head of scores.heads) {
        head.roles = roleScores.subarray(row * width, (row + 1) * width);
        const typesAt = rowStart(types, row++);
        for (const entry of typed) head.roles[entry[0]] += floats[typesAt + entry[1]];
      }
    }
  }

  /** `count` rows from `first` on, end to end, in memory that the kernels will not write over. */
  #copy(rows: Rows, count: number, width: number, first = 0): Float32Array {
    const floats = this.#floats;
    const copy = new Float32Array(count * width);
    for (let row = first, to = 0; row < first + count; row++) {
      for (let at = rowStart(rows, row), end = at + width; at < end; at++) copy[to++] = floats[at];
    }
    return copy;
  }

  #length(sentence: number): number {
    return this.#starts[sentence + 1] - this.#starts[sentence];
  }

  #view(rows: Rows, row: number, { width }: Node): Float32Array {
    const start = rowStart(rows, row);
    return this.#floats.subarray(start, start + width);
  }

  /** Of a pair of scores for no and yes. */
  #logOdds(rows: Rows, row: number): number {
    const at = rowStart(rows, row);
    return this.#floats[at + 1] - this.#floats[at];
  }
}
