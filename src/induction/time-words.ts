// Expressions of time share no position and no word, so no distance between their vectors brings them together. But one
// chain of evidence in the trees does, and it needs no list of words: their nouns are those that can modify a verb with
// no preposition ("last week"); some prepositions take little else ("until"); and some adverbs and subordinators are
// used like those prepositions ("when", "recently").
import type { SeedSpace } from "./groups.ts";
import { isOblique, markerOf } from "./seed-kinds.ts";
import type { Seed } from "./summary.ts";
import { combine, cosine, unit, type Vector, type Vectors } from "./vectors.ts";

/** With fewer bare obliques, or fewer uses of a preposition, a corpus shows nothing. */
const MIN_BARE = 5;
const MIN_PREPOSITION = 3;
/** With fewer obliques, adverbs of place pass for those of time. */
const MIN_OBLIQUES = 5000;
/** A preposition weighs no more than this many uses, or "in" and "to" alone would set the direction. */
const MAX_WEIGHT = 5;
/** The cosine with the direction of time that each kind of word needs. */
const LIKENESS = { noun: 0.5, adverb: 0.42, subordinator: 0.38 };
/** How much of what a preposition takes must be time, for each of these to be time after it. */
const SHARE = { numbers: 0.05, nouns: 0.08, clauses: 0.25, anything: 0.55 };
/** A seed holds dates if this share of its heads are numbers. */
const NUMBERS = 0.3;

const total = (seeds: readonly Seed[]): number => seeds.reduce((sum, { count }) => sum + count, 0);

const holdsNumbers = ({ sample }: Seed): boolean =>
  sample.filter(([, , , tag]) => tag === "NUM" || tag === "CD").length > NUMBERS * sample.length;

/** The direction in which vectors go as their values grow. */
function axis(points: { weight: number; value: number; vector: Vector }[]): Vector {
  const weights = points.reduce((sum, { weight }) => sum + weight, 0);
  const middle = points.reduce((sum, { weight, value }) => sum + weight * value, 0) / weights;
  return unit(combine(points.map(({ weight, value, vector }) => [weight * (value - middle), vector])));
}

/** Of each preposition's arguments, the share in seeds that pass `test`. Rare prepositions are drawn towards none. */
const sharesOf = (byMarker: Map<string, Seed[]>, test: (seed: Seed) => boolean): Map<string, number> =>
  new Map(
    Array.from(byMarker, ([marker, seeds]) => [marker, total(seeds.filter(test)) / (total(seeds) + MIN_PREPOSITION)]),
  );

/** Gives a test of whether one of a corpus's pooled seeds is on that chain. */
export function findTimeWords(corpus: SeedSpace, vectors: Vectors): (seed: Seed) => boolean {
  const centroid = ({ name }: Seed): Vector => corpus.centroid(corpus.indices.get(name) as number);
  const obliques = corpus.seeds.filter(isOblique);
  const byMarker = new Map<string, Seed[]>();
  for (const seed of obliques) byMarker.set(markerOf(seed), [...(byMarker.get(markerOf(seed)) ?? []), seed]);
  const bare = byMarker.get("")?.reduce((a, b) => (b.count > a.count ? b : a));
  byMarker.delete("");
  if (!bare || bare.count < MIN_BARE || byMarker.size === 0) return () => false;

  const nouns = axis(
    obliques.map((seed) => ({ weight: seed.count, value: Number(seed === bare), vector: centroid(seed) })),
  );
  const holdsNouns = (seed: Seed): boolean => cosine(centroid(seed), nouns) > LIKENESS.noun;
  const nounShares = sharesOf(byMarker, holdsNouns);
  // Dates never stand bare, but they follow the same prepositions.
  const holdsDates = (seed: Seed): boolean =>
    (nounShares.get(markerOf(seed)) ?? 0) > SHARE.numbers && holdsNumbers(seed);
  const shares = sharesOf(byMarker, (seed) => holdsNouns(seed) || holdsDates(seed));

  const points = [...byMarker]
    .filter(([marker, seeds]) => total(seeds) >= MIN_PREPOSITION && vectors.knows(marker))
    .map(([marker, seeds]) => ({
      weight: Math.min(total(seeds), MAX_WEIGHT),
      value: shares.get(marker) as number,
      vector: vectors.ofWord(marker),
    }));
  const prepositions = points.length > 1 ? axis(points) : undefined;
  const subordinators = new Set(corpus.seeds.filter(({ sample }) => sample[0][1] === "advcl").map(markerOf));

  function signalsTime(word: string): boolean {
    if (!prepositions || !vectors.knows(word) || (shares.get(word) ?? 1) <= SHARE.clauses) return false;
    if (subordinators.has(word)) return cosine(vectors.ofWord(word), prepositions) > LIKENESS.subordinator;
    if (total(obliques) < MIN_OBLIQUES) return false;
    const adverbs = combine([prepositions, nouns].map((direction) => [1, direction]));
    return cosine(vectors.ofWord(word), adverbs) > LIKENESS.adverb;
  }

  return (seed) => {
    const [[, relation, marker, , word]] = seed.sample;
    if (relation !== "obl") return signalsTime(relation === "advmod" ? word : marker);
    if ((shares.get(marker) ?? 0) > SHARE.anything) return true;
    return holdsDates(seed) || ((nounShares.get(marker) ?? 1) > SHARE.nouns && holdsNouns(seed));
  };
}
