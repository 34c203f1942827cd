import type { Arg2vec } from "./arg2vec.ts";
import { partOf, type Sampled, type Seed, type Summary } from "./summary.ts";

/** What stands for an argument: its arg2vec vector, its head's word2vec vector, or the head word itself. */
export type Representation = "arg2vec" | "word2vec" | "words";

/** What is known of a seed under all verbs counts as this many of one verb's own arguments. */
const POOL_WEIGHT = 5;
/** Two groups stay apart if more than this share of the smaller one's arguments meet the other in a frame. */
const MAX_SHARED_FRAMES = 0.1;
const WORD_BUCKETS = 512;

/** Seed clusters that have been merged. */
export interface Group {
  /** Indices into the summary's seeds. */
  seeds: number[];
  count: number;
  /** The centroid times `count`. */
  sum: Float64Array;
}

export function vectorOf(
  model: Arg2vec,
  representation: Representation,
  [, relation, marker, tag, word]: Sampled,
): Float32Array {
  if (representation === "arg2vec") return model.argumentVector({ relation, marker, tag, word });
  if (representation === "word2vec") return model.wordVector(word);
  const vector = new Float32Array(WORD_BUCKETS);
  vector[partOf(word, WORD_BUCKETS)] = 1;
  return vector;
}

/** One minus the cosine of the centroids. Equation 7 prints the cosine itself, under which like clusters merge last. */
export function distance(a: Group, b: Group): number {
  let [product, aSquared, bSquared] = [0, 0, 0];
  for (let i = 0; i < a.sum.length; i++) {
    product += a.sum[i] * b.sum[i];
    aSquared += a.sum[i] * a.sum[i];
    bSquared += b.sum[i] * b.sum[i];
  }
  return product === 0 ? 1 : 1 - product / Math.sqrt(aSquared * bSquared);
}

export const unite = (a: Group, b: Group): Group => ({
  seeds: [...a.seeds, ...b.seeds],
  count: a.count + b.count,
  sum: a.sum.map((value, i) => value + b.sum[i]),
});

/** A summary's seeds with their centroids, and how often they meet in a frame. */
export class SeedSpace {
  readonly seeds: readonly Seed[];
  readonly indices: ReadonlyMap<string, number>;
  readonly #vectorOf: (argument: Sampled) => Float32Array;
  readonly #centroids = new Map<number, Float64Array>();
  readonly #pairs = new Map<number, number>();

  constructor({ seeds, pairs }: Summary, vector: (argument: Sampled) => Float32Array) {
    this.seeds = seeds;
    this.indices = new Map(seeds.map(({ name }, index) => [name, index]));
    this.#vectorOf = vector;
    for (const [later, earlier, frames] of pairs) this.#pairs.set(later * seeds.length + earlier, frames);
  }

  centroid(seed: number): Float64Array {
    const known = this.#centroids.get(seed);
    if (known) return known;
    const vectors = this.seeds[seed].sample.map(this.#vectorOf);
    const centroid = new Float64Array(vectors[0].length);
    for (const vector of vectors) for (let i = 0; i < vector.length; i++) centroid[i] += vector[i] / vectors.length;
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

  /** A group for each seed, the largest first. */
  groups(): Group[] {
    const groups = this.#own.seeds.map(({ count }, seed) => {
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
