import type { AnalysedSentence, Places } from "./instances.ts";
import { requireVersion, STEP_VERSION, type Versioned } from "./version.ts";

type Row = [sentence: number, predicate: number, head: number, verb: number, seed: number, word: string, at?: Places];

/** A shard's arguments in corpus order. Sentences count from the shard's first; other numbers for text index `names`. */
export interface ShardArguments extends Versioned {
  names: string[];
  rows: Row[];
  /** Missing in version 1, like the rows' places. */
  sentences?: [document: number, text: string, id?: string][];
}

/** Gathers a shard's arguments as they are found. */
export class ArgumentRows {
  readonly #names = new Map<string, number>();
  readonly #rows: Row[] = [];
  readonly #sentences: NonNullable<ShardArguments["sentences"]> = [];

  add({ document, text, id, frames }: AnalysedSentence): void {
    const sentence = this.#sentences.length;
    this.#sentences.push(id === undefined ? [this.#numberOf(document), text] : [this.#numberOf(document), text, id]);
    for (const { predicate, lemma, instances } of frames) {
      for (const { head, seed, word, at } of instances) {
        this.#rows.push([sentence, predicate, head, this.#numberOf(lemma), this.#numberOf(seed), word, at]);
      }
    }
  }

  finish(): ShardArguments {
    return { version: STEP_VERSION, names: [...this.#names.keys()], rows: this.#rows, sentences: this.#sentences };
  }

  #numberOf(name: string): number {
    return this.#names.get(name) ?? this.#names.set(name, this.#names.size).size - 1;
  }
}

/** The role that each of a verb's seed clusters became part of. */
export interface RoleTable extends Versioned {
  verb: string;
  clusters: [seed: string, cluster: number][];
  /** The role of the rare seeds that a full summary left out. */
  rest: number;
  /** The name of each role. Missing in version 1. */
  names?: string[];
}

/** A line of clusters.jsonl. Indices count from 0; `cluster` numbers a verb's roles from the largest. */
export interface Assignment {
  sentence: number;
  predicate: number;
  head: number;
  cluster: number;
  verb: string;
  word: string;
  /** The cluster's name. It and the fields below are missing from work that version 1's steps did. */
  role?: string;
  /** The whole argument as a reader sees it, and its place in `document`. */
  text?: string;
  document?: string;
  /** The id that a treebank gives the sentence. */
  id?: string;
  start?: number;
  end?: number;
}

/** The verbs whose tables `assignShard` needs. */
export const verbsOf = ({ names, rows }: ShardArguments): string[] => [...new Set(rows.map((row) => names[row[3]]))];

/**
 * A shard's lines of clusters.jsonl. `firstSentence` is the number of sentences in the shards before it.
 * Tables are not kept, and those of other verbs are skipped.
 * @example
 * const lines = await assignShard(analysis.arguments, 0, results.map((result) => result.table));
 */
export async function assignShard(
  shard: ShardArguments,
  firstSentence: number,
  tables: Iterable<RoleTable> | AsyncIterable<RoleTable>,
): Promise<string> {
  requireVersion(shard);
  const { names, rows, sentences } = shard;
  const waiting = new Map(verbsOf(shard).map((verb): [string, number[]] => [verb, []]));
  for (const [index, row] of rows.entries()) waiting.get(names[row[3]])?.push(index);
  const clusters = new Int32Array(rows.length);
  const roles = new Array<string | undefined>(rows.length);
  for await (const table of tables) {
    requireVersion(table);
    const indices = waiting.get(table.verb);
    if (indices === undefined) continue;
    waiting.delete(table.verb);
    const ofSeed = new Map(table.clusters);
    for (const index of indices) {
      clusters[index] = ofSeed.get(names[rows[index][4]]) ?? table.rest;
      roles[index] = table.names?.[clusters[index]];
    }
  }
  if (waiting.size > 0) throw new Error(`no role table was given for ${waiting.size} of the shard's verbs`);
  const lines = rows.map(([sentence, predicate, head, verb, , word, at], index) => {
    const assignment: Assignment = {
      sentence: firstSentence + sentence,
      predicate,
      head,
      cluster: clusters[index],
      verb: names[verb],
      word,
      role: roles[index],
    };
    if (sentences && at) {
      const [[document, text, id], [start, end, from, to]] = [sentences[sentence], at];
      Object.assign(assignment, { text: text.slice(from, to), document: names[document], id, start, end });
    }
    return `${JSON.stringify(assignment)}\n`;
  });
  return lines.join("");
}
