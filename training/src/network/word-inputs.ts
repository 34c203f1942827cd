import { NO_ROW } from "../../../src/base/hash.ts";
import type { Random } from "../../../src/base/random.ts";
import { DISTANCE_COUNT, distanceBucket } from "../../../src/model/network/shape.ts";
import { readAs, SPELLING_FEATURES } from "../../../src/syntax/spelling.ts";
import { type Batch, chanceOf } from "./batch.ts";
import { FIELDS, Field, type Instance, type Resources } from "./instances.ts";
import { wordsOf } from "./sentences.ts";

/** Multiples of the run's dropout rate: how often a word loses its whole vector, or its whole spelling. */
const VECTOR_DROPOUT = 0.4;
const SPELLING_DROPOUT = 0.6;
/** A word seen n times loses its own row with probability RARITY / (RARITY + n), so that rare words train what unseen ones will use. */
const RARITY = 2;
/**
 * What a verb's tag weighs. On word vectors, a network in doubt takes a verb for a noun three times as often as the
 * reverse, which can cost a whole frame. On a pretrained encoder it needs no such lean, which its students would inherit.
 */
const VERB_WEIGHT = 3;

export interface Noise {
  random: Random;
  dropout: number;
}

/** Adds what the encoder reads. */
export function addWordInputs(
  batch: Batch,
  instances: Instance[],
  { shape, vectorsOf, learnedTable, adapters }: Resources,
  noise?: Noise,
): void {
  const chance = chanceOf(noise?.random);
  const rate = noise?.dropout ?? 0;
  const B = instances.length;
  const T = instances[0].length;
  const width = shape.vectorWidth;
  batch.rows.words = T * B;
  batch.integers("sizes.words", 2).set([T, B]);
  const sentences = batch.integers("wordSentence", T * B);
  const spellings = batch.lookup("spellings", T * B, SPELLING_FEATURES);
  const offsets = batch.lookup("offsets", T * B, 1);
  const embedded = batch.floats("vectors", T * B, adapters ? 0 : width);
  const pool = adapters?.feed(batch, instances);
  const distances = batch.floats("distances", T, DISTANCE_COUNT, T);
  for (let t = 0; t < T; t++) {
    for (let head = 0; head < T; head++) distances[(t * DISTANCE_COUNT + distanceBucket(head - t)) * T + head] = 1;
  }
  instances.forEach(({ sentence, spellingRows, counts }, b) => {
    const write = pool?.[b] ?? vectorsOf(wordsOf(sentence));
    for (let t = 0, word = b; t < T; t++, word += B) {
      sentences[word] = b;
      if (!chance(VECTOR_DROPOUT * rate)) {
        write(t, embedded, word * width);
        // Row 0, of unknown words, stays zero.
        offsets[word] = learnedTable?.rowOf(readAs(sentence.tokens[t].text)) || NO_ROW;
      }
      if (chance(SPELLING_DROPOUT * rate)) continue;
      spellings.set(
        spellingRows.subarray(t * SPELLING_FEATURES, (t + 1) * SPELLING_FEATURES),
        word * SPELLING_FEATURES,
      );
      if (chance(RARITY / (RARITY + counts[t]))) spellings[word * SPELLING_FEATURES] = NO_ROW;
    }
  });
}

/** Adds the targets for tags, lemmas, trees and predicates. */
export function addWordTargets(batch: Batch, instances: Instance[], { shape }: Resources): void {
  const B = instances.length;
  const T = instances[0].length;
  const tags = batch.target("tag", T * B, shape.tags.length);
  const weights = shape.tags.map((tag) => (!shape.mix && /^(VERB|AUX) /.test(tag) ? VERB_WEIGHT : 1));
  const lemmas = batch.target("lemma", T * B, shape.lemmaRules.length);
  const isPredicate = batch.target("isPredicate", T * B, 2);
  const arcs = batch.target("arc", T * B, T);
  const relations = batch.target("relation", T * B, shape.relations.length);
  const heads = batch.integers("head", T * B);
  instances.forEach(({ sentence: { tokens, frames, partial }, gold }, b) => {
    const predicates = new Set(frames?.flatMap((frame) => (partial && frame.example ? [] : frame.predicate)));
    for (let t = 0, word = b; t < T; t++, word += B) {
      const { soft } = tokens[t];
      if (frames && (!partial || predicates.has(t))) {
        const probability = soft?.predicate ?? Number(predicates.has(t));
        isPredicate.mark(word, 0, 1 - probability);
        isPredicate.mark(word, 1, probability);
      }
      if (!gold) continue;
      heads[word] = gold[t * FIELDS + Field.Head] * B + b;
      const tag = gold[t * FIELDS + Field.Tag];
      tags.mark(word, tag, weights[tag]);
      lemmas.mark(word, gold[t * FIELDS + Field.Lemma]);
      arcs.mark(word, gold[t * FIELDS + Field.Head]);
      relations.mark(word, gold[t * FIELDS + Field.Relation]);
      if (!soft) continue;
      for (const [name, p] of soft.tag ?? []) {
        const label = shape.tags.indexOf(name);
        tags.spread(word, label, p * weights[label]);
      }
      for (const [head, p] of soft.head ?? []) arcs.spread(word, head, p);
      for (const [relation, p] of soft.relation ?? []) relations.spread(word, shape.relations.indexOf(relation), p);
    }
  });
}
