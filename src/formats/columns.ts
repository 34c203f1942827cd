// What the CoNLL formats share: a row per word, a blank line between sentences, and a role column per predicate.

import type { CorpusFrame, CorpusToken } from "../base/types.ts";
import { standardRole } from "../roles/explain.ts";
import { LineError, type Place, show } from "./place.ts";
import { findTreeFault } from "./tree.ts";

/** The lines of one record, from the line that `line` numbers. */
export interface Block extends Place {
  lines: string[];
  /** The names that the file's latest `# global.columns` line gave. */
  columns?: string[];
}

export interface Row extends Place {
  cells: string[];
  /** Set where the row had to be cut at spaces, which is wrong if a word holds one. */
  spaced: boolean;
}

const SPACES_HINT = "; separate the columns with tabs, since a word may hold a space";

export const rowError = (row: Row, cause: string, code?: string): LineError =>
  new LineError(row, row.spaced ? cause + SPACES_HINT : cause, code);

export interface Layout {
  name: string;
  /** The fewest columns that a row has. */
  width: number;
  /** The columns that may hold a space. In any other, a space stands for a tab. */
  textColumns: number[];
}

/** Parts a block into comments and rows. */
export function readRows(block: Block, { name, width, textColumns }: Layout): { comments: string[]; rows: Row[] } {
  const comments: string[] = [];
  const rows: Row[] = [];
  for (const [i, raw] of block.lines.entries()) {
    const text = raw.trim();
    if (text[0] === "#") comments.push(text);
    if (text[0] === "#" || text === "") continue;
    let cells = text.split("\t");
    let spaced = false;
    if (text.includes(" ")) {
      cells = cells.map((cell) => cell.trim());
      spaced =
        cells.length < width || cells.some((cell, column) => cell.includes(" ") && !textColumns.includes(column));
      if (spaced) cells = text.split(/[ \t]+/);
    }
    const row = { source: block.source, line: block.line + i, cells, spaced };
    if (cells.length < width) {
      throw new LineError(row, `a ${name} row has at least ${width} columns, and ${show(text)} has ${cells.length}`);
    }
    rows.push(row);
  }
  return { comments, rows };
}

/** Checks that word rows are numbered from 1, have a word, and are equally wide. */
export function checkWordRows(rows: Row[]): void {
  rows.forEach((row, i) => {
    const [id, form] = row.cells;
    if (id !== String(i + 1)) {
      const hint = id === "1" ? "; a blank line must separate sentences" : "";
      throw new LineError(row, `the word's ID is ${show(id)}, where ${i + 1} is due${hint}`);
    }
    if (form === "") throw new LineError(row, "the word's column is empty");
    const [width, expected] = [row.cells.length, rows[0].cells.length];
    if (width !== expected)
      throw rowError(row, `the row has ${width} columns, and line ${rows[0].line} has ${expected}`);
  });
}

export const isBlank = (cell: string | undefined): boolean => cell === undefined || cell === "_" || cell === "";

/** The first of `columns` that any row fills. */
export const filledColumn = (rows: Row[], ...columns: number[]): number | undefined =>
  columns.find((column) => rows.some((row) => !isBlank(row.cells[column])));

type Layer = "lemma" | "upos" | "xpos" | "head" | "deprel";

/** Makes a token of each row. `layers` gives each layer's columns, best first; one that no row fills is left out. */
export function readTokens(rows: Row[], layers: Partial<Record<Layer, number[]>>, manyRoots = false): CorpusToken[] {
  const tokens: CorpusToken[] = rows.map((row) => ({ text: row.cells[1] }));
  for (const [layer, columns] of Object.entries(layers) as [Layer, number[]][]) {
    const column = filledColumn(rows, ...columns);
    if (column === undefined) continue;
    rows.forEach((row, i) => {
      const cell = row.cells[column];
      if (layer !== "head") tokens[i][layer] = cell || "_";
      else if (!isBlank(cell)) tokens[i].head = readHead(row, cell, rows.length);
    });
  }
  const fault = findTreeFault(tokens, { manyRoots });
  if (fault) {
    const { word, cause } = fault;
    throw new LineError(rows[word], `word ${word + 1}, ${show(tokens[word].text)}, ${cause}`, "tree_invalid");
  }
  return tokens;
}

function readHead(row: Row, cell: string, length: number): number | null {
  const cause = `the head is ${show(cell)}, and must be a number from 0 to ${length}`;
  if (!/^\d+$/.test(cell)) throw rowError(row, cause, "tree_invalid");
  if (Number(cell) > length) throw new LineError(row, cause, "tree_invalid");
  return Number(cell) === 0 ? null : Number(cell) - 1;
}

/** Reads the frames of rows that have the sense in column `sense`, roles after it, and perhaps a `Y` before it. */
export function readFrames(rows: Row[], { flag, sense }: { flag?: number; sense: number }): CorpusFrame[] {
  const frames: CorpusFrame[] = [];
  rows.forEach(({ cells }, predicate) => {
    if (isBlank(cells[sense]) && (flag === undefined || cells[flag] !== "Y")) return;
    frames.push({ predicate, sense: isBlank(cells[sense]) || cells[sense] === "Y" ? "" : cells[sense], arguments: [] });
  });
  const columns = rows[0].cells.length - sense - 1;
  const mismatch = (row: Row): LineError =>
    rowError(row, `the sentence has ${frames.length} predicate(s) and ${columns} role column(s); each needs its own`);
  // A file that only marks its predicates has no role columns at all.
  if (columns > 0 && columns < frames.length) throw mismatch(rows[0]);
  rows.forEach((row, head) => {
    for (let column = 0; column < columns; column++) {
      const cell = row.cells[sense + 1 + column];
      if (isBlank(cell)) continue;
      if (column >= frames.length) throw mismatch(row);
      for (const role of cell.split("|")) {
        if (role !== "V") frames[column].arguments.push({ role: standardRole(role), head });
      }
    }
  });
  return frames;
}

/** Text as one cell of a tab-separated row. */
export const toCell = (text: string | undefined): string =>
  text?.replace(/[\t-\r\x85\u2028\u2029]+/g, " ").trim() || "_";

export const headCell = ({ head }: CorpusToken): string => (head === undefined ? "_" : String((head ?? -1) + 1));

/** Role columns stand in the order of their predicates. */
export const inWordOrder = <T extends { predicate: number }>(frames: readonly T[]): T[] =>
  frames.toSorted((a, b) => a.predicate - b.predicate);

/** An argument's head word. Where only a span is known, its first word with a parent outside it serves. */
export function headOf(
  { head, span }: CorpusFrame["arguments"][number],
  tokens: readonly CorpusToken[],
): number | undefined {
  if (head !== undefined || !span) return head;
  const leaves = ({ head: parent }: CorpusToken): boolean => parent == null || parent < span[0] || parent >= span[1];
  return span[0] + tokens.slice(...span).findIndex(leaves);
}

/** A frame's column of roles on head words. */
export function roleColumn(frame: CorpusFrame, tokens: readonly CorpusToken[], predicateMark: "V" | "_"): string[] {
  const column = tokens.map(() => "_");
  for (const argument of frame.arguments) {
    const [role, word] = [argument.role, headOf(argument, tokens)];
    if (word !== undefined) column[word] = column[word] === "_" ? toCell(role) : `${column[word]}|${toCell(role)}`;
  }
  if (column[frame.predicate] === "_") column[frame.predicate] = predicateMark;
  return column;
}
