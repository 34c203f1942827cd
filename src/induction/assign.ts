import type { Span } from "../base/types.ts";
import type { Origin } from "./sentences.ts";
import { requireVersion, STEP_VERSION, type Versioned } from "./version.ts";

/** An argument's offsets in its document, and in its sentence's text. */
type Places = [start: number, end: number, from: number, to: number];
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
  #origin!: Origin;

  startSentence(origin: Origin): void {
    const { document, text, id } = origin;
    this.#origin = origin;
    this.#sentences.push(id === undefined ? [this.#numberOf(document), text] : [this.#numberOf(document), text, id]);
  }

  add(argument: Pick<Assignment, "predicate" | "head" | "verb" | "word"> & { seed: string; span: Span }): void {
    const { predicate, head, verb, seed, word, span } = argument;
    const { inText, inDocument } = this.#origin;
    const [first, last] = [span[0], span[1] - 1];
    const at: Places = [inDocument[first].start, inDocument[last].end, inText[first].start, inText[last].end];
    this.#rows.push([
      this.#sentences.length - 1,
      predicate,
      head,
      this.#numberOf(verb),
      this.#numberOf(seed),
      word,
      at,
    ]);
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
  const lines = new Array<string>(rows.length);
  for await (const table of tables) {
    requireVersion(table);
    const { verb, rest } = table;
    const indices = waiting.get(verb);
    if (indices === undefined) continue;
    waiting.delete(verb);
    const clusters = new Map(table.clusters);
    for (const index of indices) {
      const [sentence, predicate, head, , seed, word, at] = rows[index];
      const cluster = clusters.get(names[seed]) ?? rest;
      const assignment: Assignment = { sentence: firstSentence + sentence, predicate, head, cluster, verb, word };
      assignment.role = table.names?.[cluster];
      if (sentences && at) {
        const [[document, text, id], [start, end, from, to]] = [sentences[sentence], at];
        Object.assign(assignment, { text: text.slice(from, to), document: names[document], id, start, end });
      }
      lines[index] = `${JSON.stringify(assignment)}\n`;
    }
  }
  if (waiting.size > 0) throw new Error(`no role table was given for ${waiting.size} of the shard's verbs`);
  return lines.join("");
}
