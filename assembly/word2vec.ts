// asc: --enable threads --importMemory --sharedMemory --initialMemory 1 --maximumMemory 65536
// word2vec with negative sampling (Mikolov et al. 2013). Every thread has an instance of its own over one shared
// memory, which the caller lays out, and updates the weights without locks.
import { axpy, dot } from "./shared/f32";

const LINE_END: i32 = -1;
const RARE: i32 = -2;

let dimension: i32;
let words: i32;
let window: i32;
let negatives: i32;
let inputs: usize;
let outputs: usize;
let keepChances: usize;
let noise: usize;
let gradient: usize;
let mean: usize;
let samples: usize;

let state: u64;
let rate: f32;
let lossSum: f64;
let predictions: f64;

/**
 * `noiseTable` is Walker's alias table, an f32 chance and an i32 alias per word. `scratch` is this thread's own,
 * with room for two vectors and two numbers per sample.
 */
export function configure(
  vectorLength: i32, wordCount: i32, reach: i32, negativeCount: i32,
  inputRows: usize, outputRows: usize, keepTable: usize, noiseTable: usize, scratch: usize,
): void {
  dimension = vectorLength;
  words = wordCount;
  window = reach;
  negatives = negativeCount;
  inputs = inputRows;
  outputs = outputRows;
  keepChances = keepTable;
  noise = noiseTable;
  gradient = scratch;
  mean = row(scratch, 1);
  samples = row(scratch, 2);
}

export function startBlock(seed: u32, learningRate: f32): void {
  state = seed;
  rate = learningRate;
  lossSum = 0;
  predictions = 0;
}

/** The mean squared error of this block's predictions, summed over each one's samples. */
export function blockError(): f64 {
  return predictions > 0 ? lossSum / predictions : 0;
}

// @ts-ignore: decorator
@inline
function row(matrix: usize, index: i32): usize {
  return matrix + ((<usize>(index * dimension)) << 2);
}

// @ts-ignore: decorator
@inline
function item(tokens: usize, index: i32): i32 {
  return load<i32>(tokens + ((<usize>index) << 2));
}

// @ts-ignore: decorator
@inline
function randomBits(): u32 {
  state = state * 6364136223846793005 + 1442695040888963407;
  return <u32>(state >>> 32);
}

// @ts-ignore: decorator
@inline
function randomBelow(limit: i32): i32 {
  return <i32>((<u64>randomBits() * <u64>limit) >>> 32);
}

// @ts-ignore: decorator
@inline
function happens(chance: f32): bool {
  return <f32>(randomBits() >>> 8) < chance * 16777216;
}

// @ts-ignore: decorator
@inline
function keeps(word: i32): bool {
  return happens(load<f32>(keepChances + ((<usize>word) << 2)));
}

/** One step of equation 4: `hidden` predicts `target` against noise words. Adds hidden's own step to `gradient`. */
function predict(hidden: usize, matrix: usize, target: i32): void {
  // All scores come before any update, so that the processor can fetch the rows from memory side by side.
  let end = samples + 8;
  store<usize>(samples, row(matrix, target));
  for (let i = 0; i < negatives; i++) {
    const drawn = randomBelow(words);
    const entry = noise + ((<usize>drawn) << 3);
    const word = select(drawn, load<i32>(entry, 4), happens(load<f32>(entry)));
    store<usize>(end, row(matrix, word));
    end += select(8, 0, word != target);
  }
  for (let at = samples; at < end; at += 8) store<f32>(at, dot(hidden, load<usize>(at), dimension), 4);
  for (let at = samples; at < end; at += 8) {
    const output = load<usize>(at);
    const error = <f32>(at == samples) - 1 / (1 + Mathf.exp(-load<f32>(at, 4)));
    lossSum += error * error;
    axpy(error * rate, output, gradient, dimension);
    axpy(error * rate, hidden, output, dimension);
  }
  predictions++;
}

// @ts-ignore: decorator
@inline
function clear(vector: usize): void {
  memory.fill(vector, 0, (<usize>dimension) << 2);
}

/** Drops rare words and subsamples frequent ones (equation 5), in place. Returns how many tokens are left. */
function subsample(tokens: usize, count: i32): i32 {
  let kept = 0;
  for (let i = 0; i < count; i++) {
    const word = item(tokens, i);
    if (word == LINE_END || (word != RARE && keeps(word))) store<i32>(tokens + ((<usize>(kept++)) << 2), word);
  }
  return kept;
}

function windowStart(tokens: usize, center: i32, reach: i32): i32 {
  let start = center;
  while (start > 0 && center - start < reach && item(tokens, start - 1) != LINE_END) start--;
  return start;
}

function windowEnd(tokens: usize, count: i32, center: i32, reach: i32): i32 {
  let end = center + 1;
  while (end < count && end - center <= reach && item(tokens, end) != LINE_END) end++;
  return end;
}

export function cbow(tokens: usize, count: i32): void {
  count = subsample(tokens, count);
  for (let center = 0; center < count; center++) {
    if (item(tokens, center) == LINE_END) continue;
    const reach = 1 + randomBelow(window);
    const start = windowStart(tokens, center, reach);
    const end = windowEnd(tokens, count, center, reach);
    if (end - start == 1) continue;
    clear(mean);
    clear(gradient);
    const share: f32 = 1 / <f32>(end - start - 1);
    for (let i = start; i < end; i++) if (i != center) axpy(share, row(inputs, item(tokens, i)), mean, dimension);
    predict(mean, outputs, item(tokens, center));
    for (let i = start; i < end; i++) if (i != center) axpy(1, gradient, row(inputs, item(tokens, i)), dimension);
  }
}

export function skipGram(tokens: usize, count: i32): void {
  count = subsample(tokens, count);
  for (let center = 0; center < count; center++) {
    if (item(tokens, center) == LINE_END) continue;
    const reach = 1 + randomBelow(window);
    const end = windowEnd(tokens, count, center, reach);
    const vector = row(inputs, item(tokens, center));
    for (let i = windowStart(tokens, center, reach); i < end; i++) {
      if (i == center) continue;
      clear(gradient);
      predict(vector, outputs, item(tokens, i));
      axpy(1, gradient, vector, dimension);
    }
  }
}

/**
 * Structured skip-gram (Ling et al. 2015): an output matrix for each relative position. Subsampling skips a word
 * only as a center, because taking it out of the line would move its neighbors to positions they do not have.
 */
export function structured(tokens: usize, count: i32): void {
  for (let center = 0; center < count; center++) {
    const word = item(tokens, center);
    if (word < 0 || !keeps(word)) continue;
    const end = windowEnd(tokens, count, center, window);
    const vector = row(inputs, word);
    for (let i = windowStart(tokens, center, window); i < end; i++) {
      if (i == center || item(tokens, i) == RARE) continue;
      const position = i - center + window - <i32>(i > center);
      clear(gradient);
      predict(vector, row(outputs, position * words), item(tokens, i));
      axpy(1, gradient, vector, dimension);
    }
  }
}
