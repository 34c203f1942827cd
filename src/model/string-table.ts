import { hashText } from "../base/hash.ts";

/**
 * Finds strings among the lines of one text. Splitting tens of thousands of words into a `Map` would be the
 * largest part of a cold start; this makes no string until one is asked for.
 */
export class StringTable {
  /** Every line ends in a line feed. */
  readonly text: string;
  /** Where each line starts, and then the text's length. */
  readonly #starts: number[] = [0];
  /** Open addressing: a line's number from 1, or 0. */
  readonly #slots: Int32Array;

  constructor(text: string) {
    this.text = text;
    const starts = this.#starts;
    for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) starts.push(end + 1);
    this.#slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * starts.length)));
    const mask = this.#slots.length - 1;
    for (let line = 1; line < starts.length; line++) {
      let slot = hashText(text, starts[line - 1], starts[line] - 1) & mask;
      while (this.#slots[slot] !== 0) slot = (slot + 1) & mask;
      this.#slots[slot] = line;
    }
  }

  at(index: number): string {
    return this.text.slice(this.#starts[index], this.#starts[index + 1] - 1);
  }

  /** The first line that equals `string`, or -1. */
  indexOf(string: string): number {
    const starts = this.#starts;
    const mask = this.#slots.length - 1;
    for (let slot = hashText(string) & mask; this.#slots[slot] !== 0; slot = (slot + 1) & mask) {
      const index = this.#slots[slot] - 1;
      const start = starts[index];
      if (starts[index + 1] - start - 1 === string.length && this.text.startsWith(string, start)) return index;
    }
    return -1;
  }
}
