// Turns atoms into hashed features, and scores them with a quantised linear model.
import {
  Atom, Field, MAX_CLASSES, MAX_SET_SIZE, MAX_TEMPLATES, ModelField, Relation, TemplateField,
} from "../../src/roles/classifiers/layout";
import { frames, memberOf, sourceOf, valueOf } from "./atoms";
import { get, mix, relationOf } from "./sentence";

export const HASHES = memory.data(MAX_TEMPLATES * MAX_SET_SIZE * 4, 16);
/** Pairs of a block of vector weights and the word whose vector it weighs. */
export const VECTOR_FEATURES = memory.data(MAX_TEMPLATES * MAX_SET_SIZE * 8, 16);
const SUMS = memory.data(MAX_CLASSES * 2, 16);
/** The size of each row that was found. */
const SIZES = memory.data(MAX_TEMPLATES * MAX_SET_SIZE * 4, 16);
const TEMPLATE_BYTES = TemplateField.Count * 4;

@inline export function field(record: usize, index: i32): i32 {
  return load<i32>(record + (index << 2));
}

/** Fills `HASHES` and returns their number. Only a template's first atom may be a set. */
export function hashFeatures(model: usize): i32 {
  let count = 0;
  let template = <usize>field(model, ModelField.Templates);
  for (let left = field(model, ModelField.TemplateCount); left > 0; left--, template += TEMPLATE_BYTES) {
    const atom = field(template, TemplateField.Atoms);
    const first = valueOf(atom);
    const second = valueOf(field(template, TemplateField.Atoms + 1));
    const third = valueOf(field(template, TemplateField.Atoms + 2));
    const fourth = valueOf(field(template, TemplateField.Atoms + 3));
    if (!first || !second || !third || !fourth || !(field(template, TemplateField.Frames) & frames)) continue;
    const rest = mix(mix(mix(field(template, TemplateField.Seed), second), third), fourth);
    if (atom < Atom.PredChildDeprelSet) store<i32>(HASHES + (count++ << 2), mix(rest, first));
    else for (let i = 0; i < first; i++) store<i32>(HASHES + (count++ << 2), mix(rest, memberOf(atom, i)));
  }
  return count;
}

@inline function addVector(count: i32, block: i32, word: i32): i32 {
  if (!get(word, Field.VectorRow)) return count;
  store<i32>(VECTOR_FEATURES + (count << 3), block);
  store<i32>(VECTOR_FEATURES + (count << 3), word, 4);
  return count + 1;
}

/** Fills `VECTOR_FEATURES` (section 4.3). The words of a set share a block, which scores the sum of their vectors. */
export function listVectors(model: usize): i32 {
  let count = 0;
  let template = <usize>field(model, ModelField.VectorTemplates);
  for (let left = field(model, ModelField.VectorTemplateCount); left > 0; left--, template += TEMPLATE_BYTES) {
    if (!(field(template, TemplateField.Frames) & frames)) continue;
    const atom = field(template, TemplateField.Atoms);
    const block = field(template, TemplateField.Seed) + valueOf(field(template, TemplateField.Atoms + 1)) - 1;
    if (atom != Atom.ChildWordSet) {
      count = addVector(count, block, sourceOf(atom));
      continue;
    }
    const limit = count + MAX_SET_SIZE;
    let child = get(sourceOf(atom), Field.FirstChild);
    for (; child && count < limit; child = get(child, Field.NextSibling)) {
      if (relationOf(child) != Relation.Punct) count = addVector(count, block, child);
    }
  }
  return count;
}

/** A bit for each of the sixteen fingerprints from `at` on that equals `wanted`. */
@inline function matchesAt(at: usize, wanted: v128): i32 {
  return i8x16.bitmask(i8x16.narrow_i16x8_s(i16x8.eq(v128.load(at), wanted), i16x8.eq(v128.load(at, 16), wanted)));
}

/**
 * Replaces `HASHES` by the rows of those that the model has, and returns their number. The time here and in `sumRows`
 * goes to cache misses, which overlap only while no branch depends on what is loaded.
 */
