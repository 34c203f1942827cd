// Dense layers. Each row of activations is rounded to 16 bits, so that the products run on i32x4.dot_i16x8_s.
// A rounded row is its pairs of integers and then its scale, each `step` bytes after the last: 4 for a row alone, and 8
// for two rows that take turns.
import { constant, LIMIT } from "./constants";
import { BLOCK, blocksOf, nextPanel, placesOf } from "./panels";

/** Rounds to 16-bit integers. Adding `shift`, 1.5 × 2^23, leaves a float's nearest integer in its low bits. */
@inline
export function storeRounded(target: usize, step: usize, values: v128, shift: v128): void {
  const integers = i32x4.sub(f32x4.add(values, shift), shift);
  const pairs = i16x8.narrow_i32x4_s(integers, integers);
  v128.store32_lane(target, pairs, 0);
  v128.store32_lane(target + step, pairs, 1);
}

/** Writes a rounded row. */
function quantize(target: usize, step: usize, values: usize, width: i32): void {
  // Past 512 inputs a sum of products could overflow 32 bits, so wider rows get fewer levels.
  const limit = width > 512 ? (LIMIT * 512) / <f32>width : LIMIT;
  let peaks = f32x4.splat(1e-12);
  for (let i = 0; i < width; i += 4) peaks = f32x4.pmax(peaks, f32x4.abs(v128.load(values + (i << 2))));
  peaks = f32x4.pmax(peaks, v128.shuffle<f32>(peaks, peaks, 2, 3, 0, 1));
  const peak = f32x4.extract_lane(f32x4.pmax(peaks, v128.shuffle<f32>(peaks, peaks, 1, 0, 3, 2)), 0);
  const factor = f32x4.splat(limit / peak), shift = constant(10);
  for (const end = values + (width << 2); values < end; values += 16, target += 2 * step) {
    storeRounded(target, step, f32x4.mul(v128.load(values), factor), shift);
  }
  store<f32>(target, peak / limit);
}

/**
 * workerd checks the bounds of every load, against a limit that it works out for each size and offset. After these
 * loads it has the limits that a loop over a panel needs, and does not work them out again in each round.
 */
@inline
export function settleLimits(panel: usize): void {
  load<i32>(panel);
  load<i64>(panel);
  v128.load(panel);
  v128.load(panel, 16);
  v128.load(panel, 32);
  v128.load(panel, 48);
}

@inline
function finish(out: usize, scales: usize, bias: usize, scale: v128, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(out, f32x4.add(f32x4.mul(f32x4.mul(f32x4.convert_i32x4_s(a), scale), v128.load(scales)), v128.load(bias)));
  v128.store(out, f32x4.add(f32x4.mul(f32x4.mul(f32x4.convert_i32x4_s(b), scale), v128.load(scales, 16)), v128.load(bias, 16)), 16);
  v128.store(out, f32x4.add(f32x4.mul(f32x4.mul(f32x4.convert_i32x4_s(c), scale), v128.load(scales, 32)), v128.load(bias, 32)), 32);
  v128.store(out, f32x4.add(f32x4.mul(f32x4.mul(f32x4.convert_i32x4_s(d), scale), v128.load(scales, 48)), v128.load(bias, 48)), 48);
}

@inline
function madd(sum: v128, x: v128, weights: v128): v128 {
  return i32x4.add(sum, i32x4.dot_i16x8_s(x, weights));
}

/**
 * Some panels for one row of inputs, which is `alone` or takes turns with another. Both halves of the loop load at the same
 * offsets, and so share their limits.
 */
export function oneRow(out: usize, x: usize, alone: bool, panel: usize, scales: usize, bias: usize, inputs: i32, panels: i32): void {
  settleLimits(panel);
  const shift = <usize>alone;
  for (; panels > 0; panels--, out += 64, scales += 64, bias += 64) {
    let a = i32x4.splat(0), b = a, c = a, d = a;
    let place = placesOf(panel), weights = blocksOf(panel);
    panel = nextPanel(panel);
    do {
      let pair = v128.load32_splat(x + (load<usize>(place) >> shift));
      a = madd(a, pair, v128.load(weights));
      b = madd(b, pair, v128.load(weights, 16));
      c = madd(c, pair, v128.load(weights, 32));
      d = madd(d, pair, v128.load(weights, 48));
      place += 4;
      weights += BLOCK;
      pair = v128.load32_splat(x + (load<usize>(place) >> shift));
      a = madd(a, pair, v128.load(weights));
      b = madd(b, pair, v128.load(weights, 16));
      c = madd(c, pair, v128.load(weights, 32));
      d = madd(d, pair, v128.load(weights, 48));
      place += 4;
      weights += BLOCK;
    } while (weights < panel);
    finish(out, scales, bias, v128.load32_splat(x + ((<usize>inputs << 2) >> shift)), a, b, c, d);
  }
}

/** Lanes 0 and 2 of `even`, and 1 and 3 of `odd`. */
@inline
function weave(even: v128, odd: v128): v128 {
  return v128.shuffle<i32>(even, odd, 0, 5, 2, 7);
}

/**
 * One panel for two rows that take turns, which share every load. In `a` to `d` the even outputs are the first row's and
 * the odd ones the second's, and in `e` to `h` it is the other way round.
 */
