// The feature extractor and scorer of the four classifiers. Training runs the same extractor.
import { Field, MAX_CLASSES } from "../src/roles/classifiers/layout";
import { MAX_SENTENCE_WORDS } from "../src/limits";
import { SENSE, setCandidate } from "./features/atoms";
import { HASHES, predict as predictWith, VECTOR_FEATURES } from "./features/model";
import { get, indexTree, WORDS } from "./features/sentence";
import { dot } from "./shared/f32";

export { setCandidate, setPredicate, setSense } from "./features/atoms";
export { hashFeatures, listVectors } from "./features/model";

export const words = WORDS;
export const sense = SENSE;
export const hashes = HASHES;
export const vectorFeatures = VECTOR_FEATURES;
export const candidates = memory.data(MAX_SENTENCE_WORDS * 4, 16);
export const probabilities = memory.data(MAX_SENTENCE_WORDS * (MAX_CLASSES + 1) * 4, 16);

let width = 0;
let rawVectors: usize = 0;
let unitVectors: usize = 0;

/** Memory that is never freed, with room for a SIMD load to run past its end. */
export function allocate(bytes: usize): usize {
  return heap.alloc(bytes + 16);
}

/** Returns where the host writes each word's 8-bit vector, `paddedWidth` (a multiple of 8) bytes apart. */
export function reserveVectors(paddedWidth: i32): usize {
  width = paddedWidth;
  unitVectors = allocate((MAX_SENTENCE_WORDS + 1) * width * 4);
  rawVectors = allocate((MAX_SENTENCE_WORDS + 1) * width);
  return rawVectors;
}

/** Turns 8-bit sizes into `count + 1` starts. */
export function runningSums(sizes: usize, count: i32): usize {
  const starts = allocate((count + 1) * 4);
  for (let i = 0, sum = 0; i < count; i++) store<i32>(starts + (i << 2), (sum += load<u8>(sizes + i)), 4);
  return starts;
}

function scaleRow(values: usize, scale: f32, out: usize): void {
  for (let i = 0; i < width; i += 4) {
    const floats = f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(v128.load8x8_s(values + i)));
    v128.store(out + (i << 2), f32x4.mul(floats, f32x4.splat(scale)));
  }
}

/** Turns 8-bit rows of the vectors' width into floats. */
export function dequantize(values: usize, scales: usize, rows: i32): usize {
  const out = allocate(rows * width * 4);
  for (let row = 0; row < rows; row++) scaleRow(values + row * width, load<f32>(scales + row * 4), out + row * width * 4);
  return out;
}

function normalise(raw: usize, unit: usize): void {
  scaleRow(raw, 1, unit);
  scaleRow(raw, 1 / sqrt<f32>(max<f32>(dot(unit, unit, width), 1)), unit);
}

/** Reads the words and vectors that the host wrote. Returns false if the heads hold a cycle. */
export function setSentence(count: i32): bool {
  for (let word = 1; word <= count; word++) {
    if (get(word, Field.VectorRow)) normalise(rawVectors + word * width, unitVectors + word * width * 4);
  }
  return indexTree(count);
}

/** Scores the atoms as they stand, and writes from `probabilities[at]` on. */
export function predict(model: usize, at: i32): void {
  predictWith(model, unitVectors, width, probabilities + (at << 2));
}

/** Writes every candidate's identification, then a row of `roles` classifications for each. */
export function predictArguments(identifier: usize, classifier: usize, roles: i32, count: i32): void {
  for (let i = 0; i < count; i++) {
    setCandidate(load<i32>(candidates + (i << 2)));
    predict(identifier, i);
    predict(classifier, count + i * roles);
  }
}
