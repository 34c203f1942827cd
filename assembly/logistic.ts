// L2 logistic regression, one-vs-rest, by AdaGrad. Only training loads this module.
//
// An example is a run of 32-bit values: its class (or -1 for none), an offset to its logits, the numbers of its
// indicator and vector features, the indicators' rows, then a (block, vector) pair for each vector feature.
// A row holds `stride` weights and then their sums of squared gradients.
import { MAX_CLASSES } from "../src/roles/classifiers/layout";
import { axpy, dot } from "./shared/f32";

const LOGITS = memory.data(MAX_CLASSES * 4, 16);
const KEPT = memory.data(4096 * 4, 16);
/** Gradients below this are skipped. Most classes are ruled out for most examples, so it saves most of the work. */
const NEGLIGIBLE: f32 = 1e-3;

let classes = 0;
let stride = 0;
let rows: usize = 0;
let rowCount = 0;
let vectors: usize = 0;
let width = 0;
let vectorWeights: usize = 0;
let vectorSquares: usize = 0;
let vectorRowCount = 0;
let randomState: u32 = 1;

export function allocate(bytes: usize): usize {
  return heap.alloc(bytes);
}

/** `rowStride` is 1 for one class, and otherwise a multiple of 4. Returns the address of the rows. */
export function reserveRows(count: i32, classCount: i32, rowStride: i32, seed: u32): usize {
  rowCount = count;
  classes = classCount;
  stride = rowStride;
  randomState = seed * 2 + 1;
  return (rows = allocate(<usize>count * stride * 8));
}

/** Returns the address of the vector weights: blocks × classes × `vectorWidth`. */
export function reserveVectorWeights(blocks: i32, table: usize, vectorWidth: i32): usize {
  vectors = table;
  width = vectorWidth;
  vectorRowCount = blocks * classes;
  vectorSquares = allocate(vectorRowCount * 4);
  return (vectorWeights = allocate(vectorRowCount * width * 4));
}

@inline function nextRandom(): u32 {
  randomState = randomState * 1664525 + 1013904223;
  return randomState;
}

/** Lists the addresses of the rows that dropout keeps, and sums their weights. */
function sumRows(indicators: usize, count: i32, dropBelow: u32): i32 {
  let kept = 0;
  for (let i = 0; i < count; i++) {
    store<usize>(KEPT + (kept << 2), rows + load<usize>(indicators + (i << 2)) * stride * 8);
    kept += i32(nextRandom() >= dropBelow);
  }
  if (stride == 1) {
    let sum: f32 = 0;
    for (let i = 0; i < kept; i++) sum += load<f32>(load<usize>(KEPT + (i << 2)));
    store<f32>(LOGITS, sum);
    return kept;
  }
  for (let at = 0; at < stride * 4; at += 16) {
    let sum = f32x4.splat(0);
    for (let i = 0; i < kept; i++) sum = f32x4.add(sum, v128.load(load<usize>(KEPT + (i << 2)) + at));
    v128.store(LOGITS + at, sum);
  }
  return kept;
}

/** One pass over the examples at the addresses in `order`. Returns their summed log loss. */
export function runEpoch(order: usize, count: i32, rate: f32, vectorRate: f32, damping: f32, dropout: f32): f64 {
  const dropBelow = <u32>(<f64>dropout * 4294967296.0);
  const boost: f32 = 1 / (1 - dropout);
  let loss = 0.0;
  for (let n = 0; n < count; n++) {
    const example = load<usize>(order + (n << 2));
    const pairCount = load<i32>(example, 12);
    const pairs = example + 16 + (load<i32>(example, 8) << 2);
    const kept = sumRows(example + 16, load<i32>(example, 8), dropBelow);
    for (let label = 0; label < classes; label++) {
      let logit = load<f32>(LOGITS + (label << 2)) * boost + load<f32>(example, 4);
      for (let i = 0; i < pairCount; i++) {
        const row = load<i32>(pairs + (i << 3)) * classes + label;
        logit += dot(vectorWeights + row * width * 4, vectors + load<i32>(pairs + (i << 3), 4) * width * 4, width);
      }
      const gradient: f32 = 1 / (1 + Mathf.exp(-logit)) - f32(label == load<i32>(example));
      if (abs(gradient) < NEGLIGIBLE) continue;
      loss -= Math.log(max<f64>(1.0 - abs(gradient), 1e-7));
      for (let i = 0; i < kept; i++) {
        const weight = load<usize>(KEPT + (i << 2)) + (label << 2);
        const squares = load<f32>(weight + (stride << 2)) + gradient * gradient;
        store<f32>(weight + (stride << 2), squares);
        store<f32>(weight, load<f32>(weight) - (rate * gradient) / sqrt(squares + damping));
      }
      for (let i = 0; i < pairCount; i++) {
        const row = load<i32>(pairs + (i << 3)) * classes + label;
        const squares = load<f32>(vectorSquares + (row << 2)) + gradient * gradient;
        store<f32>(vectorSquares + (row << 2), squares);
        const vector = vectors + load<i32>(pairs + (i << 3), 4) * width * 4;
        axpy((-vectorRate * gradient) / sqrt(squares + damping), vector, vectorWeights + row * width * 4, width);
      }
    }
  }
  return loss;
}

/** The proximal step for the penalty `l2 / 2 · |w|²`, taken once an epoch. */
export function shrink(l2: f32, rate: f32, vectorRate: f32, damping: f32): void {
  for (let row = 0; row < rowCount; row++) {
    for (let label = 0; label < classes; label++) {
      const weight = rows + ((<usize>row * stride * 2 + label) << 2);
      const value = load<f32>(weight);
      if (value != 0) store<f32>(weight, value / (1 + (l2 * rate) / sqrt(load<f32>(weight + (stride << 2)) + damping)));
    }
  }
  for (let row = 0; row < vectorRowCount; row++) {
    const factor: f32 = 1 / (1 + (l2 * vectorRate) / sqrt(load<f32>(vectorSquares + (row << 2)) + damping));
    axpy(factor - 1, vectorWeights + row * width * 4, vectorWeights + row * width * 4, width);
  }
}