@inline
export function twoRows(
  firstOut: usize, secondOut: usize, x: usize, panel: usize, scales: usize, firstBias: usize, secondBias: usize, inputs: i32,
): void {
  let a = i32x4.splat(0), b = a, c = a, d = a, e = a, f = a, g = a, h = a;
  let place = placesOf(panel), weights = blocksOf(panel);
  const end = nextPanel(panel);
  do {
    const p = v128.load64_splat(x + load<usize>(place));
    const q = v128.shuffle<i32>(p, p, 1, 0, 3, 2);
    let w = v128.load(weights);
    a = madd(a, p, w);
    e = madd(e, q, w);
    w = v128.load(weights, 16);
    b = madd(b, p, w);
    f = madd(f, q, w);
    w = v128.load(weights, 32);
    c = madd(c, p, w);
    g = madd(g, q, w);
    w = v128.load(weights, 48);
    d = madd(d, p, w);
    h = madd(h, q, w);
    place += 4;
    weights += BLOCK;
  } while (weights < end);
  x += inputs << 2;
  finish(firstOut, scales, firstBias, v128.load32_splat(x), weave(a, e), weave(b, f), weave(c, g), weave(d, h));
  finish(secondOut, scales, secondBias, v128.load32_splat(x, 4), weave(e, a), weave(f, b), weave(g, c), weave(h, d));
}

@inline
function rowBytes(inputs: i32): usize {
  return <usize>(inputs << 1) + 16;
}

function rowPairs(out: usize, outStride: usize, x: usize, pairs: i32, panel: usize, scales: usize, bias: usize, inputs: i32): void {
  settleLimits(panel);
  for (; pairs > 0; pairs--, x += 2 * rowBytes(inputs), out += 2 * outStride) {
    twoRows(out, out + outStride, x, panel, scales, bias, bias, inputs);
  }
}

/** Rounds `count` rows for one call of `linear`, two by two. Each takes `2 × inputs + 16` bytes of `target`. */
export function quantizeRows(target: usize, x: usize, xStride: usize, count: i32, inputs: i32): void {
  for (; count > 1; count -= 2, x += 2 * xStride, target += 2 * rowBytes(inputs)) {
    quantize(target, 8, x, inputs);
    quantize(target + 4, 8, x + xStride, inputs);
  }
  if (count > 0) quantize(target, 4, x, inputs);
}

/** `out = x W' + bias` for `count` rounded rows. It writes whole panels. */
export function linear(
  out: usize, outStride: usize, x: usize, count: i32, panel: usize, scales: usize, bias: usize, inputs: i32, panels: i32,
): void {
  const last = <usize>(count - 1);
  for (; panels > 0; panels--, out += 64, scales += 64, bias += 64, panel = nextPanel(panel)) {
    rowPairs(out, outStride, x, count >> 1, panel, scales, bias, inputs);
    if (count & 1) oneRow(out + last * outStride, x + last * rowBytes(inputs), true, panel, scales, bias, inputs, 1);
  }
}

/**
 * Rounds `count` rows for `sparseLinear`. Each takes `4 × inputs + 16` bytes of `target`: its scale, the end of its
 * list, and the list, which has each pair of inputs that are not both zero and the place of their weights in a panel.
 */
export function listRows(target: usize, x: usize, xStride: usize, count: i32, inputs: i32): void {
  for (; count > 0; count--, x += xStride, target += (inputs << 2) + 16) {
    // The list grows from the front, and never overtakes the pairs that are still to be read.
    const pairs = target + 12 + (inputs << 1);
    quantize(pairs, 4, x, inputs);
    store<f32>(target, load<f32>(pairs + (inputs << 1)));
    let end = target + 8;
    for (let i = 0; i < inputs << 1; i += 4) {
      const pair = load<i32>(pairs + i);
      store<i32>(end, pair);
      store<i32>(end, i << 4, 4);
      end += <usize>(pair != 0) << 3;
    }
    store<usize>(target, end, 4);
  }
}

/** `linear` for listed rows and panels that have all their blocks. It gives the same sums, and is faster where most inputs are zero. */
export function sparseLinear(
  out: usize, outStride: usize, x: usize, count: i32, panel: usize, scales: usize, bias: usize, inputs: i32, panels: i32,
): void {
  settleLimits(panel);
  for (; panels > 0; panels--, out += 64, scales += 64, bias += 64, panel = nextPanel(panel)) {
    const blocks = blocksOf(panel);
    for (let row = x, to = out, left = count; left > 0; left--, row += (inputs << 2) + 16, to += outStride) {
      let a = i32x4.splat(0), b = a, c = a, d = a;
      for (let at = row + 8, end = load<usize>(row, 4); at < end; at += 8) {
        const pair = v128.load32_splat(at);
        const from = blocks + load<usize>(at, 4);
        a = madd(a, pair, v128.load(from));
        b = madd(b, pair, v128.load(from, 16));
        c = madd(c, pair, v128.load(from, 32));
        d = madd(d, pair, v128.load(from, 48));
      }
      finish(to, scales, bias, v128.load32_splat(row), a, b, c, d);
    }
  }
}
