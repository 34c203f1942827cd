import { hashText } from "../base/hash.ts";

/** About as many searches of the text as take the time of indexing it. */
const SEARCHES = 100;

/**
 * Finds lines of one text by their keys. Splitting tens of thousands of words into a `Map` would be the largest part
 * of a cold start. This makes no string until one is asked for, and no index until a few sentences have been labeled.
 */
export class StringTable {
  /** Every line ends in a line feed. */
  readonly text: string;
  readonly #stop: string;
  /** Where each line starts, as far as has been needed. */
  readonly #starts: number[] = [0];
  /** Open addressing: a line's number from 1, or 0. */
  #slots: Int32Array | undefined;
  #searches = 0;

  /** A line's key is what comes before `stop`. */
  constructor(text: string, stop = "\n") {
    this.text = text;
    this.#stop = stop;
  }

  at(index: number): string {
    if (index + 1 >= this.#starts.length) this.#findStarts(index + 1, Infinity);
    return this.text.slice(this.#starts[index], this.#starts[index + 1] - 1);
  }

  /** The first line that has this key, or -1. */
  indexOf(key: string): number {
    if (!this.#slots && ++this.#searches <= SEARCHES) return this.#search(key);
    this.#slots ??= this.#index();
    const { text } = this;
    const slots = this.#slots;
    const mask = slots.length - 1;
    for (let slot = hashText(key) & mask; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const start = this.#starts[slots[slot] - 1];
      if (text.indexOf(this.#stop, start) === start + key.length && text.startsWith(key, start)) return slots[slot] - 1;
    }
    return -1;
  }

  #findStarts(lastLine: number, lastStart: number): void {
    const { text } = this;
    const starts = this.#starts;
    const end = Math.min(lastStart, text.length);
    for (let start = starts[starts.length - 1], left = lastLine + 1 - starts.length; start < end && left > 0; left--) {
      start = text.indexOf("\n", start) + 1 || text.length;
      starts.push(start);
    }
  }

  #search(key: string): number {
    if (key.includes("\n") || key.includes(this.#stop)) return -1;
    if (this.text.startsWith(key + this.#stop)) return 0;
    const start = this.text.indexOf(`\n${key}${this.#stop}`) + 1;
    if (start === 0) return -1;
    this.#findStarts(this.text.length, start);
    return this.#starts.indexOf(start);
  }

  #index(): Int32Array {
    const { text } = this;
    const starts = this.#starts;
    this.#findStarts(text.length, text.length);
    const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * starts.length)));
    const mask = slots.length - 1;
    for (let line = 1; line < starts.length; line++) {
      let slot = hashText(text, starts[line - 1], text.indexOf(this.#stop, starts[line - 1])) & mask;
      while (slots[slot] !== 0) slot = (slot + 1) & mask;
      slots[slot] = line;
    }
    return slots;
  }
}
