// A table that `srl label --to triples` wrote, perhaps since filtered or corrected in a spreadsheet.

import { once } from "node:events";
import { SrlError } from "../base/errors.ts";
import type { Triple } from "../facts/types.ts";
import { cellOf } from "../formats/json.ts";
import { linesOf } from "../formats/lines.ts";
import { LineError } from "../formats/place.ts";
import { unguarded } from "../formats/spreadsheet.ts";
import { readTable, type TableRow } from "../formats/tables.ts";
import { TRIPLE_COLUMNS, tripleOfRow } from "../formats/triples.ts";
import type { InputFile } from "../runtime/node/files.ts";
import { readText, STDIN, sourceName } from "../runtime/node/input.ts";
import { report } from "./report.ts";

/** The columns, beside `verb`, without which a table is not one of triples. */
const NEEDED = ["agent", "patient", "negated", "factual", "mood"];
/** Without these, no two rows can be told to be of one event. */
const PLACING = ["document", "sentence", "frame", "start"];
/** The columns that differ between the rows of one sentence. */
const VARYING = new Set(TRIPLE_COLUMNS.filter((name) => !/^(?:document|sentence)/.test(name)));

const rowsOf = (path: string, encoding?: string): AsyncIterable<TableRow> =>
  readTable(linesOf(readText(path, undefined, encoding), sourceName(path)), {
    source: sourceName(path),
    textColumn: "verb",
  });

/** A pipe cannot be read twice, so its first bytes are looked at and put back. */
async function isPipedTable(): Promise<boolean> {
  if (process.stdin.isTTY || process.stdin.readableEnded) return false;
  await once(process.stdin, "readable");
  const start: Buffer | null = process.stdin.read();
  if (!start) return false;
  process.stdin.unshift(start);
  return /^[^\n]*\bagent\W+verb\W+patient\W+negated\W+modal\b/.test(start.toString("latin1"));
}

export async function holdsTriples({ path, format, bytes }: InputFile, encoding?: string): Promise<boolean> {
  if (path === STDIN) return isPipedTable();
  if (format !== "csv" || bytes === 0) return false;
  try {
    for await (const { text, meta } of rowsOf(path, encoding)) {
      if (typeof text === "string") return NEEDED.every((name) => meta.has(name));
    }
    return true;
  } catch (error) {
    if (error instanceof SrlError && error.code === "column_missing") return false;
    throw error;
  }
}

/** Streams each sentence's triples, with its first row's cells. A spoiled row is reported and left out. */
export async function* savedTriples(
  path: string,
  encoding?: string,
): AsyncIterable<{ triples: Triple[]; cells: Map<string, string> }> {
  let open: { key: string; triples: Triple[]; cells: Map<string, string> } | undefined;
  for await (const { text, meta, place, number } of rowsOf(path, encoding)) {
    const triple = typeof text === "string" && tripleOfRow((name) => (name === "verb" ? text : cellOf(meta.get(name))));
    if (!triple) {
      const cause = `row ${number} is left out: negated must be true or false, and factual a number from 0 to 1`;
      report((text instanceof LineError ? text : new LineError(place, cause)).message);
      continue;
    }
    const fixed = [...meta].filter(([name]) => !VARYING.has(name));
    const key = PLACING.every((name) => meta.has(name)) ? JSON.stringify(fixed) : String(number);
    if (key !== open?.key) {
      if (open) yield open;
      open = { key, triples: [], cells: new Map(fixed.map(([name, value]) => [name, unguarded(cellOf(value))])) };
    }
    open.triples.push(triple);
  }
  if (open) yield open;
}
