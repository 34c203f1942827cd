import type { ShardArguments } from "./analyse.ts";
import { requireVersion, type Versioned } from "./version.ts";

/** The role that each of a verb's seed clusters became part of. */
export interface RoleTable extends Versioned {
  verb: string;
  clusters: [seed: string, cluster: number][];
  /** The role of the rare seeds that a full summary left out. */
  rest: number;
}

/** A line of clusters.jsonl. Indices count from 0; `cluster` numbers a verb's roles from the largest. */
export interface Assignment {
  sentence: number;
  predicate: number;
  head: number;
  cluster: number;
  verb: string;
  word: string;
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
  const { names, rows } = shard;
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
      const [sentence, predicate, head, , seed, word] = rows[index];
      const cluster = clusters.get(names[seed]) ?? rest;
      const assignment: Assignment = { sentence: firstSentence + sentence, predicate, head, cluster, verb, word };
      lines[index] = `${JSON.stringify(assignment)}\n`;
    }
  }
  if (waiting.size > 0) throw new Error(`no role table was given for ${waiting.size} of the shard's verbs`);
  return lines.join("");
}
