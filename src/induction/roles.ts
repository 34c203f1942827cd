import type { Example } from "./examples.ts";
import { addCounts, type Seed } from "./summary.ts";
import type { Versioned } from "./version.ts";

const HEADS = 8;
const POSITIONS = 5;
const EXAMPLES = 3;

export interface InducedRole {
  cluster: number;
  /** The name of its largest seed cluster. Induction cannot know what a linguist would call it. */
  name: string;
  count: number;
  /** Of the verb's arguments, from 0 to 1. */
  share: number;
  /** Its most frequent head words, estimated from a sample. */
  heads: string[];
  positions: { position: string; count: number }[];
  examples: Example[];
}

export interface VerbRoles extends Versioned {
  verb: string;
  frames: number;
  arguments: number;
  /** The largest first. */
  roles: InducedRole[];
}

const mostFrequent = (counts: (readonly [string, number])[], limit: number): [string, number][] =>
  addCounts(counts)
    .sort(([, a], [, b]) => b - a)
    .slice(0, limit);

/** Describes the role that `members` make up. `count` may include seeds that the summary left out. */
export function describeRole(cluster: number, members: Seed[], count: number, total: number): InducedRole {
  const seeds = members.toSorted((a, b) => b.count - a.count);
  const heads = seeds.flatMap((seed) => seed.sample.map((head) => [head[4], seed.count / seed.sample.length] as const));
  // One example of each seed before a second of any, to show the role's range.
  const examples = [0, 1].flatMap((turn) => seeds.flatMap((seed) => seed.examples[turn]?.[1] ?? []));
  return {
    cluster,
    name: seeds[0].name,
    count,
    share: Math.round((1e4 * count) / total) / 1e4,
    heads: mostFrequent(heads, HEADS).map(([word]) => word),
    positions: mostFrequent(
      seeds.flatMap((seed) => seed.positions),
      POSITIONS,
    ).map(([position, n]) => ({ position, count: n })),
    examples: [...new Map(examples.map((example) => [example.text, example])).values()].slice(0, EXAMPLES),
  };
}
