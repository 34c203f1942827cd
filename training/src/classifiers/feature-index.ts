import type { Examples } from "./examples.ts";

/** Numbers the features that occur often enough. A Map would hold too few, and is several times slower. */
export class FeatureIndex {
  /** By row, in the order of first occurrence. */
  readonly hashes: number[] = [];
  readonly counts: number[] = [];
  /** How many times the kept features occur in all. */
  occurrences = 0;
  /** Open addressing over (hash, value) pairs. A value is 0 in a free slot, then a count, then the row's complement. */
  #slots = new Int32Array(1 << 12);
  #size = 0;
  readonly #minCount: number;

  constructor(examples: Examples, minCount: number) {
    this.#minCount = minCount;
    examples.forEach((data, start, end) => {
      while ((this.#size + end - start) * 3 > this.#slots.length) this.#grow();
      const slots = this.#slots;
      for (let i = start; i < end; i++) {
        const slot = this.#find(data[i]);
        slots[slot] = data[i];
        if (slots[slot + 1]++ === 0) this.#size++;
      }
    });
    for (let slot = 1; slot < this.#slots.length; slot += 2) {
      if (this.#slots[slot] >= minCount) this.occurrences += this.#slots[slot];
    }
  }

  /** The row of a hash that the examples hold, or -1 if it is too rare. Rows are given out as they are asked for. */
  rowOf(hash: number): number {
    const slot = this.#find(hash);
    const value = this.#slots[slot + 1];
    if (value < 0) return ~value;
    if (value < this.#minCount) return -1;
    this.#slots[slot + 1] = ~this.hashes.length;
    this.counts.push(value);
    return this.hashes.push(hash) - 1;
  }

  #find(hash: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    let slot = (hash << 1) & mask;
    while (slots[slot + 1] !== 0 && slots[slot] !== hash) slot = (slot + 2) & mask;
    return slot;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 2);
    for (let i = 0; i < old.length; i += 2) {
      if (old[i + 1] === 0) continue;
      const slot = this.#find(old[i]);
      this.#slots[slot] = old[i];
      this.#slots[slot + 1] = old[i + 1];
    }
  }
}
