// The parts of a training step that run outside ONNX Runtime: table lookups, their gradients, and Adam.
// Counts and widths are multiples of 4.

export function addInto(target: usize, source: usize, count: i32): void {
  for (let i: usize = 0; i < <usize>count << 2; i += 16) {
    v128.store(target + i, f32x4.add(v128.load(target + i), v128.load(source + i)));
  }
}

/** Sums `features` rows of the table for each item, or with `scatter` adds each item back to its rows. Negative rows are skipped. */
export function lookup(items: usize, table: usize, rows: usize, count: i32, features: i32, width: i32, scatter: bool): void {
  if (!scatter) memory.fill(items, 0, (count * width) << 2);
  for (let i = 0; i < count; i++) {
    const item = items + ((i * width) << 2);
    for (let j = 0; j < features; j++) {
      const row = load<i32>(rows + ((i * features + j) << 2));
      if (row < 0) continue;
      const entry = table + ((row * width) << 2);
      if (scatter) addInto(entry, item, width);
      else addInto(item, entry, width);
    }
  }
}

export function squaredNorm(values: usize, count: i32): f32 {
  let sum = f32x4.splat(0);
  for (let i: usize = 0; i < <usize>count << 2; i += 16) {
    const value = v128.load(values + i);
    sum = f32x4.add(sum, f32x4.mul(value, value));
  }
  return f32x4.extract_lane(sum, 0) + f32x4.extract_lane(sum, 1) + f32x4.extract_lane(sum, 2) + f32x4.extract_lane(sum, 3);
}

/** Rare rows' moments decay towards subnormal numbers, which are very slow. */
@inline
function flush(x: v128): v128 {
  return v128.and(x, f32x4.gt(f32x4.abs(x), f32x4.splat(1e-30)));
}

/** One step of Adam with decoupled decay, on gradients times `scale`. It leaves the gradients zero. */
export function adam(
  values: usize, gradients: usize, means: usize, squares: usize, count: i32,
  scale: f32, rate: f32, keep: f32, beta1: f32, beta2: f32, epsilon: f32,
): void {
  for (let i: usize = 0; i < <usize>count << 2; i += 16) {
    let gradient = f32x4.mul(v128.load(gradients + i), f32x4.splat(scale));
    gradient = v128.and(gradient, f32x4.gt(f32x4.abs(gradient), f32x4.splat(1e-14)));
    const mean = flush(f32x4.add(f32x4.mul(v128.load(means + i), f32x4.splat(beta1)), f32x4.mul(gradient, f32x4.splat(1 - beta1))));
    const square = flush(f32x4.add(
      f32x4.mul(v128.load(squares + i), f32x4.splat(beta2)),
      f32x4.mul(f32x4.mul(gradient, gradient), f32x4.splat(1 - beta2)),
    ));
    const step = f32x4.div(f32x4.mul(mean, f32x4.splat(rate)), f32x4.add(f32x4.sqrt(square), f32x4.splat(epsilon)));
    v128.store(values + i, f32x4.sub(f32x4.mul(v128.load(values + i), f32x4.splat(keep)), step));
    v128.store(means + i, mean);
    v128.store(squares + i, square);
    v128.store(gradients + i, f32x4.splat(0));
  }
}
