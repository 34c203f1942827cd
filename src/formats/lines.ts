import { LineError } from "./place.ts";

/** A run of a file's text. One with a `fault` could not be decoded as it is, and lies within one line. */
export interface Piece {
  text: string;
  fault?: string;
}

export interface Line extends Piece {
  /** From 1. */
  number: number;
  /** The line break before it, as the file has it. */
  before: string;
}

/** Several long novels. */
const MAX_LINE_LENGTH = 2 ** 24;

export const countLineBreaks = (text: string): number => text.match(/\r\n?|\n/g)?.length ?? 0;

/** Cuts text into lines, which may end in LF, CRLF or CR. Each is given as soon as it ends. */
export async function* linesOf(pieces: AsyncIterable<Piece>, source?: string): AsyncGenerator<Line, undefined> {
  let open: Line = { text: "", number: 1, before: "" };
  for await (const { text, fault } of pieces) {
    if (fault) open.fault ??= fault;
    const endsBreak = open.before === "\r" && open.text === "" && text.startsWith("\n");
    if (endsBreak) open.before = "\r\n";
    const parts = text.slice(endsBreak ? 1 : 0).split(/(\r\n?|\n)/);
    for (let i = 0; i < parts.length; i += 2) {
      open.text += parts[i];
      if (open.text.length > MAX_LINE_LENGTH) {
        const cause = `the line is longer than ${MAX_LINE_LENGTH / 2 ** 20} MiB`;
        throw new LineError({ source, line: open.number }, cause, "line_too_long");
      }
      if (i + 1 === parts.length) break;
      yield withoutMark(open);
      open = { text: "", number: open.number + 1, before: parts[i + 1] };
    }
  }
  if (open.text !== "" || open.fault) yield withoutMark(open);
}

/** Files that were joined with `cat` each bring a byte order mark. */
const withoutMark = (line: Line): Line => (line.text[0] === "\ufeff" ? { ...line, text: line.text.slice(1) } : line);

/** The text up to its first fault, which is thrown with its line. */
export async function* chunksOf(pieces: AsyncIterable<Piece>, source?: string): AsyncIterable<string> {
  let line = 1;
  let afterReturn = false;
  for await (const { text, fault } of pieces) {
    if (fault) throw new LineError({ source, line }, fault, "file_unreadable");
    line += countLineBreaks(text) - Number(afterReturn && text.startsWith("\n"));
    afterReturn = text.endsWith("\r");
    yield text;
  }
}

/** Reads up to the first piece that is not blank. Gives that start of the text, and all the pieces again. */
export async function peek(pieces: AsyncGenerator<Piece>): Promise<[start: string, pieces: AsyncIterable<Piece>]> {
  const read: Piece[] = [];
  let length = 0;
  for (let next = await pieces.next(); !next.done; next = await pieces.next()) {
    read.push(next.value);
    length += next.value.text.length;
    if (/\S/.test(next.value.text) || length > MAX_LINE_LENGTH) break;
  }
  async function* again(): AsyncIterable<Piece> {
    try {
      yield* read;
      yield* pieces;
    } finally {
      await pieces.return(undefined);
    }
  }
  return [read.map((piece) => piece.text).join(""), again()];
}
