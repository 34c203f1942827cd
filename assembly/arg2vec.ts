// One pass of stochastic gradient descent for arg2vec (Woodsend and Lapata 2015, equations 1 and 2).
// training/src/arg2vec/network.ts lays out the memory.
import { axpy, dot } from "./shared/f32";

const PREDICATE: i32 = 80;
const ARGUMENT: i32 = 50;
const JOINED: i32 = PREDICATE + 2 * ARGUMENT;
/** An argument is five integers: its predicate (negative for START and END), three feature rows, and its word. */
const RECORD_BYTES: i32 = 20;
const FEATURES: i32 = 3;
/** A predicate's vector is updated only when its verb comes up, so it takes longer steps than the shared matrices. */
const PREDICATE_BOOST: f32 = 10;

const joined = memory.data(JOINED * 4, 16);
const joinedError = memory.data(JOINED * 4, 16);
const hidden = memory.data(ARGUMENT * 4, 16);
const hiddenError = memory.data(ARGUMENT * 4, 16);

let width: i32;
let words: usize;
let predicates: usize;
let context: usize;
let argument: usize;
let projection: usize;
let wanted: usize;
let wantedError: usize;

/** Each of the two matrices has a row for every dimension of a word vector, then one for every feature. */
export function configure(
  wordWidth: i32, wordsAt: usize, predicatesAt: usize, contextAt: usize, argumentAt: usize, projectionAt: usize, scratch: usize,
): void {
  width = wordWidth;
  words = wordsAt;
  predicates = predicatesAt;
  context = contextAt;
  argument = argumentAt;
  projection = projectionAt;
  wanted = scratch;
  wantedError = scratch + width * 4;
}

// @ts-ignore: decorator
@inline
function row(matrix: usize, index: i32): usize {
  return matrix + index * ARGUMENT * 4;
}

// @ts-ignore: decorator
@inline
function featureRow(matrix: usize, record: usize, feature: i32): usize {
  return row(matrix, width + load<i32>(record + feature * 4, 4));
}

// @ts-ignore: decorator
@inline
function wordOf(record: usize): usize {
  return words + load<i32>(record, 16) * width * 4;
}

/** v = W_context f */
function embed(record: usize, v: usize): void {
  const word = wordOf(record);
  memory.fill(v, 0, ARGUMENT * 4);
  for (let i = 0; i < width; i++) axpy(load<f32>(word + i * 4), row(context, i), v, ARGUMENT);
  for (let i = 0; i < FEATURES; i++) axpy(1, featureRow(context, record, i), v, ARGUMENT);
}

function updateContext(record: usize, error: usize): void {
  const word = wordOf(record);
  for (let i = 0; i < width; i++) axpy(load<f32>(word + i * 4), error, row(context, i), ARGUMENT);
  for (let i = 0; i < FEATURES; i++) axpy(1, error, featureRow(context, record, i), ARGUMENT);
}

/** Scores one candidate for the middle argument, gathers the gradient of its logistic loss, and returns that loss. */
function compare(record: usize, isTarget: bool, rate: f32): f32 {
  let score = dot(wanted, wordOf(record), width);
  for (let i = 0; i < FEATURES; i++) score += dot(hidden, featureRow(argument, record, i), ARGUMENT);
  const probability: f32 = 1 / (1 + Mathf.exp(-score));
  const step = rate * (<f32>isTarget - probability);
  axpy(step, wordOf(record), wantedError, width);
  for (let i = 0; i < FEATURES; i++) {
    axpy(step, featureRow(argument, record, i), hiddenError, ARGUMENT);
    axpy(step, hidden, featureRow(argument, record, i), ARGUMENT);
  }
  return -Mathf.log(max<f32>(1e-9, isTarget ? probability : 1 - probability));
}

/** `examples` holds, for each of `count`, the index of a target record and then of `negatives` others. Returns the summed loss. */
export function train(records: usize, examples: usize, count: i32, negatives: i32, rate: f32): f64 {
  let loss: f64 = 0;
  for (let example = 0; example < count; example++) {
    const indices = examples + example * (negatives + 1) * 4;
    const target = records + load<i32>(indices) * RECORD_BYTES;
    const predicate = predicates + load<i32>(target) * PREDICATE * 4;
    memory.copy(joined, predicate, PREDICATE * 4);
    embed(target - RECORD_BYTES, joined + PREDICATE * 4);
    embed(target + RECORD_BYTES, joined + (PREDICATE + ARGUMENT) * 4);
    memory.fill(hidden, 0, ARGUMENT * 4);
    for (let i = 0; i < JOINED; i++) axpy(load<f32>(joined + i * 4), row(projection, i), hidden, ARGUMENT);
    // Taking the context back to word space once spares a matrix product for each candidate.
    for (let i = 0; i < width; i++) store<f32>(wanted + i * 4, dot(hidden, row(argument, i), ARGUMENT));

    memory.fill(hiddenError, 0, ARGUMENT * 4);
    memory.fill(wantedError, 0, width * 4);
    for (let k = 0; k <= negatives; k++) loss += compare(records + load<i32>(indices + k * 4) * RECORD_BYTES, k == 0, rate);

    for (let i = 0; i < width; i++) {
      const error = load<f32>(wantedError + i * 4);
      axpy(error, row(argument, i), hiddenError, ARGUMENT);
      axpy(error, hidden, row(argument, i), ARGUMENT);
    }
    for (let i = 0; i < JOINED; i++) {
      store<f32>(joinedError + i * 4, dot(hiddenError, row(projection, i), ARGUMENT));
      axpy(load<f32>(joined + i * 4), hiddenError, row(projection, i), ARGUMENT);
    }
    axpy(PREDICATE_BOOST, joinedError, predicate, PREDICATE);
    updateContext(target - RECORD_BYTES, joinedError + PREDICATE * 4);
    updateContext(target + RECORD_BYTES, joinedError + (PREDICATE + ARGUMENT) * 4);
  }
  return loss;
}
