import type { Example } from "./examples.ts";
import { tally } from "./names.ts";
import { addCounts, type Seed } from "./summary.ts";
import type { Versioned } from "./version.ts";

const HEADS = 8;
const POSITIONS = 5;
const EXAMPLES = 3;

export interface InducedRole {
  cluster: number;
  /** Its positions and commonest words, or the name that a guide gave it. No two roles of a verb share one. */
  name: string;
  /** Whether it is a role of the whole corpus, which has this name under every verb. Missing in version 1. */
  modifier?: boolean;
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

/** Describes the role that `members` make up, among a verb's `total` arguments. */
export function describeRole(
  role: Pick<InducedRole, "cluster" | "name" | "modifier" | "count">,
  members: Seed[],
  total: number,
): InducedRole {
  const seeds = members.toSorted((a, b) => b.count - a.count);
  // One example of each seed before a second of any, to show the role's range.
  const examples = [0, 1].flatMap((turn) => seeds.flatMap((seed) => seed.examples[turn]?.[1] ?? []));
  return {
    ...role,
    share: Math.round((1e4 * role.count) / total) / 1e4,
    heads: tally(seeds, ([, , , , word]) => word)
      .slice(0, HEADS)
      .map(([word]) => word),
    positions: mostFrequent(
      seeds.flatMap((seed) => seed.positions),
      POSITIONS,
    ).map(([position, n]) => ({ position, count: n })),
    examples: [...new Map(examples.map((example) => [example.text, example])).values()].slice(0, EXAMPLES),
  };
}
