import { hashText } from "../base/hash.ts";

/** About as many searches of the text as take the time of indexing it. */
const SEARCHES = 100;
/** Before there is an index, lines are counted in runs of this many, which a pattern passes faster than cold code can. */
const RUN = 64;
const LINES = new RegExp(`(?:[^\\n]*\\n){${RUN}}`, "y");

interface Index {
  /** Where each line starts, and the last ends. */
  starts: number[];
  /** Open addressing: a line's number from 1, or 0. */
  slots: Int32Array;
}

/**
 * Finds lines of one text by their keys. Splitting tens of thousands of words into a `Map` would be the largest part
 * of a cold start. This makes no string until one is asked for, and no index until a few sentences have been labeled.
 */
export class StringTable {
  /** Every line ends in a line feed. */
  readonly text: string;
  readonly #stop: string;
  /** Where each run of lines starts, as far as has been needed. */
  readonly #runs: number[] = [0];
  #index: Index | undefined;
  #searches = 0;

  /** A line's key is what comes before `stop`, and its value what comes after. */
  constructor(text: string, stop = "\n") {
    this.text = text;
    this.#stop = stop;
  }

  at(line: number): string {
    return this.#restOfLine(this.#indexed()?.starts[line] ?? this.#startOf(line));
  }

  /** The first line that has this key, or -1. */
  indexOf(key: string): number {
    const index = this.#indexed();
    if (index) return this.#lookUp(index, key);
    const start = this.#search(key);
    return start < 0 ? -1 : this.#lineAt(start);
  }

  /** The value of the first line that has this key. */
  get(key: string): string | undefined {
    const index = this.#indexed();
    const found = index ? this.#lookUp(index, key) : this.#search(key);
    return found < 0 ? undefined : this.#restOfLine((index ? index.starts[found] : found) + key.length + 1);
  }

  /** All the lines. */
  list(): string[] {
    return this.text.split("\n").slice(0, -1);
  }

  #restOfLine(start: number): string {
    return this.text.slice(start, this.text.indexOf("\n", start));
  }

  #indexed(): Index | undefined {
    if (!this.#index && ++this.#searches > SEARCHES) this.#index = indexLines(this.text, this.#stop);
    return this.#index;
  }

  #lookUp({ starts, slots }: Index, key: string): number {
    const { text } = this;
    const mask = slots.length - 1;
    for (let slot = hashText(key) & mask; slots[slot] !== 0; slot = (slot + 1) & mask) {
      const start = starts[slots[slot] - 1];
      if (text.indexOf(this.#stop, start) === start + key.length && text.startsWith(key, start)) return slots[slot] - 1;
    }
    return -1;
  }

  /** Where the key's line starts, or -1. */
  #search(key: string): number {
    if (key.includes("\n") || key.includes(this.#stop)) return -1;
    if (this.text.startsWith(key + this.#stop)) return 0;
    return this.text.indexOf(`\n${key}${this.#stop}`) + 1 || -1;
  }

  /** Finds the runs until there is one of this number, or one that starts past this place. */
  #findRuns(run: number, place: number): number[] {
    const runs = this.#runs;
    LINES.lastIndex = runs[runs.length - 1];
    while (runs.length <= run && LINES.lastIndex <= place && LINES.test(this.text)) runs.push(LINES.lastIndex);
    return runs;
  }

  #startOf(line: number): number {
    const run = Math.floor(line / RUN);
    let start = this.#findRuns(run, Infinity)[run];
    for (let left = line % RUN; left > 0; left--) start = this.text.indexOf("\n", start) + 1;
    return start;
  }

  #lineAt(start: number): number {
    const runs = this.#findRuns(Infinity, start);
    const run = runs.findLastIndex((first) => first <= start);
    return run * RUN + this.text.slice(runs[run], start).split("\n").length - 1;
  }
}

function indexLines(text: string, stop: string): Index {
  const starts = [0];
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) starts.push(end + 1);
  const slots = new Int32Array(2 ** Math.ceil(Math.log2(2 * starts.length)));
  const mask = slots.length - 1;
  for (let line = 1; line < starts.length; line++) {
    let slot = hashText(text, starts[line - 1], text.indexOf(stop, starts[line - 1])) & mask;
    while (slots[slot] !== 0) slot = (slot + 1) & mask;
    slots[slot] = line;
  }
  return { starts, slots };
}
