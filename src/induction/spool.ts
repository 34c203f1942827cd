import { discard } from "../base/discard.ts";

const FIRST_BYTES = 2 ** 20;
const NEWLINE = 10;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * Holds values as lines of JSON, outside the heap. Objects that are held through a step's long
 * work grow old, and V8 leaves old garbage until there is several times as much of it as of all that is live.
 */
export class Spool<T> {
  #bytes = new Uint8Array(FIRST_BYTES);
  #end = 0;

  add(value: T): void {
    const line = `${JSON.stringify(value)}\n`;
    // A character takes at most three bytes.
    const room = this.#end + 3 * line.length;
    if (room > this.#bytes.length) {
      const larger = new Uint8Array(Math.max(room, 2 * this.#bytes.length));
      larger.set(this.#bytes);
      discard([this.#bytes]);
      this.#bytes = larger;
    }
    this.#end += encoder.encodeInto(line, this.#bytes.subarray(this.#end)).written;
  }

  /** Gives the values back in order. The spool is of no use after that. */
  *drain(): Generator<T> {
    const bytes = this.#bytes;
    for (let start = 0; start < this.#end; ) {
      const end = bytes.indexOf(NEWLINE, start);
      yield JSON.parse(decoder.decode(bytes.subarray(start, end)));
      start = end + 1;
    }
    discard([bytes]);
  }
}
