import type { Offsets } from "../base/types.ts";

/** A text that was made from another, its source, and knows where in that each of its characters came from. */
export interface MappedText {
  text: string;
  /** Where in the source an item starts that starts at `offset` here. */
  startOf(offset: number): number;
  /** Where in the source an item ends that ends at `offset` here. */
  endOf(offset: number): number;
}

/** Writes a `MappedText` from left to right. */
export class MappedWriter {
  readonly #parts: string[] = [];
  // Run `i` starts at `#at[i]` here, and stands for the source from `#from[i]` to `#to[i]`.
  readonly #at: number[] = [0];
  readonly #from: number[] = [];
  readonly #to: number[] = [];

  get length(): number {
    return this.#at[this.#parts.length];
  }

  /** Text of the source's own length maps character by character; any other, such as an entity's, as a whole. */
  add(text: string, from: number, to: number): void {
    if (text === "") return;
    this.#at.push(this.length + text.length);
    this.#parts.push(text);
    this.#from.push(from);
    this.#to.push(to);
  }

  finish(): MappedText {
    const [at, from, to] = [this.#at, this.#from, this.#to];
    const runOf = (offset: number): number => {
      let [low, high] = [0, from.length - 1];
      while (low < high) {
        const middle = (low + high + 1) >> 1;
        if (at[middle] <= offset) low = middle;
        else high = middle - 1;
      }
      return low;
    };
    const within = (run: number, offset: number, whole: number): number =>
      at[run + 1] - at[run] === to[run] - from[run] ? from[run] + offset - at[run] : whole;
    return {
      text: this.#parts.join(""),
      startOf(offset) {
        const run = runOf(offset);
        return within(run, offset, from[run]);
      },
      endOf(offset) {
        const run = runOf(offset - 1);
        return within(run, offset, to[run]);
      },
    };
  }
}

const same = (offset: number): number => offset;

export const unmapped = (text: string): MappedText => ({ text, startOf: same, endOf: same });

/** Where an item is in the source. An empty one stays empty. */
export function inSource(text: MappedText, { start, end }: Offsets): [start: number, end: number] {
  const from = text.startOf(start);
  return [from, end === start ? from : text.endOf(end)];
}

/** Leads the offsets of a text that was made from `inner` on to the source of that. */
export const through = <T extends MappedText>(outer: T, inner: MappedText): T => ({
  ...outer,
  startOf: (offset: number) => inner.startOf(outer.startOf(offset)),
  endOf: (offset: number) => inner.endOf(outer.endOf(offset)),
});

/** Replaces the matches of a global pattern, which matches no empty text. Where nothing changes, it gives `source`. */
export function rewrite(source: MappedText, pattern: RegExp, replace: (match: RegExpExecArray) => string): MappedText {
  const { text } = source;
  let writer: MappedWriter | undefined;
  let done = 0;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const replacement = replace(match);
    if (replacement === match[0]) continue;
    writer ??= new MappedWriter();
    writer.add(text.slice(done, match.index), done, match.index);
    done = match.index + match[0].length;
    writer.add(replacement, match.index, done);
  }
  if (!writer) return source;
  writer.add(text.slice(done), done, text.length);
  return through(writer.finish(), source);
}
