import CRC32 from "crc-32";
import { SrlError } from "../base/errors.ts";
import type { Cue } from "./cues.ts";
import type { Example } from "./examples.ts";
import { requireVersion, STEP_VERSION, type Versioned } from "./version.ts";

// Every list below keeps its first entries in an order that does not depend on the corpus. So a summary stays
// small, and merging gives the same result however the corpus was cut and in whatever order the pieces come.
export const MAX_SEEDS = 2500;
export const MAX_PAIRS = 20_000;
export const MAX_POSITIONS = 12;
export const MAX_GOLD_ROLES = 64;
export const SAMPLE_SIZE = 40;
export const EXAMPLES_PER_SEED = 2;

/** One argument of a sample. `rank` is a hash of its sentence and place, so the lowest ranks are a random sample. */
export type Sampled = [rank: number, relation: string, marker: string, tag: string, word: string];

export interface Seed {
  name: string;
  count: number;
  positions: [name: string, count: number][];
  sample: Sampled[];
  examples: [rank: number, example: Example][];
  /** The role that a guide gives it. */
  cue?: Cue;
  /** How many of its arguments have each of the corpus's own roles. Only the report's scores read it. */
  gold?: [role: string, count: number][];
}

/** What clustering needs to know of one verb, or, where `verb` is empty, of all verbs together. */
export interface Summary extends Versioned {
  verb: string;
  frames: number;
  arguments: number;
  seeds: Seed[];
  /** How many frames hold both of two seeds, which are indices with the later first. */
  pairs: [later: number, earlier: number, frames: number][];
}

/** By code unit: a locale's order would differ between hosts. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : Number(a > b));

const quotedLength = (name: string): number => name.lastIndexOf("”") - name.indexOf("“");

/** By the length of the word that a name quotes. Short words are the frequent ones, so a full summary drops rare seeds. */
const compareNames = (a: string, b: string): number => quotedLength(a) - quotedLength(b) || compareText(a, b);

/** The `limit` entries of lowest rank. */
export function lowestRanked<T extends [number, ...unknown[]]>(entries: T[], limit: number): T[] {
  const inOrder = (a: T, b: T): number => a[0] - b[0] || compareText(JSON.stringify(a), JSON.stringify(b));
  return entries.sort(inOrder).slice(0, limit);
}

export function addCounts(entries: Iterable<readonly [string, number]>): [string, number][] {
  const counts = new Map<string, number>();
  for (const [name, count] of entries) counts.set(name, (counts.get(name) ?? 0) + count);
  return [...counts].sort(([a], [b]) => compareNames(a, b));
}

/** Puts seeds and pairs, which name their seeds and may repeat, into a summary's order and within its bounds. */
export function arrange(
  seeds: Seed[],
  pairs: Iterable<readonly [string, string, number]>,
): Pick<Summary, "seeds" | "pairs"> {
  const kept = seeds.sort((a, b) => compareNames(a.name, b.name)).slice(0, MAX_SEEDS);
  const indices = new Map(kept.map(({ name }, index) => [name, index]));
  const counts = new Map<number, number>();
  for (const [first, second, frames] of pairs) {
    const [a, b] = [indices.get(first), indices.get(second)];
    if (a === undefined || b === undefined) continue;
    const key = Math.max(a, b) * MAX_SEEDS + Math.min(a, b);
    counts.set(key, (counts.get(key) ?? 0) + frames);
  }
  const sorted = [...counts].sort(([a], [b]) => a - b).slice(0, MAX_PAIRS);
  return { seeds: kept, pairs: sorted.map(([key, frames]) => [Math.floor(key / MAX_SEEDS), key % MAX_SEEDS, frames]) };
}

const mergeSeeds = (a: Seed, b: Seed): Seed => ({
  name: a.name,
  count: a.count + b.count,
  positions: addCounts([...a.positions, ...b.positions]).slice(0, MAX_POSITIONS),
  sample: lowestRanked([...a.sample, ...b.sample], SAMPLE_SIZE),
  examples: lowestRanked([...a.examples, ...b.examples], EXAMPLES_PER_SEED),
  ...(a.cue && { cue: a.cue }),
  ...((a.gold ?? b.gold) && { gold: addCounts([...(a.gold ?? []), ...(b.gold ?? [])]).slice(0, MAX_GOLD_ROLES) }),
});

/**
 * Joins two summaries of the same verb, or two pooled ones. It is associative and commutative.
 * @example
 * const pooled = analyses.map((analysis) => analysis.pooled).reduce(mergeSummaries);
 */
export function mergeSummaries(a: Summary, b: Summary): Summary {
  requireVersion(a, b);
  if (a.verb !== b.verb) throw new Error("only summaries of one verb can be merged");
  const seeds = new Map(a.seeds.map((seed) => [seed.name, seed]));
  for (const seed of b.seeds) {
    const other = seeds.get(seed.name);
    seeds.set(seed.name, other ? mergeSeeds(other, seed) : seed);
  }
  const pairs = [a, b].flatMap((summary) =>
    summary.pairs.map(([i, j, frames]) => [summary.seeds[i].name, summary.seeds[j].name, frames] as const),
  );
  return {
    version: STEP_VERSION,
    verb: a.verb,
    frames: a.frames + b.frames,
    arguments: a.arguments + b.arguments,
    ...arrange([...seeds.values()], pairs),
  };
}

/** Which of `parts` buckets a verb falls in, the same on every host. */
export const partOf = (verb: string, parts: number): number => (CRC32.str(verb) >>> 0) % parts;

/** Refuses a corpus whose pooled summary shows nothing to cluster. */
export function requireVerbs(pooled: Summary | undefined): asserts pooled is Summary {
  if (!pooled?.frames) throw new SrlError("no_verbs", "the corpus has no verbs, so there are no roles to induce");
  if (pooled.arguments === 0) {
    const remedy = "where a corpus marks predicates alone, `srl induce --identify` finds their arguments";
    throw new SrlError("no_arguments", `no verb in the corpus has an argument; ${remedy}`);
  }
}