function findRows(model: usize, count: i32): i32 {
  const buckets = <u32>field(model, ModelField.Buckets);
  const bucketStarts = <usize>field(model, ModelField.BucketStarts);
  const fingerprints = <usize>field(model, ModelField.Fingerprints);
  let found = 0;
  for (let i = 0; i < count; i++) {
    const hash = load<u32>(HASHES + (i << 2));
    const bucket = bucketStarts + ((((hash >>> 16) * buckets) >>> 16) << 2);
    const wanted = i16x8.splat(<i16>hash);
    const end = load<i32>(bucket, 4);
    let row = load<i32>(bucket);
    while (end - row > 16 && !matchesAt(fingerprints + (row << 1), wanted)) row += 16;
    row += ctz(matchesAt(fingerprints + (row << 1), wanted));
    store<i32>(HASHES + (found << 2), row);
    found += i32(row < end);
  }
  return found;
}

/** Fills `SUMS`, sixteen classes at a time. A row holds the weights of the first classes, up to the last that is not zero. */
function sumRows(model: usize, count: i32, wanted: i32): void {
  const rowStarts = <usize>field(model, ModelField.RowStarts);
  const weights = <usize>field(model, ModelField.Weights);
  const classes = field(model, ModelField.Classes);
  if (classes == 1) {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += load<i8>(weights + load<i32>(HASHES + (i << 2)));
    store<i16>(SUMS, sum);
    return;
  }
  for (let i = 0; i < count << 2; i += 4) {
    const bounds = rowStarts + (load<i32>(HASHES + i) << 2);
    store<i32>(HASHES + i, load<i32>(bounds));
    store<i32>(SIZES + i, load<i32>(bounds, 4) - load<i32>(bounds));
  }
  for (let first = 0; first < wanted; first += 16) {
    const labels = i8x16.add(i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15), i8x16.splat(<i8>first));
    let low = i16x8.splat(0);
    let high = i16x8.splat(0);
    for (let i = 0; i < count << 2; i += 4) {
      const isHeld = i8x16.lt_u(labels, v128.load8_splat(SIZES + i));
      const part = v128.and(v128.load(weights + load<i32>(HASHES + i) + first), isHeld);
      low = i16x8.add_sat_s(low, i16x8.extend_low_i8x16_s(part));
      high = i16x8.add_sat_s(high, i16x8.extend_high_i8x16_s(part));
    }
    v128.store(SUMS + (first << 1), low);
    v128.store(SUMS + (first << 1), high, 16);
  }
}

@inline function dot(a: usize, b: usize, width: i32): f32 {
  let sums = i32x4.splat(0);
  for (let i = 0; i < width; i += 16) {
    sums = i32x4.add(sums, i32x4.dot_i16x8_s(v128.load8x8_s(a + i), v128.load8x8_s(b + i)));
    sums = i32x4.add(sums, i32x4.dot_i16x8_s(v128.load8x8_s(a + i, 8), v128.load8x8_s(b + i, 8)));
  }
  sums = i32x4.add(sums, i32x4.shuffle(sums, sums, 2, 3, 0, 1));
  return <f32>(i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1));
}

/**
 * Writes the one-vs-rest probabilities of the first `wanted` classes. `vectors` has `width` bytes for each word, which
 * count at unit length.
 */
export function predict(model: usize, wanted: i32, vectors: usize, width: i32, out: usize): void {
  if (wanted == 0) return;
  sumRows(model, findRows(model, hashFeatures(model)), wanted);
  const classes = field(model, ModelField.Classes);
  const step = reinterpret<f32>(field(model, ModelField.Step));
  for (let label = 0; label < wanted; label++) store<f32>(out + (label << 2), <f32>load<i16>(SUMS + (label << 1)) * step);
  for (let i = 0, count = listVectors(model); i < count; i++) {
    const first = load<i32>(VECTOR_FEATURES + (i << 3)) * classes;
    const weights = <usize>field(model, ModelField.VectorWeights) + first * width;
    const scales = <usize>field(model, ModelField.VectorScales) + (first << 2);
    const vector = vectors + load<i32>(VECTOR_FEATURES + (i << 3), 4) * width;
    const toUnit: f32 = 1 / sqrt<f32>(max<f32>(dot(vector, vector, width), 1));
    for (let label = 0; label < wanted; label++) {
      const logit = dot(weights + label * width, vector, width) * load<f32>(scales + (label << 2)) * toUnit;
      store<f32>(out + (label << 2), load<f32>(out + (label << 2)) + logit);
    }
  }
  for (let at = out; at < out + (wanted << 2); at += 4) store<f32>(at, 1 / (1 + Mathf.exp(-load<f32>(at))));
}
