// SIMD operations on f32 vectors of any length. Vectors are byte addresses; `length` counts numbers.

// @ts-ignore: decorator
@inline
export function dot(a: usize, b: usize, length: i32): f32 {
  const bytes = (<usize>length) << 2;
  let even = f32x4.splat(0);
  let odd = f32x4.splat(0);
  let at: usize = 0;
  for (; at + 32 <= bytes; at += 32) {
    even = f32x4.add(even, f32x4.mul(v128.load(a + at), v128.load(b + at)));
    odd = f32x4.add(odd, f32x4.mul(v128.load(a + at, 16), v128.load(b + at, 16)));
  }
  const lanes = f32x4.add(even, odd);
  let sum =
    f32x4.extract_lane(lanes, 0) + f32x4.extract_lane(lanes, 1) + (f32x4.extract_lane(lanes, 2) + f32x4.extract_lane(lanes, 3));
  for (; at < bytes; at += 4) sum += load<f32>(a + at) * load<f32>(b + at);
  return sum;
}

/** y += scale * x */
// @ts-ignore: decorator
@inline
export function axpy(scale: f32, x: usize, y: usize, length: i32): void {
  const bytes = (<usize>length) << 2;
  const factor = f32x4.splat(scale);
  let at: usize = 0;
  for (; at + 32 <= bytes; at += 32) {
    v128.store(y + at, f32x4.add(v128.load(y + at), f32x4.mul(factor, v128.load(x + at))));
    v128.store(y + at, f32x4.add(v128.load(y + at, 16), f32x4.mul(factor, v128.load(x + at, 16))), 16);
  }
  for (; at < bytes; at += 4) store<f32>(y + at, load<f32>(y + at) + scale * load<f32>(x + at));
}
