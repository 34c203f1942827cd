// The network's forward pass. Weights are 8-bit integers with a scale an output. Strides are in bytes, and widths are
// multiples of 4.
export { lstm } from "./network/lstm";
export { arrange } from "./network/panels";
export { linear, listRows, quantizeRows, sparseLinear } from "./network/products";
export { add, attend, dot, gather, multiply, rectify, sumRows } from "./network/rows";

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
