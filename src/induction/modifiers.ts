import { Evidence, type Group, type SeedSpace, unite } from "./groups.ts";
import { modifierName } from "./names.ts";
import { isCore, isModifier, isOblique, markerOf, positionOf } from "./seed-kinds.ts";
import type { Seed, Summary } from "./summary.ts";
import { findTimeWords } from "./time-words.ts";
import { combine, unit, type Vectors } from "./vectors.ts";

/** The positions that are clustered pair by pair. Each rarer one then joins its nearest cluster. */
const MAX_CLUSTERED = 150;
/** What one merge may add to the spread, for each modifier in the corpus. */
const MAX_SPREAD = 0.0038;
/** A corpus with fewer modifiers has few roles to a verb anyway, and merges less. */
const ENOUGH = 20_000;
/** The share of the corpus's modifiers at which an unknown word is a role of its own. */
const MIN_UNKNOWN = 0.002;
const KIND_WEIGHT = 0.4;
/** A verb selects a position that fills this share of its frames, and this many times what chance would give. */
const SELECTED = { share: 0.015, lift: 1.5 };
/** The role of modifiers that are too rare, and too little known, to be placed. */
const OTHERS = "other modifiers";

/** How much uniting two groups adds to their members' squared distances from the centroid (Ward's criterion). */
function spread(a: Group, b: Group): number {
  let squares = 0;
  for (let i = 0; i < a.sum.length; i++) squares += (a.sum[i] / a.count - b.sum[i] / b.count) ** 2;
  return (squares * a.count * b.count) / (a.count + b.count);
}

/** Unites the cheapest pair until that costs more than `limit`. So frequent words stay apart and rare ones gather. */
function agglomerate(groups: Group[], limit: number, apart: (a: Group, b: Group) => boolean): Group[] {
  const open: (Group | undefined)[] = groups.slice(0, MAX_CLUSTERED);
  const costs = open.map((a, i) => Float64Array.from({ length: i }, (_, j) => spread(a as Group, groups[j])));
  for (;;) {
    let best = { i: -1, j: -1, cost: limit };
    for (const [i, row] of costs.entries()) {
      if (open[i]) for (let j = 0; j < i; j++) if (open[j] && row[j] < best.cost) best = { i, j, cost: row[j] };
    }
    const { i, j } = best;
    if (i < 0) break;
    if (apart(open[i] as Group, open[j] as Group)) {
      costs[i][j] = Infinity;
      continue;
    }
    const united = unite(open[j] as Group, open[i] as Group);
    [open[i], open[j]] = [undefined, united];
    for (const [k, other] of open.entries()) {
      if (other && k !== j) costs[Math.max(j, k)][Math.min(j, k)] = spread(united, other);
    }
  }
  const clusters = open.filter((group) => group !== undefined);
  for (const group of groups.slice(MAX_CLUSTERED)) {
    const spreads = clusters.map((cluster) => spread(cluster, group));
    const nearest = spreads.indexOf(Math.min(...spreads));
    clusters[nearest] = unite(clusters[nearest], group);
  }
  return clusters;
}

/** The roles that mean the same under every verb, found once from the whole corpus. */
export class Modifiers {
  readonly #frames: number;
  /** By the name of a pooled seed. */
  readonly #roles = new Map<string, string>();
  readonly #times = new Set<string>();
  /** How often each position is filled under all verbs, but for expressions of time. */
  readonly #counts = new Map<string, number>();

