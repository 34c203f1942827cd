import { NO_ROW } from "../../../src/base/hash.ts";
import type { Random } from "../../../src/base/random.ts";
import { DISTANCE_COUNT, distanceBucket, type NetworkShape } from "../../../src/model/network/shape.ts";
import type { WordVectors } from "../../../src/model/word-vectors.ts";
import { SPELLING_FEATURES } from "../../../src/syntax/spelling.ts";
import type { Values } from "../../../src/pretrained/session.ts";
import { addZeros, chanceOf, emptyLookup } from "./batch.ts";
import { FIELDS, Field, type Instance } from "./instances.ts";
import type { Lookup } from "./parameters.ts";

const VECTOR_DROPOUT = 0.1;
const SPELLING_DROPOUT = 0.15;
/** A word seen n times loses its own row with probability RARITY / (RARITY + n), so that rare words train what unseen ones will use. */
const RARITY = 2;

/** Adds the encoder's inputs and the targets for tags, lemmas, trees and predicates to `values`, and returns the spelling rows. */
export function addWordInputs(
  values: Record<string, Values>,
  instances: Instance[],
  shape: NetworkShape,
  vectors: WordVectors,
  random?: Random,
): Lookup {
  const chance = chanceOf(random);
  const B = instances.length;
  const T = instances[0].vectorRows.length;
  const spellings = emptyLookup(SPELLING_FEATURES, T, B);
  const embedded = addZeros(values, "vectors", T, B, shape.vectorWidth);
  const distances = addZeros(values, "distances", T, DISTANCE_COUNT, T);
  const tags = addZeros(values, "target.tag", T, B, shape.tags.length);
  const lemmas = addZeros(values, "target.lemma", T, B, shape.lemmaRules.length);
  const isPredicate = addZeros(values, "target.isPredicate", T, B, 2);
  const arcs = addZeros(values, "target.arc", B, T, T);
  const relations = addZeros(values, "target.relation", B, T, shape.relations.length);
  values.heads = values["target.arc"];
  for (let t = 0; t < T; t++) {
    for (let head = 0; head < T; head++) distances[(t * DISTANCE_COUNT + distanceBucket(head - t)) * T + head] = 1;
  }
  const mark = (target: Float32Array, row: number, width: number, label: number, weight = 1): void => {
    if (label >= 0) target[row * width + label] = weight;
  };

  instances.forEach(({ sentence, vectorRows, spellingRows, counts, gold }, b) => {
    const predicates = new Set(sentence.frames?.map((frame) => frame.predicate));
    for (let t = 0; t < T; t++) {
      const word = t * B + b;
      if (!chance(VECTOR_DROPOUT)) {
        const { dimension, values: numbers } = vectors;
        const scale = vectors.scales[vectorRows[t]];
        for (let i = 0, from = vectorRows[t] * dimension; i < dimension; i++)
          embedded[word * dimension + i] = numbers[from + i] * scale;
      }
      if (!chance(SPELLING_DROPOUT)) {
        spellings.rows.set(
          spellingRows.subarray(t * SPELLING_FEATURES, (t + 1) * SPELLING_FEATURES),
          word * SPELLING_FEATURES,
        );
        if (chance(RARITY / (RARITY + counts[t]))) spellings.rows[word * SPELLING_FEATURES] = NO_ROW;
      }
      if (sentence.frames && !sentence.partial) mark(isPredicate, word, 2, Number(predicates.has(t)));
      if (!gold) continue;
      mark(tags, word, shape.tags.length, gold[t * FIELDS + Field.Tag]);
      mark(lemmas, word, shape.lemmaRules.length, gold[t * FIELDS + Field.Lemma], 0.5);
      mark(arcs, b * T + t, T, gold[t * FIELDS + Field.Head]);
      mark(relations, b * T + t, shape.relations.length, gold[t * FIELDS + Field.Relation]);
    }
  });
  return spellings;
}
