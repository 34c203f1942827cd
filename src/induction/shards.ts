import { declaredColumns } from "../formats/conllu.ts";
import { LineError } from "../formats/place.ts";
import { type CorpusFormat, passageEnds, piecesOf, textPieces } from "./passages.ts";
import { addWork, fits, MAX_WORK, NO_WORK } from "./work.ts";

/**
 * A part of a corpus that can be analysed apart from the rest: whole lines, or a piece of what is too much work.
 * A scheduler must store all its fields.
 */
export interface Shard {
  format: CorpusFormat;
  text: string;
  /** From 1. */
  firstLine: number;
  /** How many lines end in it. */
  lines: number;
  /** Where its raw text starts in its document: the file for `text`, else the line or the record. */
  start?: number;
  /** The line that names the columns of a CoNLL-U Plus file. */
  header?: string;
}

export interface ShardOptions {
  /** In characters. */
  size?: number;
  firstLine?: number;
  /** Whether a record of markup, which cannot be cut, may be more than `MAX_WORK`. By default it is refused. */
  longMarkup?: boolean;
}

/**
 * Gathers lines into shards of about `size` characters, and of no more than `MAX_WORK` whatever the lines look like.
 * Where the cuts fall makes no difference to any result. Offsets count one character for the end of a line, so a line
 * that ends in CRLF must keep its CR.
 * @example
 * for await (const shard of shardLines(text.split("\n"), "conllu")) await analyseShard(shard, { model });
 */
export async function* shardLines(
  lines: AsyncIterable<string> | Iterable<string>,
  format: CorpusFormat,
  { size = 100_000, firstLine = 1, longMarkup = false }: ShardOptions = {},
): AsyncIterable<Shard> {
  const ends = passageEnds(format);
  let passage: string[] = [];
  let offset = 0;
  let header: string | undefined;
  let held: { shard: Shard; work: typeof NO_WORK } | undefined;
  const full: Shard[] = [];
  const flush = (): void => {
    if (held) full.push(held.shard);
    held = undefined;
  };
  function endPassage(): void {
    const pieces = piecesOf(format, passage);
    for (const [index, { text, start, work }] of pieces.entries()) {
      if (format === "jsonl" && work.pairs === 0 && !fits(work) && !longMarkup) {
        const cause = `the record's markup has over ${MAX_WORK.words} words and marks: split it, or send its plain text`;
        throw new LineError({ line: firstLine }, cause, "line_too_long");
      }
      if (held && (pieces.length > 1 || !fits(addWork(held.work, work)))) flush();
      if (held) held.shard.text += `\n${text}`;
      else {
        const shard = { format, text, firstLine, lines: 0, start: offset + start, ...(header && { header }) };
        held = { shard, work: NO_WORK };
      }
      const ended = pieces.length > 1 ? text.split("\n").length - Number(index < pieces.length - 1) : passage.length;
      held.work = addWork(held.work, work);
      held.shard.lines += ended;
      firstLine += ended;
    }
    if (pieces.length > 1 || (held && held.shard.text.length >= size)) flush();
    for (const line of passage) {
      if (format === "text") offset += line.length + 1;
      else if (format === "conllu" && line[0] === "#" && declaredColumns(line)) header = line.trimEnd();
    }
    passage = [];
  }
  for await (const line of lines) {
    passage.push(line);
    if (ends(line)) endPassage();
    if (full.length > 0) yield* full.splice(0);
  }
  if (passage.length > 0) endPassage();
  flush();
  yield* full;
}

/** The passages of a shard of raw text, each with its offset in its document and the number of its first line. */
export function* passagesOf(shard: Shard): Generator<{ text: string; start: number; line: number }> {
  const { format, firstLine } = shard;
  const lines = shard.text.split("\n");
  const ends = passageEnds(format);
  let first = 0;
  let offset = shard.start ?? 0;
  for (const [index, line] of lines.entries()) {
    if (!ends(line) && index + 1 < lines.length) continue;
    const passage = lines.slice(first, index + 1).join("\n");
    // A shard that an earlier release stored may hold a passage that is still to be cut.
    for (const { text, start } of textPieces(passage)) {
      const blank = text.search(/\S/);
      if (blank >= 0) yield { text: text.trim(), start: offset + start + blank, line: firstLine + first };
    }
    first = index + 1;
    offset = format === "text" ? offset + passage.length + 1 : 0;
  }
}
