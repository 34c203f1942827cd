// What is done to rows of floats, with no matrix of weights.
import { PANEL } from "./constants";

@inline
function addScaled(sum: v128, integers: v128, scale: v128): v128 {
  return f32x4.add(sum, f32x4.mul(f32x4.convert_i32x4_s(integers), scale));
}

/** For each of `count` items, the sum of `features` rows of an 8-bit table. Negative rows are skipped. It writes whole panels. */
export function sumRows(out: usize, outStride: usize, rows: usize, count: i32, features: i32, table: usize, scales: usize, width: i32): void {
  for (; count > 0; count--, out += outStride, rows += features << 2) {
    let end = rows + (features << 2);
    while (end > rows && load<i32>(end - 4) < 0) end -= 4;
    for (let column = 0; column < width; column += PANEL) {
      let a = f32x4.splat(0), b = a, c = a, d = a;
      for (let at = rows; at < end; at += 4) {
        const row = load<i32>(at);
        if (row < 0) continue;
        const scale = v128.load32_splat(scales + (row << 2));
        const from = table + row * width + column;
        const low = v128.load8x8_s(from), high = v128.load8x8_s(from, 8);
        a = addScaled(a, i32x4.extend_low_i16x8_s(low), scale);
        b = addScaled(b, i32x4.extend_high_i16x8_s(low), scale);
        c = addScaled(c, i32x4.extend_low_i16x8_s(high), scale);
        d = addScaled(d, i32x4.extend_high_i16x8_s(high), scale);
      }
      const to = out + (column << 2);
      v128.store(to, a);
      v128.store(to, b, 16);
      v128.store(to, c, 32);
      v128.store(to, d, 48);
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
