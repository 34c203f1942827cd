// A matrix is a run of panels, each of 16 outputs. A block of a panel has, side by side, their 16-bit weights for one pair
// of inputs. A panel starts with the addresses of its first block and of the next panel, and then lists each block's
// place: 8 times the number of its pair.
import { PANEL } from "./constants";

export const BLOCK: usize = 4 * PANEL;

@inline
export function blocksOf(panel: usize): usize {
  return load<usize>(panel);
}

/** Where its blocks end, too. */
@inline
export function nextPanel(panel: usize): usize {
  return load<usize>(panel, 4);
}

@inline
export function placesOf(panel: usize): usize {
  return panel + 8;
}

/** Lists the pairs of inputs that have a weight in any of the rows, or all of them. Returns the end of the list. */
function listPlaces(list: usize, weights: usize, rows: i32, inputs: i32, all: bool): usize {
  for (let column = 0; column < inputs; column += 16) {
    let any = i16x8.splat(<i16>all);
    for (let row = 0; row < rows; row++) any = v128.or(any, v128.load(weights + row * inputs + column));
    for (let pairs = i16x8.bitmask(i16x8.ne(any, i16x8.splat(0))); pairs != 0; pairs &= pairs - 1) {
      const input = column + 2 * ctz(pairs);
      if (input >= inputs) break;
      store<i32>(list, 4 * input);
      list += 4;
    }
  }
  return list;
}

/** Lays out row-major weights in zeroed memory, without their blocks of zeros unless `all` is set. Returns their end. */
export function arrange(panel: usize, weights: usize, outputs: i32, inputs: i32, all: bool): usize {
  for (; outputs > 0; outputs -= PANEL, panel = nextPanel(panel)) {
    const rows = min(outputs, PANEL);
    const places = placesOf(panel), end = listPlaces(places, weights, rows, inputs, all);
    // The products take blocks in twos, and at least two.
    const listBytes = max<usize>(8, (end - places + 7) & ~7);
    const blocks = (places + listBytes + BLOCK - 1) & ~(BLOCK - 1);
    store<usize>(panel, blocks);
    store<usize>(panel, blocks + (listBytes >> 2) * BLOCK, 4);
    for (let row = 0; row < rows; row++, weights += inputs) {
      for (let at = places, to = blocks + 4 * row; at < end; at += 4, to += BLOCK) {
        v128.store32_lane(to, v128.load8x8_s(weights + (load<usize>(at) >> 2)), 0);
      }
    }
  }
  return panel;
}
