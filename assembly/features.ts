// The feature extractor and scorer of the four classifiers. Training runs the same extractor.
import { MAX_CLASSES, ModelField } from "../src/roles/classifiers/layout";
import { MAX_SENTENCE_WORDS } from "../src/base/limits";
import { SENSE, setCandidate } from "./features/atoms";
import { field, HASHES, predict as predictWith, VECTOR_FEATURES } from "./features/model";
import { WORDS } from "./features/sentence";

export { setCandidate, setPredicate, setSense } from "./features/atoms";
export { hashFeatures, listVectors } from "./features/model";
export { indexTree } from "./features/sentence";

export const words = WORDS;
export const sense = SENSE;
export const hashes = HASHES;
export const vectorFeatures = VECTOR_FEATURES;
/** Pairs of a word and how many of the first roles are wanted for it. */
export const candidates = memory.data(MAX_SENTENCE_WORDS * 8, 16);
export const probabilities = memory.data(MAX_SENTENCE_WORDS * (MAX_CLASSES + 1) * 4, 16);

let width = 0;
let vectors: usize = 0;

/** Memory that is never freed, with room for the loads of a row or a bucket to run past its end. */
export function allocate(bytes: usize): usize {
  return heap.alloc(bytes + MAX_CLASSES);
}

/** Returns where the host writes each word's 8-bit vector, `paddedWidth` (a multiple of 16) bytes apart. */
export function reserveVectors(paddedWidth: i32): usize {
  width = paddedWidth;
  vectors = allocate((MAX_SENTENCE_WORDS + 1) * width);
  return vectors;
}

/** Turns 8-bit sizes into `count + 1` starts. */
export function runningSums(sizes: usize, count: i32): usize {
  const starts = allocate((count + 1) * 4);
  for (let i = 0, sum = 0; i < count; i++) store<i32>(starts + (i << 2), (sum += load<u8>(sizes + i)), 4);
  return starts;
}

/** Scores the atoms as they stand, and writes from `probabilities[at]` on. */
export function predict(model: usize, at: i32): void {
  predictWith(model, field(model, ModelField.Classes), vectors, width, probabilities + (at << 2));
}

/** Writes every candidate's identification, then a row of `roles` classifications for each. */
export function predictArguments(identifier: usize, classifier: usize, roles: i32, count: i32): void {
  for (let i = 0; i < count; i++) {
    setCandidate(field(candidates, 2 * i));
    predict(identifier, i);
    predictWith(classifier, field(candidates, 2 * i + 1), vectors, width, probabilities + ((count + i * roles) << 2));
  }
}
