// The network's forward pass. Weights are 8-bit integers with a scale an output; each row of activations is scaled
// to 16 bits, so that the products run on i32x4.dot_i16x8_s. Strides are in bytes, and widths are multiples of 4.

/** The outputs that one pass over the inputs computes. */
const PANEL = 16;
const LIMIT: f32 = 32767;

/** V8 rebuilds a vector constant at every use, which costs more than a load. */
const CONSTANTS = memory.data<f32>([4.97, -4.97, 135135, 17325, 378, 62370, 3150, 28, 0.5, LIMIT, 12582912]);

@inline
function constant(index: i32): v128 {
  return v128.load32_splat(CONSTANTS + (index << 2));
}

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
function storeRounded(target: usize, values: v128): void {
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
function oneRow(out: usize, x: usize, scale: f32, weights: usize, scales: usize, bias: usize, inputs: i32, panels: i32): void {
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
function twoRows(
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

/** The Padé approximant of degrees 7 and 6, which is within 0.0001. */
@inline
function tanh(value: v128): v128 {
  const x = f32x4.pmax(f32x4.pmin(value, constant(0)), constant(1));
  const s = f32x4.mul(x, x);
  const top = f32x4.add(f32x4.mul(f32x4.add(f32x4.mul(f32x4.add(s, constant(4)), s), constant(3)), s), constant(2));
  const bottom = f32x4.add(f32x4.mul(f32x4.add(f32x4.mul(f32x4.add(f32x4.mul(s, constant(7)), constant(6)), s), constant(5)), s), constant(2));
  return f32x4.div(f32x4.mul(x, top), bottom);
}

/** Takes the summed gates (input, output, forget, candidate) to the next cells, and the next state as floats and integers. */
function advance(out: usize, gates: usize, cells: usize, state: usize, size: usize): void {
  for (let at = gates, end = gates + 3 * size; at < end; at += 16) {
    const half = constant(8);
    v128.store(at, f32x4.add(f32x4.mul(tanh(f32x4.mul(v128.load(at), half)), half), half));
  }
  for (let i: usize = 0; i < size; i += 16) {
    const added = f32x4.mul(v128.load(gates + i), tanh(v128.load(gates + 3 * size + i)));
    v128.store(cells + i, f32x4.add(f32x4.mul(v128.load(gates + 2 * size + i), v128.load(cells + i)), added));
  }
  for (let i: usize = 0; i < size; i += 16) {
    const value = f32x4.mul(v128.load(gates + size + i), tanh(v128.load(cells + i)));
    v128.store(out + i, value);
    storeRounded(state + (i >> 1), f32x4.mul(value, constant(9)));
  }
}

/** Adds two states' shares to their gates. */
function recurTwice(gates: usize, otherGates: usize, state: usize, otherState: usize, weights: usize, scales: usize, hidden: i32): void {
  for (const end = gates + (hidden << 4); gates < end; gates += 64, otherGates += 64, scales += 64, weights += hidden << 5) {
    twoRows(gates, otherGates, state, otherState, weights, scales, gates, otherGates, hidden);
  }
}

/**
 * One direction of an LSTM over two sequences in step, of which the other is the shorter and may be empty. `gates`
 * holds the input's share of the gates and is overwritten. Negative strides run it backwards.
 */
export function lstm(
  out: usize, gates: usize, count: i32, otherOut: usize, otherGates: usize, otherCount: i32,
  outStride: isize, gateStride: isize, weights: usize, scales: usize, hidden: i32, scratch: usize,
): void {
  const size = <usize>hidden << 2;
  const cells = scratch, otherCells = cells + size, state = otherCells + size, otherState = state + size + 16;
  memory.fill(cells, 0, 2 * size);
  store<f32>(state + (hidden << 1), 1 / LIMIT);
  store<f32>(otherState + (hidden << 1), 1 / LIMIT);
  for (let step = 0; step < count; step++, out += outStride, gates += gateStride) {
    if (step < otherCount) {
      if (step > 0) recurTwice(gates, otherGates, state, otherState, weights, scales, hidden);
      advance(otherOut, otherGates, otherCells, otherState, size);
      otherOut += outStride;
      otherGates += gateStride;
    } else if (step > 0) {
      oneRow(gates, state, 1 / LIMIT, weights, scales, gates, hidden, hidden >> 2);
    }
    advance(out, gates, cells, state, size);
  }
}

/** For each of `count` items, the sum of `features` rows of an 8-bit table. Negative rows are skipped. */
export function sumRows(out: usize, outStride: usize, rows: usize, count: i32, features: i32, table: usize, scales: usize, width: i32): void {
  for (; count > 0; count--, out += outStride) {
    const end = out + (width << 2);
    for (let at = out; at < end; at += 16) v128.store(at, f32x4.splat(0));
    for (let feature = 0; feature < features; feature++, rows += 4) {
      const row = load<i32>(rows);
      if (row < 0) continue;
      const scale = v128.load32_splat(scales + (row << 2));
      for (let at = out, from = table + row * width; at < end; at += 16, from += 4) {
        const values = f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(v128.load8x8_s(from)));
        v128.store(at, f32x4.add(v128.load(at), f32x4.mul(values, scale)));
      }
    }
  }
}

/** `out = a + b`, row by row. A stride of 0 repeats a row. */
export function add(out: usize, outStride: usize, a: usize, aStride: usize, b: usize, bStride: usize, count: i32, width: i32): void {
  for (; count > 0; count--, out += outStride, a += aStride, b += bStride) {
    for (let i: usize = 0; i < <usize>width << 2; i += 16) v128.store(out + i, f32x4.add(v128.load(a + i), v128.load(b + i)));
  }
}

export function multiply(out: usize, outStride: usize, a: usize, aStride: usize, b: usize, bStride: usize, count: i32, width: i32): void {
  for (; count > 0; count--, out += outStride, a += aStride, b += bStride) {
    for (let i: usize = 0; i < <usize>width << 2; i += 16) v128.store(out + i, f32x4.mul(v128.load(a + i), v128.load(b + i)));
  }
}

export function rectify(out: usize, outStride: usize, x: usize, xStride: usize, count: i32, width: i32): void {
  for (; count > 0; count--, out += outStride, x += xStride) {
    for (let i: usize = 0; i < <usize>width << 2; i += 16) v128.store(out + i, f32x4.pmax(f32x4.splat(0), v128.load(x + i)));
  }
}

/** Copies the rows of `x` that are listed at `rows`, or with no list the first `count`. */
export function gather(out: usize, outStride: usize, x: usize, xStride: usize, rows: usize, count: i32, width: i32): void {
  for (let row = 0; row < count; row++, out += outStride) {
    const from = x + <usize>(rows ? load<i32>(rows + (row << 2)) : row) * xStride;
    for (let i: usize = 0; i < <usize>width << 2; i += 16) v128.store(out + i, v128.load(from + i));
  }
}

/** The dot product of each of `count` rows of `a` and `b`. */
export function dot(out: usize, outStride: usize, a: usize, aStride: usize, b: usize, bStride: usize, count: i32, width: i32): void {
  for (; count > 0; count--, out += outStride, a += aStride, b += bStride) {
    let sum = f32x4.splat(0);
    for (let i: usize = 0; i < <usize>width << 2; i += 16) sum = f32x4.add(sum, f32x4.mul(v128.load(a + i), v128.load(b + i)));
    store<f32>(out, f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1) + f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3));
  }
}

