import type { Sampled, Seed, Summary } from "./summary.ts";
import { cosine, mean, type Vector } from "./vectors.ts";

/** What is known of a seed under all verbs counts as this many of one verb's own arguments. */
const POOL_WEIGHT = 5;
/** Two groups stay apart if more than this share of the smaller one's arguments meet the other in a frame. */
const MAX_SHARED_FRAMES = 0.2;

/** Seed clusters that have been merged. */
export interface Group {
  /** Indices into the summary's seeds. */
  seeds: number[];
  count: number;
  /** The centroid times `count`. */
  sum: Float64Array;
}

/** What clustering asks of two groups. */
export interface Metric {
  distance(a: Group, b: Group): number;
  /** Whether they share too many frames to be one role. */
  apart(a: Group, b: Group): boolean;
}

/** One minus the cosine of the centroids. Equation 7 prints the cosine itself, under which like clusters merge last. */
export const distance = (a: Group, b: Group): number => Math.max(0, 1 - cosine(a.sum, b.sum));

export const unite = (a: Group, b: Group): Group => ({
  seeds: [...a.seeds, ...b.seeds],
  count: a.count + b.count,
  sum: a.sum.map((value, i) => value + b.sum[i]),
});

/** A summary's seeds with their centroids, and how often they meet in a frame. */
export class SeedSpace {
  readonly seeds: readonly Seed[];
  readonly indices: ReadonlyMap<string, number>;
  readonly #vectorOf: (argument: Sampled) => Vector;
  readonly #centroids = new Map<number, Float64Array>();
  readonly #pairs = new Map<number, number>();

  constructor({ seeds, pairs }: Summary, vector: (argument: Sampled) => Vector) {
    this.seeds = seeds;
    this.indices = new Map(seeds.map(({ name }, index) => [name, index]));
    this.#vectorOf = vector;
    for (const [later, earlier, frames] of pairs) this.#pairs.set(later * seeds.length + earlier, frames);
  }

  seed(name: string): Seed | undefined {
    return this.seeds[this.indices.get(name) ?? -1];
  }

  centroid(seed: number): Float64Array {
    const known = this.#centroids.get(seed);
    if (known) return known;
    const centroid = mean(this.seeds[seed].sample.map(this.#vectorOf));
    this.#centroids.set(seed, centroid);
    return centroid;
  }

  /** The number of frames that hold both seeds. */
  together(a: number, b: number): number {
    return this.#pairs.get(Math.max(a, b) * this.seeds.length + Math.min(a, b)) ?? 0;
  }
}

/**
 * What is known of one verb's seeds. With `pooled`, each estimate leans on the same seed's under all verbs,
 * which matters less the more often the verb was seen.
 */
export class Evidence {
  readonly #own: SeedSpace;
  readonly #pooled?: SeedSpace;
  readonly #inPool: (number | undefined)[];

  constructor(own: SeedSpace, pooled?: SeedSpace) {
    this.#own = own;
    this.#pooled = pooled;
    this.#inPool = own.seeds.map(({ name }) => pooled?.indices.get(name));
  }

  /** A group for each of the seeds, the largest first. */
  groups(seeds: readonly number[]): Group[] {
    const groups = seeds.map((seed) => {
      const { count } = this.#own.seeds[seed];
      const shared = this.#inPool[seed];
      const own = this.#own.centroid(seed);
      const prior = shared === undefined ? own : (this.#pooled as SeedSpace).centroid(shared);
      const weight = count / (count + POOL_WEIGHT);
      return { seeds: [seed], count, sum: own.map((value, i) => count * (weight * value + (1 - weight) * prior[i])) };
    });
    return groups.sort((a, b) => b.count - a.count);
  }

  /** Role uniqueness (equation 6), softened so that one noisy frame does not forbid a merge. */
  apart(a: Group, b: Group): boolean {
    const pooled = this.#pooled;
    const [smaller, larger] = a.count < b.count ? [a, b] : [b, a];
    let met = 0;
    let expected = 0;
    for (const i of smaller.seeds) {
      for (const j of larger.seeds) {
        met += this.#own.together(i, j);
        const [x, y] = [this.#inPool[i], this.#inPool[j]];
        if (!pooled || x === undefined || y === undefined) continue;
        expected += (this.#own.seeds[i].count * pooled.together(x, y)) / pooled.seeds[x].count;
      }
    }
    const prior = pooled ? POOL_WEIGHT : 0;
    return (met + (prior * expected) / smaller.count) / (smaller.count + prior) > MAX_SHARED_FRAMES;
  }
}
