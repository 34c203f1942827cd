import { constant, LIMIT } from "./constants";
import { nextPanel } from "./panels";
import { oneRow, settleLimits, storeRounded, twoRows } from "./products";

/** Writes `tanh(gain × x) × gain + offset`, by the Padé approximant of degrees 7 and 6, which is within 0.0001. */
function squash(target: usize, x: usize, size: usize, gain: v128, offset: v128): void {
  const high = constant(0), low = constant(1), one = constant(2);
  const p1 = constant(3), p2 = constant(4), q1 = constant(5), q2 = constant(6), q3 = constant(7);
  for (const end = x + size; x < end; x += 16, target += 16) {
    const t = f32x4.pmax(f32x4.pmin(f32x4.mul(v128.load(x), gain), high), low);
    const s = f32x4.mul(t, t);
    const top = f32x4.add(f32x4.mul(f32x4.add(f32x4.mul(f32x4.add(s, p2), s), p1), s), one);
    const bottom = f32x4.add(f32x4.mul(f32x4.add(f32x4.mul(f32x4.add(f32x4.mul(s, q3), q2), s), q1), s), one);
    v128.store(target, f32x4.add(f32x4.mul(f32x4.div(f32x4.mul(t, top), bottom), gain), offset));
  }
}

/** Takes the summed gates (input, output, forget, candidate) to the next cells, and the next state as floats and rounded. */
function advance(out: usize, gates: usize, cells: usize, state: usize, size: usize): void {
  const outputs = gates + size, forgets = outputs + size, candidates = forgets + size;
  squash(gates, gates, 3 * size, constant(8), constant(8));
  squash(candidates, candidates, size, constant(11), f32x4.splat(0));
  for (let i: usize = 0; i < size; i += 16) {
    const added = f32x4.mul(v128.load(gates + i), v128.load(candidates + i));
    v128.store(cells + i, f32x4.add(f32x4.mul(v128.load(forgets + i), v128.load(cells + i)), added));
  }
  squash(candidates, cells, size, constant(11), f32x4.splat(0));
  const limit = constant(9), shift = constant(10);
  for (let i: usize = 0; i < size; i += 16) {
    const value = f32x4.mul(v128.load(outputs + i), v128.load(candidates + i));
    v128.store(out + i, value);
    storeRounded(state + i, 8, f32x4.mul(value, limit), shift);
  }
}

/** Adds two states' shares to their gates. */
function recurTwice(gates: usize, otherGates: usize, states: usize, panel: usize, scales: usize, hidden: i32): void {
  settleLimits(panel);
  for (const end = gates + (hidden << 4); gates < end; gates += 64, otherGates += 64, scales += 64, panel = nextPanel(panel)) {
    twoRows(gates, otherGates, states, panel, scales, gates, otherGates, hidden);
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
  const cells = scratch, otherCells = cells + size, states = otherCells + size;
  memory.fill(cells, 0, 2 * size);
  store<f32>(states + size, 1 / LIMIT);
  store<f32>(states + size, 1 / LIMIT, 4);
  for (let step = 0; step < count; step++, out += outStride, gates += gateStride) {
    if (step < otherCount) {
      if (step > 0) recurTwice(gates, otherGates, states, weights, scales, hidden);
      advance(otherOut, otherGates, otherCells, states + 4, size);
      otherOut += outStride;
      otherGates += gateStride;
    } else if (step > 0) {
      oneRow(gates, states, false, weights, scales, gates, hidden, hidden >> 2);
    }
    advance(out, gates, cells, states, size);
  }
}
