import { ARGUMENT_SIZE, type Arg2vecCard, PREDICATE_SIZE, writeArg2vec } from "../../../src/induction/arg2vec.ts";
import { dequantizeRows } from "../../../src/model/quantize.ts";
import type { WordVectors } from "../../../src/model/word-vectors.ts";
import { wasmModule } from "../../../src/runtime/node.ts";
import { findCentres, nearest, unit } from "./classes.ts";
import { Network, type Schedule } from "./network.ts";
import { RECORD, type TrainingSet } from "./training-set.ts";

const CLASSES = 8;
/** The classes are found among this many of the most frequent heads. */
const CLASSIFIED_HEADS = 3000;

export interface ModelOptions extends Schedule {
  card: Arg2vecCard;
  words: WordVectors;
  identifier: Map<string, number>;
}

/**
 * Sorts words into a few classes by their share of the argument vector, as heads of obliques: one preposition
 * serves several roles, and "in May" is told from "in Rome" only by its noun. Class 0 is for unknown words.
 */
function classifyWords(set: TrainingSet, words: WordVectors, matrix: Float32Array, seed: number) {
  const { dimension } = words;
  const rows = dequantizeRows(words);
  const vectors = Array.from(words.scales, (_, row) => {
    const vector = new Float32Array(ARGUMENT_SIZE);
    for (let i = 0; i < dimension; i++) {
      for (let j = 0; j < ARGUMENT_SIZE; j++) vector[j] += rows[row * dimension + i] * matrix[i * ARGUMENT_SIZE + j];
    }
    return unit(vector);
  });
  const oblique = set.features.indexOf("relation obl");
  const counts = new Int32Array(vectors.length);
  for (let at = 0; at < set.records.length; at += RECORD) {
    if (oblique < 0 || set.records[at + 1] === oblique) counts[set.records[at + RECORD - 1]]++;
  }
  const heads = [...counts.keys()]
    .filter((row) => row > 0 && counts[row] > 0)
    .sort((a, b) => counts[b] - counts[a])
    .slice(0, CLASSIFIED_HEADS);
  const centres = findCentres(
    heads.map((row) => ({ vector: vectors[row], weight: counts[row] })),
    CLASSES,
    seed,
  );
  const classes = Uint8Array.from(vectors, (vector, row) => (row === 0 ? 0 : 1 + nearest(centres, vector)));
  const nameOf = (wordClass: number): string => {
    const typical = heads.filter((row) => classes[row] === wordClass).slice(0, 2);
    return `${typical.map((row) => words.wordAt(row)).join(", ")}…`;
  };
  return { classes, classNames: ["rare words", ...centres.map((_, index) => nameOf(index + 1))] };
}

/** Trains arg2vec and gives its pack. */
export async function trainModel(set: TrainingSet, options: ModelOptions): Promise<Uint8Array> {
  const { card, words, identifier, seed } = options;
  const network = new Network(await wasmModule("arg2vec"), set, dequantizeRows(words), words.dimension);
  network.train(options);
  const { argument, predicates } = network.weights;
  return writeArg2vec({
    card,
    words,
    identifier,
    ...classifyWords(set, words, argument, seed),
    features: set.features,
    matrix: argument,
    predicates: set.predicates,
    predicateVectors: predicates.subarray(0, set.predicates.length * PREDICATE_SIZE),
  });
}
