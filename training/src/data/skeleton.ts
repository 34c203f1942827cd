import type { Span } from "../../../src/base/types.ts";
import { LineError, show } from "../../../src/formats/place.ts";

/** A sentence of the PropBank release, which has the labels but leaves out the words. */
export interface Skeleton {
  length: number;
  frames: { predicate: number; sense: string; arguments: { role: string; span: Span }[] }[];
}

const SENSE = 7;
const FIRST_ROLE = 8;

/** Reads a .gold_skel file: a word a line, and a column of bracketed spans for each predicate. */
export function readSkeletons(text: string, source: string): Skeleton[] {
  const skeletons: Skeleton[] = [];
  let rows: string[][] = [];
  for (const [index, line] of `${text}\n`.split("\n").entries()) {
    if (line.trim() !== "") rows.push(line.trim().split(/\s+/));
    else if (rows.length > 0) {
      const firstLine = index + 1 - rows.length;
      skeletons.push(readSentence(rows, (row, cause) => new LineError({ source, line: firstLine + row }, cause)));
      rows = [];
    }
  }
  return skeletons;
}

function readSentence(rows: string[][], fault: (row: number, cause: string) => LineError): Skeleton {
  const predicates = rows.flatMap((cells, row) => (cells[SENSE] === "-" ? [] : [row]));
  const width = FIRST_ROLE + predicates.length;
  const short = rows.findIndex((cells) => cells.length < width);
  if (short >= 0) throw fault(short, `expected ${width} columns, found ${rows[short].length}`);
  const frames = predicates.map((predicate, column) => {
    const spans: Skeleton["frames"][number]["arguments"] = [];
    let open: { role: string; start: number } | undefined;
    for (const [row, cells] of rows.entries()) {
      const cell = cells[FIRST_ROLE + column];
      const [whole, role, closes] = /^(?:\(([^*()]+))?\*(\))?$/.exec(cell) ?? [];
      if (!whole || (role && open)) throw fault(row, `${show(cell)} is not a valid role bracket here`);
      if (role) open = { role, start: row };
      if (!closes) continue;
      if (!open) throw fault(row, "a role bracket closes that was never opened");
      if (open.role !== "V") spans.push({ role: open.role, span: [open.start, row + 1] });
      open = undefined;
    }
    if (open) throw fault(open.start, `the bracket of ${open.role} never closes`);
    return { predicate, sense: rows[predicate][SENSE], arguments: spans };
  });
  return { length: rows.length, frames };
}