/**
 * For one sentence, each word's query times each word's key, plus the first word's number for their distance.
 * `buckets` points at the column for a distance of 0, in a table of one byte for each distance.
 */
export function attend(
  out: usize, outStride: usize, queries: usize, queryStride: usize, keys: usize, keyStride: usize,
  distances: usize, distanceStride: usize, buckets: usize, count: i32, width: i32,
): void {
  for (let word = 0; word < count; word++, out += outStride, queries += queryStride, distances += distanceStride) {
    dot(out, 4, queries, 0, keys, keyStride, count, width);
    for (let other = 0, at = out; other < count; other++, at += 4) {
      store<f32>(at, load<f32>(at) + load<f32>(distances + (<usize>load<u8>(buckets + other - word) << 2)));
    }
  }
}

/** Does `rounds` × 64 multiply-adds on registers alone: the most that the core can do, for benchmarks to compare with. */
export function peak(rounds: i32, seed: i32): i32 {
  let a = i32x4.splat(seed), b = i32x4.splat(seed + 1), c = i32x4.splat(seed + 2), d = i32x4.splat(seed + 3);
  let e = i32x4.splat(seed + 4), f = i32x4.splat(seed + 5), g = i32x4.splat(seed + 6), h = i32x4.splat(seed + 7);
  const weights = i32x4.splat(seed * 3);
  for (; rounds > 0; rounds--) {
    a = i32x4.dot_i16x8_s(a, weights);
    b = i32x4.dot_i16x8_s(b, weights);
    c = i32x4.dot_i16x8_s(c, weights);
    d = i32x4.dot_i16x8_s(d, weights);
    e = i32x4.dot_i16x8_s(e, weights);
    f = i32x4.dot_i16x8_s(f, weights);
    g = i32x4.dot_i16x8_s(g, weights);
    h = i32x4.dot_i16x8_s(h, weights);
  }
  return i32x4.extract_lane(v128.xor(v128.xor(v128.xor(a, b), v128.xor(c, d)), v128.xor(v128.xor(e, f), v128.xor(g, h))), 0);
}
