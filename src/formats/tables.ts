import { SrlError } from "../base/errors.ts";
import { CsvRows, type Dialect } from "./csv-rows.ts";
import type { Meta } from "./json.ts";
import type { Line } from "./lines.ts";
import { findName } from "./names.ts";
import { LineError, type Place, show } from "./place.ts";

export { findName };

/** In characters: a long novel. A record's result is held whole, and is some forty times its size. */
export const MAX_RECORD_LENGTH = 2_000_000;

export interface TableOptions {
  source?: string;
  /** The column that holds the text, in any letter case. The default is `text`. */
  textColumn?: string;
}

export interface TableRow {
  place: Place;
  /** As a spreadsheet numbers it: from 1, with the header and empty rows counted. */
  number: number;
  /** An error stands for a row that cannot be read. */
  text: string | LineError;
  /** The other columns. */
  meta: Meta;
}

interface Header {
  dialect: Dialect;
  names: string[];
  /** The lines above it. */
  above: number;
  lines: number;
}

const DELIMITERS = [",", ";", "\t", "|"];
/** Parts nothing, since text with a NUL is refused. */
const NO_DELIMITER = "\0";
/** How far down the header may stand, below a title and notes. */
const MAX_TITLE_LINES = 50;
const MAX_LISTED_NAMES = 40;

const isFilled = (cell: string): boolean => /\S/.test(cell);

export const listNames = (names: readonly string[]): string =>
  names.slice(0, MAX_LISTED_NAMES).map(show).join(", ") + (names.length > MAX_LISTED_NAMES ? " and more" : "");

/** `name`, or `name_2` and so on where it is taken. Adds it to `taken`. */
export function uniqueName(name: string, taken: Map<string, number>): string {
  let unique = name;
  while (taken.has(unique)) {
    const count = (taken.get(name) as number) + 1;
    taken.set(name, count);
    unique = `${name}_${count}`;
  }
  taken.set(unique, 1);
  return unique;
}

/** The row at a line, cut at each delimiter that parts it; the most cells first. */
async function readingsOf(rows: CsvRows, above: number): Promise<Header[]> {
  const readings: Header[] = [];
  const { text } = (await rows.line(above)) as Line;
  for (const delimiter of DELIMITERS) {
    const dialect = { delimiter, spaced: delimiter !== "\t" && text.includes(`${delimiter} `) };
    const { cells, lines } = (await rows.row(dialect, above)) ?? { cells: [], lines: 1 };
    if (cells.length === 1) dialect.delimiter = NO_DELIMITER;
    readings.push({ dialect, names: cells.map((cell) => cell.trim()), above, lines });
  }
  const parted = readings.filter(({ names }) => names.length > 1);
  return parted.length > 0 ? parted.sort((a, b) => b.names.length - a.names.length) : readings.slice(0, 1);
}

const widthOf = ({ names }: Header): number => names.filter(isFilled).length;

/** Finds the header, and with it the delimiter, as the first row that names the text column. */
async function findHeader(rows: CsvRows, { source, textColumn = "text" }: TableOptions): Promise<Header | undefined> {
  const passed: Header[] = [];
  const rowAbove = ({ above, dialect }: Header): Header | undefined =>
    passed.findLast((row) => row.above === above - 1 && row.dialect.delimiter === dialect.delimiter);
  let hint = "";
  for (let above = 0; above <= MAX_TITLE_LINES; above++) {
    const line = await rows.line(above);
    if (!line) break;
    if (line.fault) throw new LineError({ source, line: line.number }, line.fault, "file_unreadable");
    const readings = await readingsOf(rows, above);
    const found = readings.find(({ names }) => findName(names, textColumn) !== undefined);
    if (found) {
      // Below a row that is as wide, this may be data in which some cell happens to say "text".
      const rival = rowAbove(found);
      if (!rival || widthOf(rival) < Math.max(widthOf(found), 2)) return found;
      hint ||= `, or if line ${line.number} is the header, put an empty line above it`;
    }
    if (readings.every((reading) => widthOf(reading) > 0)) passed.push(...readings);
  }
  if (passed.length === 0) return undefined;
  const fitting = passed.map((row) => (rowAbove(row)?.names.length === row.names.length ? rowAbove(row) : undefined));
  const likely = fitting.find((row) => row && 2 * widthOf(row) > row.names.length && row.above < 10) ?? passed[0];
  const columns = `its columns are ${listNames(likely.names.filter(isFilled))}`;
  const cause = `has no column ${show(textColumn)}; ${columns}. Name the one to label with --text-column${hint}`;
  throw new SrlError("column_missing", `${source ?? "the table"} ${cause}`);
}

/**
 * Streams the rows of a table that has commas, semicolons, tabs or bars between its cells, leaving out empty ones.
 * @example
 * for await (const { text, meta } of readTable(linesOf(readText("reviews.csv")))) console.log(text, meta);
 */
export async function* readTable(
  lines: AsyncGenerator<Line, undefined>,
  options: TableOptions = {},
): AsyncIterable<TableRow> {
  try {
    const rows = new CsvRows(lines, MAX_RECORD_LENGTH);
    const header = await findHeader(rows, options);
    if (header) yield* rowsBelow(header, rows, options);
  } finally {
    await lines.return(undefined);
  }
}

async function* rowsBelow(header: Header, rows: CsvRows, options: TableOptions): AsyncIterable<TableRow> {
  const { dialect, names } = header;
  const textIndex = names.indexOf(findName(names, options.textColumn ?? "text") as string);
  const taken = new Map<string, number>();
  const keys = names.map((name, i) => uniqueName(name || `column_${i + 1}`, taken));
  rows.skip(header.above + header.lines);
  // Some programs end every row but the header with a delimiter. In one row alone, that is a cell cut in two.
  let firstWidth: number | undefined;
  for (let number = header.above + 2; ; number++) {
    const [line, row] = [await rows.line(), await rows.row(dialect)];
    if (!line || !row) return;
    rows.skip(row.lines);
    const { cells } = row;
    if (!row.fault && !cells.some(isFilled)) continue;
    firstWidth ??= cells.length;
    const overflows = cells.length > Math.max(names.length, firstWidth) || cells.slice(names.length).some(isFilled);
    const misfit = `it has ${cells.length} cell(s), and the header has ${names.length}`;
    let fault = row.fault;
    if (overflows) fault ??= `${misfit}; a cell that holds ${show(dialect.delimiter)} needs quotes around it`;
    if (cells.length <= textIndex) fault ??= misfit;

    const place = { source: options.source, line: line.number };
    const meta: Meta = new Map();
    if (fault) {
      yield { place, number, meta, text: new LineError(place, `row ${number} is left out: ${fault}`, "row_invalid") };
      continue;
    }
    keys.forEach((key, i) => {
      if (i !== textIndex && (names[i] || cells[i])) meta.set(key, JSON.stringify(cells[i] ?? ""));
    });
    yield { place, number, meta, text: cells[textIndex] };
  }
}
