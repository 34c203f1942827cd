/** The label, the offset to the logits, and the numbers of indicator and vector features. */
export const HEADER = 4;
const CHUNK = 1 << 22;

/** The label of an example that belongs to no class. A binary classifier's one class is 0. */
export const NO_CLASS = -1;

/** Extracted examples, end to end in the layout of assembly/logistic.ts but with hashes in place of rows. */
export class Examples {
  readonly #full: Int32Array[] = [];
  #chunk = new Int32Array(CHUNK);
  #floats = new Float32Array(this.#chunk.buffer);
  #used = 0;
  count = 0;

  /** `offset` is added to the example's logits in training, to make up for negatives that sampling left out. */
  add({ hashes, pairs }: { hashes: Int32Array; pairs: Int32Array }, label: number, offset = 0): void {
    const size = HEADER + hashes.length + pairs.length;
    if (this.#used + size > CHUNK) {
      this.#full.push(this.#chunk.subarray(0, this.#used));
      this.#chunk = new Int32Array(CHUNK);
      this.#floats = new Float32Array(this.#chunk.buffer);
      this.#used = 0;
    }
    const at = this.#used;
    this.#chunk[at] = label;
    this.#floats[at + 1] = offset;
    this.#chunk[at + 2] = hashes.length;
    this.#chunk[at + 3] = pairs.length / 2;
    this.#chunk.set(hashes, at + HEADER);
    this.#chunk.set(pairs, at + HEADER + hashes.length);
    this.#used += size;
    this.count++;
  }

  /** Visits each example: its hashes are `data[start..end]`, its header comes before and its pairs run to `next`. */
  forEach(visit: (data: Int32Array, start: number, end: number, next: number) => void): void {
    for (const data of [...this.#full, this.#chunk.subarray(0, this.#used)]) {
      for (let at = 0; at < data.length; ) {
        const end = at + HEADER + data[at + 2];
        const next = end + 2 * data[at + 3];
        visit(data, at + HEADER, end, next);
        at = next;
      }
    }
  }
}
