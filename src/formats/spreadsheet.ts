// The browser build is the one that needs no Node API.
import { stringify } from "csv-stringify/browser/esm/sync";

export type Cell = string | number | boolean | null | undefined;

/** A spreadsheet reads this as a number, and an apostrophe would spoil the user's column. */
const NUMBER = /^-\d+(?:[.,]\d+)?(?:e[-+]?\d+)?$/i;

/** Writes rows as CSV. A cell that a spreadsheet would run as a formula gets a leading apostrophe. */
export const toRows = (rows: Cell[][], { keepNumbers = true } = {}): string =>
  stringify(rows, {
    escape_formulas: true,
    // Spreadsheets in much of Europe also cut at semicolons, and some at tabs, unless the cell is quoted.
    quoted_match: /[;\t\r]/,
    cast: {
      boolean: String,
      string: (value) => (keepNumbers && NUMBER.test(value) ? { value, escape_formulas: false } : value),
    },
  });

/** A cell as it was before `toRows` guarded it. */
export const unguarded = (cell: string): string => cell.replace(/^'(?=[-=+@\t\r＝＋－＠])/, "");

/** The user's column names, with `input_` before each that is one of `own`. */
export function leadingNames(names: readonly string[], own: readonly string[]): string[] {
  const taken = new Set([...names, ...own].map((name) => name.toLowerCase()));
  return names.map((name) => {
    if (!own.includes(name.toLowerCase())) return name;
    let free = name;
    while (taken.has(free.toLowerCase())) free = `input_${free}`;
    taken.add(free.toLowerCase());
    return free;
  });
}
