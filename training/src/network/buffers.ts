/** Arrays that every batch uses again. New ones of this size would set off a collection of the whole heap every few batches. */
export class Buffers {
  readonly #arrays = new Map<string, Float32Array>();

  /** `count` numbers, which hold whatever the last user of the name left. */
  take(name: string, count: number): Float32Array {
    let array = this.#arrays.get(name);
    if (!array || array.length < count) {
      array = new Float32Array(2 * count);
      this.#arrays.set(name, array);
    }
    return array.subarray(0, count);
  }
}
