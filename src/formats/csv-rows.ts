import { CsvError, type Options, parse } from "csv-parse/sync";
import type { Line } from "./lines.ts";

/** How a file parts its cells. */
export interface Dialect {
  delimiter: string;
  /** Whether spaces follow the delimiter, as in a table that was typed. */
  spaced?: boolean;
}

export interface CsvRow {
  cells: string[];
  /** How many lines the row takes. */
  lines: number;
  fault?: string;
}

/** Cells with a line break, in one row. The row is parsed again at the end of each. */
const MAX_BROKEN_CELLS = 100;

const UNCLOSED = 'a quote opens a cell and none closes it; within a quoted cell, write a quote as ""';

/** `undefined` where a quoted cell is still open at the end of `text`; `null` where its quotes cannot be read. */
function cellsOf(text: string, options: Options): string[] | undefined | null {
  try {
    return parse(text, options)[0] ?? [];
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    return error.code === "CSV_QUOTE_NOT_CLOSED" ? undefined : null;
  }
}

/**
 * Reads a table a row at a time. A streaming parser would let one stray quote swallow the rows after it; this one can
 * go back to the next line.
 */
export class CsvRows {
  readonly #lines: AsyncIterator<Line, undefined>;
  readonly #maxLength: number;
  #ahead: Line[] = [];
  #first = 0;

  constructor(lines: AsyncIterator<Line, undefined>, maxLength: number) {
    this.#lines = lines;
    this.#maxLength = maxLength;
  }

  /** The line that is `skip` past the next one. */
  async line(skip = 0): Promise<Line | undefined> {
    while (this.#first + skip >= this.#ahead.length) {
      const { value } = await this.#lines.next();
      if (!value) return undefined;
      this.#ahead.push(value);
    }
    return this.#ahead[this.#first + skip];
  }

  /** The row that starts at that line. It stays unread. */
  async row({ delimiter, spaced }: Dialect, skip = 0): Promise<CsvRow | undefined> {
    const first = await this.line(skip);
    if (!first) return undefined;
    const options = { delimiter, ltrim: spaced, record_delimiter: "\n" };
    const tooLong = `it has over ${this.#maxLength} characters`;
    if (first.text.length > this.#maxLength) return { cells: [], lines: 1, fault: tooLong };
    let { text, fault } = first;
    let cells = cellsOf(text, { ...options, relax_quotes: true });
    let lines = 1;
    for (let tries = 0; cells === undefined && text.length <= this.#maxLength && tries < MAX_BROKEN_CELLS; lines++) {
      const next = await this.line(skip + lines);
      if (!next) break;
      text += next.before + next.text;
      fault ??= next.fault;
      if (!next.text.replaceAll('""', "").includes('"')) continue;
      // Only strict quotes may join lines, or a stray one would pair with a later row's.
      cells = cellsOf(text, options);
      tries++;
    }
    if (cells) return { cells, lines, fault };
    // Many programs write tab-separated files with no quoting at all.
    if (delimiter === "\t") return { cells: first.text.split("\t"), lines: 1, fault: first.fault };
    return { cells: [], lines: 1, fault: text.length > this.#maxLength ? `${UNCLOSED}, or ${tooLong}` : UNCLOSED };
  }

  skip(lines: number): void {
    this.#first += lines;
    if (2 * this.#first < this.#ahead.length) return;
    this.#ahead = this.#ahead.slice(this.#first);
    this.#first = 0;
  }
}
