// Dense layers. Each row of activations is rounded to 16 bits, so that the products run on i32x4.dot_i16x8_s.
import { constant, LIMIT, PANEL } from "./constants";

/** Widens row-major weights into panels, in which each pair of inputs has the weights of all 16 outputs side by side. */
export function arrange(target: usize, weights: usize, outputs: i32, inputs: i32): void {
  for (let row = 0; row < outputs; row++) {
    let to = target + (row / PANEL) * PANEL * inputs * 2 + (row % PANEL) * 4;
    for (let from = weights + row * inputs, end = from + inputs; from < end; from += 4, to += 128) {
      const wide = v128.load8x8_s(from);
      v128.store32_lane(to, wide, 0);
      v128.store32_lane(to + 64, wide, 1);
    }
  }
}

/** Rounds to 16-bit integers. Adding 1.5 × 2^23 leaves a float's nearest integer in its low bits. */
@inline
export function storeRounded(target: usize, values: v128): void {
  const bits = f32x4.add(values, constant(10));
  const integers = i32x4.sub(bits, constant(10));
  v128.store64_lane(target, i16x8.narrow_i32x4_s(integers, integers), 0);
}

/** Returns the scale that turns the integers back into the values. */
function quantize(target: usize, values: usize, width: i32): f32 {
  // Past 512 inputs a sum of products could overflow 32 bits, so wider rows get fewer levels.
  const limit = width > 512 ? (LIMIT * 512) / <f32>width : LIMIT;
  let peaks = f32x4.splat(1e-12);
  for (let i = 0; i < width; i += 4) peaks = f32x4.pmax(peaks, f32x4.abs(v128.load(values + (i << 2))));
  peaks = f32x4.pmax(peaks, v128.shuffle<f32>(peaks, peaks, 2, 3, 0, 1));
  const peak = f32x4.extract_lane(f32x4.pmax(peaks, v128.shuffle<f32>(peaks, peaks, 1, 0, 3, 2)), 0);
  const factor = f32x4.splat(limit / peak);
  for (let i = 0; i < width; i += 4) storeRounded(target + (i << 1), f32x4.mul(v128.load(values + (i << 2)), factor));
  return peak / limit;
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

/** Some panels for one row of inputs. */
export function oneRow(out: usize, x: usize, scale: f32, weights: usize, scales: usize, bias: usize, inputs: i32, panels: i32): void {
  for (; panels > 0; panels--, out += 64, scales += 64, bias += 64) {
    let a = i32x4.splat(0), b = a, c = a, d = a;
    let at = x;
    const end = x + (inputs << 1);
    do {
      let pair = v128.load32_splat(at);
      a = madd(a, pair, v128.load(weights));
      b = madd(b, pair, v128.load(weights, 16));
      c = madd(c, pair, v128.load(weights, 32));
      d = madd(d, pair, v128.load(weights, 48));
      pair = v128.load32_splat(at, 4);
      a = madd(a, pair, v128.load(weights, 64));
      b = madd(b, pair, v128.load(weights, 80));
      c = madd(c, pair, v128.load(weights, 96));
      d = madd(d, pair, v128.load(weights, 112));
      at += 8;
      weights += 128;
    } while (at < end);
    finish(out, scales, bias, f32x4.splat(scale), a, b, c, d);
  }
}

/** One panel for two rows, which share each load of the weights. A row of integers is followed by its scale. */
@inline
export function twoRows(
  firstOut: usize, secondOut: usize, first: usize, second: usize,
  weights: usize, scales: usize, firstBias: usize, secondBias: usize, inputs: i32,
): void {
  let a = i32x4.splat(0), b = a, c = a, d = a, e = a, f = a, g = a, h = a;
  const end = weights + (inputs << 5);
  do {
    const p = v128.load32_splat(first);
    const q = v128.load32_splat(second);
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
    first += 4;
    second += 4;
    weights += 64;
  } while (weights < end);
  finish(firstOut, scales, firstBias, v128.load32_splat(first), a, b, c, d);
  finish(secondOut, scales, secondBias, v128.load32_splat(second), e, f, g, h);
}

function rowPairs(out: usize, outStride: usize, x: usize, pairs: i32, panel: usize, scales: usize, bias: usize, inputs: i32): void {
  const xStride = <usize>(inputs << 1) + 16;
  for (; pairs > 0; pairs--, x += 2 * xStride, out += 2 * outStride) {
    twoRows(out, out + outStride, x, x + xStride, panel, scales, bias, bias, inputs);
  }
}

/** Rounds `count` rows for `linear`. Each takes `2 × inputs + 16` bytes of `target`. */
export function quantizeRows(target: usize, x: usize, xStride: usize, count: i32, inputs: i32): void {
  for (; count > 0; count--, x += xStride, target += (inputs << 1) + 16) {
    store<f32>(target + (inputs << 1), quantize(target, x, inputs));
  }
}

/** `out = x W' + bias` for `count` rounded rows. It writes whole panels. */
export function linear(
  out: usize, outStride: usize, x: usize, count: i32, weights: usize, scales: usize, bias: usize, inputs: i32, panels: i32,
): void {
  const last = x + <usize>(count - 1) * ((inputs << 1) + 16);
  for (; panels > 0; panels--, out += 64, scales += 64, bias += 64, weights += inputs << 5) {
    rowPairs(out, outStride, x, count >> 1, weights, scales, bias, inputs);
    if (count & 1) oneRow(out + <usize>(count - 1) * outStride, last, load<f32>(last + (inputs << 1)), weights, scales, bias, inputs, 1);
  }
}

/**
 * Rounds `count` rows for `sparseLinear`. Each takes `4 × inputs + 16` bytes of `target`: its scale, the end of its
 * list, and the list, which has each pair of inputs that are not both zero and the place of their weights in a panel.
 */
export function listRows(target: usize, x: usize, xStride: usize, count: i32, inputs: i32): void {
  for (; count > 0; count--, x += xStride, target += (inputs << 2) + 16) {
    // The list grows from the front, and never overtakes the pairs that are still to be read.
    const pairs = target + 16 + (inputs << 1);
    store<f32>(target, quantize(pairs, x, inputs));
    let end = target + 16;
    for (let i = 0; i < inputs << 1; i += 4) {
      const pair = load<i32>(pairs + i);
      store<i32>(end, pair);
      store<i32>(end, i << 4, 4);
      end += <usize>(pair != 0) << 3;
    }
    store<usize>(target, end, 4);
  }
}

/** `linear` for listed rows. It gives the same sums, and is faster where most inputs are zero. */
export function sparseLinear(
  out: usize, outStride: usize, x: usize, count: i32, weights: usize, scales: usize, bias: usize, inputs: i32, panels: i32,
): void {
  for (let panel = weights; panels > 0; panels--, out += 64, scales += 64, bias += 64, panel += inputs << 5) {
    for (let row = x, to = out, left = count; left > 0; left--, row += (inputs << 2) + 16, to += outStride) {
      let a = i32x4.splat(0), b = a, c = a, d = a;
      for (let at = row + 16, end = load<usize>(row, 4); at < end; at += 8) {
        const pair = v128.load32_splat(at);
        const from = panel + load<usize>(at, 4);
        a = madd(a, pair, v128.load(from));
        b = madd(b, pair, v128.load(from, 16));
        c = madd(c, pair, v128.load(from, 32));
        d = madd(d, pair, v128.load(from, 48));
      }
      finish(to, scales, bias, v128.load32_splat(row), a, b, c, d);
    }
  }
}
