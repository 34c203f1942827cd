// Where a corpus may be cut. Every rule reads only the text itself, so no result depends on how it was sharded.

import { findName } from "../formats/names.ts";
import { isRecord } from "../formats/place.ts";
import { addWork, countWords, fits, NO_WORK, sentenceWork, type Work } from "./work.ts";

export const CORPUS_FORMATS = ["text", "lines", "conllu", "conll09", "jsonl"] as const;
export type CorpusFormat = (typeof CORPUS_FORMATS)[number];

/** Text with no blank line is cut at a sentence's end once it is this long, and anywhere at five times that. */
const PASSAGE_LENGTH = 10_000;
/** A CoNLL sentence this long has lost its blank lines. Cutting it lets the reader say so before memory fills. */
const MAX_RECORD_LENGTH = 8_000_000;

/** A passage or a part of one. `start` is where its raw text starts in the passage's. */
export interface Piece {
  text: string;
  start: number;
  work: Work;
}

/** Follows a corpus's lines, and says at which of them a passage ends. Passages are analysed one by one. */
export function passageEnds(format: CorpusFormat): (line: string) => boolean {
  let length = 0;
  const ends = (end: string): boolean => {
    if (end === "" || format === "jsonl" || format === "lines") return true;
    if (format !== "text") return length >= MAX_RECORD_LENGTH;
    return length >= (/[.!?]["'”’)]?$/.test(end.slice(-2)) ? PASSAGE_LENGTH : 5 * PASSAGE_LENGTH);
  };
  return (line) => {
    length += line.length + Number(!line.endsWith("\r"));
    if (!ends(line.trimEnd())) return false;
    length = 0;
    return true;
  };
}

const textWork = (text: string): Work => ({ words: countWords(text), pairs: 0 });

/** Cuts raw text that is too long or too much work, between sentences where it can. No piece needs cutting again. */
export function textPieces(passage: string): Piece[] {
  const pieces: Piece[] = [];
  for (let start = 0; ; ) {
    const work = passage.length - start <= 10 * PASSAGE_LENGTH && textWork(passage.slice(start));
    if (work && fits(work)) return [...pieces, { text: passage.slice(start), start, work }];
    const window = passage.slice(start + PASSAGE_LENGTH, start + 2 * PASSAGE_LENGTH);
    const cut = /(?<=\p{Ll}{4}[.!?])\s/u.exec(window) ?? /\s/.exec(window) ?? /[^\udc00-\udfff]/.exec(window);
    const text = passage.slice(start, start + PASSAGE_LENGTH + (cut?.index ?? 0));
    pieces.push({ text, start, work: textWork(text) });
    start += text.length;
  }
}

/** The key of a JSON record's raw text, unless the record holds sentences that are already cut into words. */
export const textKeyOf = (record: Record<string, unknown>): string | undefined =>
  Array.isArray(record.tokens) || Array.isArray(record.sentences) ? undefined : findName(Object.keys(record), "text");

const tokenWork = (sentence: unknown): Work =>
  sentenceWork(isRecord(sentence) && Array.isArray(sentence.tokens) ? sentence.tokens.length : 0);

/** A line of JSON as one piece or, where it is too much work, as several such lines. Markup cannot be cut. */
function recordPieces(line: string): Piece[] {
  let record: unknown;
  try {
    record = JSON.parse(line);
  } catch {
    // The step that reads the line names its fault.
  }
  const whole = (work: Work): Piece[] => [{ text: line, start: 0, work }];
  if (!isRecord(record)) return whole(NO_WORK);
  const { id, sentences, format = "text" } = record;
  const key = textKeyOf(record);
  const text = key === undefined ? undefined : record[key];
  if (typeof text === "string") {
    if (format !== "text") return whole(textWork(text));
    const pieces = textPieces(text);
    if (pieces.length === 1) return whole(pieces[0].work);
    return pieces.map((piece) => ({ ...piece, text: JSON.stringify({ id, text: piece.text }) }));
  }
  if ("tokens" in record || !Array.isArray(sentences)) return whole(tokenWork(record));
  const runs = [{ sentences: [] as unknown[], work: NO_WORK }];
  for (const sentence of sentences) {
    if (!fits(addWork(runs[runs.length - 1].work, tokenWork(sentence)))) runs.push({ sentences: [], work: NO_WORK });
    const run = runs[runs.length - 1];
    run.sentences.push(sentence);
    run.work = addWork(run.work, tokenWork(sentence));
  }
  if (runs.length === 1) return whole(runs[0].work);
  return runs.map(({ sentences, work }) => ({ text: JSON.stringify({ id, sentences }), start: 0, work }));
}

/** A passage with its work, in several pieces if it is too much for one shard and can be cut. */
export function piecesOf(format: CorpusFormat, lines: readonly string[]): Piece[] {
  const text = lines.join("\n");
  if (format === "jsonl") return recordPieces(text);
  if (format === "text" || format === "lines") return textPieces(text);
  return [{ text, start: 0, work: sentenceWork(lines.filter((line) => /^\s*\d/.test(line)).length) }];
}
