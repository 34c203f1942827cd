import { constant, LIMIT } from "./constants";
import { oneRow, storeRounded, twoRows } from "./products";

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