  /** `breadth` is 1 by default; a larger one gives fewer roles. */
  constructor(corpus: SeedSpace, frames: number, vectors: Vectors, breadth: number) {
    const { seeds } = corpus;
    const evidence = new Evidence(corpus);
    this.#frames = frames;
    const isTime = breadth > 0 ? findTimeWords(corpus, vectors) : () => false;
    const times: Seed[] = [];
    const byPosition = new Map<string, Group>();
    let total = 0;
    for (const [index, seed] of seeds.entries()) {
      if (isCore(seed)) continue;
      total += seed.count;
      const position = positionOf(seed);
      if (isTime(seed)) {
        times.push(seed);
        continue;
      }
      this.#counts.set(position, (this.#counts.get(position) ?? 0) + seed.count);
      if (seed.cue) continue;
      const cue = markerOf(seed) ? vectors.ofWord(markerOf(seed)) : unit(corpus.centroid(index));
      // Two more dimensions keep prepositions, subordinators and adverbs a little apart.
      const kind = [Number(isOblique(seed)), Number(seed.sample[0][1] === "advcl")].map((x) => KIND_WEIGHT * x);
      const group = {
        seeds: [index],
        count: seed.count,
        sum: combine([[seed.count, Float64Array.of(...cue, ...kind)]]),
      };
      const earlier = byPosition.get(position);
      byPosition.set(position, earlier ? unite(earlier, group) : group);
    }

    const groups = [...byPosition.values()].sort((a, b) => b.count - a.count);
    // The vectors of unknown words say nothing, so those are roles of their own, unless they are rare.
    const isKnown = (group: Group): boolean =>
      seeds[group.seeds[0]].sample.some(([, , marker, , word]) => vectors.knows(marker || word));
    const limit = MAX_SPREAD * breadth * total * Math.min(1, total / ENOUGH);
    const clusters = [
      ...agglomerate(groups.filter(isKnown), limit, (a, b) => evidence.apart(a, b)),
      ...groups.filter((group) => !isKnown(group) && group.count >= MIN_UNKNOWN * breadth * total),
    ].map((group) => group.seeds.map((seed) => seeds[seed]));

    for (const { name } of times) this.#times.add(name);

    const taken = new Set([OTHERS, ...seeds.flatMap(({ cue }) => cue?.role ?? [])]);
    const guided = guidedRoleOf(times);
    const unguided = times.filter(({ cue }) => !cue || cue.weak);
    if (guided !== undefined) for (const { name } of times) this.#roles.set(name, guided);
    else clusters.unshift(unguided);
    for (const members of clusters.filter(({ length }) => length > 0)) {
      const role = modifierName(members, taken, members === unguided);
      taken.add(role);
      for (const { name } of members) this.#roles.set(name, role);
    }
  }

  /** The name of the role that each of a verb's seeds has in the whole corpus, or `undefined` for the verb's own. */
  rolesOf({ seeds, frames }: Summary): (string | undefined)[] {
    const counts = new Map<string, number>();
    for (const seed of seeds) {
      if (this.#times.has(seed.name)) continue;
      counts.set(positionOf(seed), (counts.get(positionOf(seed)) ?? 0) + seed.count);
    }
    /** Whether the verb takes the position often, and much more often than verbs at large do. */
    const selects = (position: string): boolean => {
      const count = counts.get(position) as number;
      const expected = ((this.#counts.get(position) ?? 0) * frames) / this.#frames;
      return count >= SELECTED.share * frames && count + 1 >= SELECTED.lift * (expected + 1);
    };
    return seeds.map((seed) => {
      const { name, cue } = seed;
      if (isCore(seed)) return undefined;
      if (cue && !cue.weak) return cue.role;
      if (this.#times.has(name)) return this.#roles.get(name);
      if (!isModifier(seed) && selects(positionOf(seed))) return undefined;
      return cue?.role ?? this.#roles.get(name) ?? OTHERS;
    });
  }
}

/** The guide's role that holds most of the seeds' arguments, if one does. */
function guidedRoleOf(seeds: readonly Seed[]): string | undefined {
  const counts = new Map<string, number>();
  for (const { cue, count } of seeds) if (cue && !cue.weak) counts.set(cue.role, (counts.get(cue.role) ?? 0) + count);
  const total = seeds.reduce((sum, { count }) => sum + count, 0);
  return [...counts].find(([, count]) => count > total / 2)?.[0];
}
