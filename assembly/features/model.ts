// Turns atoms into hashed features, and scores them with a quantised linear model.
import {
  Atom, Field, MAX_CLASSES, MAX_SET_SIZE, MAX_TEMPLATES, ModelField, Relation, TemplateField,
} from "../../src/roles/classifiers/layout";
import { dot } from "../shared/f32";
import { frames, memberOf, sourceOf, valueOf } from "./atoms";
import { get, mix, relationOf } from "./sentence";

export const HASHES = memory.data(MAX_TEMPLATES * MAX_SET_SIZE * 4, 16);
/** Pairs of a block of vector weights and the word whose vector it weighs. */
export const VECTOR_FEATURES = memory.data(MAX_TEMPLATES * MAX_SET_SIZE * 8, 16);
const SUMS = memory.data(MAX_CLASSES * 4, 16);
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

/** The feature's row, or -1. Eight fingerprints are compared at a time. */
@inline function findRow(bucketStarts: usize, fingerprints: usize, hash: u32): i32 {
  const bucket = bucketStarts + ((hash >>> 16) << 2);
  const end = load<i32>(bucket, 4);
  let row = load<i32>(bucket);
  let matches = 0;
  do {
    matches = i16x8.bitmask(i16x8.eq(v128.load(fingerprints + (row << 1)), i16x8.splat(<i16>hash)));
    row += matches ? ctz(matches) : 8;
  } while (!matches && row < end);
  return row < end ? row : -1;
}

@inline function accumulate(sums: usize, weights: v128): void {
  v128.store(sums, i32x4.add(v128.load(sums), i32x4.extend_low_i16x8_s(weights)));
  v128.store(sums, i32x4.add(v128.load(sums, 16), i32x4.extend_high_i16x8_s(weights)), 16);
}

/** A row holds the weights of the first classes, up to the last that is not zero. */
function sumRows(model: usize, count: i32): void {
  const bucketStarts = <usize>field(model, ModelField.BucketStarts);
  const fingerprints = <usize>field(model, ModelField.Fingerprints);
  const rowStarts = <usize>field(model, ModelField.RowStarts);
  const weights = <usize>field(model, ModelField.Weights);
  const classes = field(model, ModelField.Classes);
  // Finding every row before reading any lets the cache misses overlap.
  let found = 0;
  for (let i = 0; i < count; i++) {
    const row = findRow(bucketStarts, fingerprints, load<u32>(HASHES + (i << 2)));
    store<i32>(HASHES + (found << 2), row);
    found += i32(row >= 0);
  }
  if (classes == 1) {
    let sum = 0;
    for (let i = 0; i < found; i++) sum += load<i8>(weights + load<i32>(HASHES + (i << 2)));
    store<i32>(SUMS, sum);
    return;
  }
  for (let i = 0; i < classes; i += 4) v128.store(SUMS + (i << 2), i32x4.splat(0));
  const lanes = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  for (let i = 0; i < found; i++) {
    const bounds = rowStarts + (load<i32>(HASHES + (i << 2)) << 2);
    const end = load<i32>(bounds, 4);
    for (let at = load<i32>(bounds), sums = SUMS; at < end; at += 16, sums += 64) {
      const part = v128.and(v128.load(weights + at), i8x16.lt_u(lanes, i8x16.splat(<i8>(end - at))));
      accumulate(sums, i16x8.extend_low_i8x16_s(part));
      accumulate(sums + 32, i16x8.extend_high_i8x16_s(part));
    }
  }
}

/** Writes each class's one-vs-rest probability. `vectors` has `width` floats for each word. */
export function predict(model: usize, vectors: usize, width: i32, out: usize): void {
  sumRows(model, hashFeatures(model));
  const vectorCount = listVectors(model);
  const classes = field(model, ModelField.Classes);
  const step = reinterpret<f32>(field(model, ModelField.Step));
  const vectorWeights = <usize>field(model, ModelField.VectorWeights);
  for (let label = 0; label < classes; label++) {
    let logit = <f32>load<i32>(SUMS + (label << 2)) * step;
    for (let i = 0; i < vectorCount; i++) {
      const block = load<i32>(VECTOR_FEATURES + (i << 3));
      const word = load<i32>(VECTOR_FEATURES + (i << 3), 4);
      logit += dot(vectorWeights + (((block * classes + label) * width) << 2), vectors + ((word * width) << 2), width);
    }
    store<f32>(out + (label << 2), 1 / (1 + Mathf.exp(-logit)));
  }
}
