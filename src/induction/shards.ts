import { isRecord } from "../formats/place.ts";
import { addWork, countWords, fits, sentenceWork, type Work } from "./work.ts";

export type CorpusFormat = "text" | "lines" | "conllu" | "conll09" | "jsonl";

/** A part of a corpus that can be analysed apart from the rest: whole lines, or a piece of what is too much work. */
export interface Shard {
  format: CorpusFormat;
  text: string;
  /** From 1. */
  firstLine: number;
  /** How many lines end in it. */
  lines: number;
}

/** Text with no blank line is cut at a sentence's end once it is this long, and anywhere at five times that. */
const PASSAGE_LENGTH = 10_000;
/** A CoNLL sentence this long has lost its blank lines. Cutting it lets the reader say so before memory fills. */
const MAX_RECORD_LENGTH = 8_000_000;
const NO_WORK: Work = { words: 0, pairs: 0 };

const isRaw = (format: CorpusFormat): boolean => format === "text" || format === "lines";

/** Whether a passage of `length` characters, this line included, ends here. Passages are analysed one by one. */
function endsPassage(format: CorpusFormat, line: string, length: number): boolean {
  const end = line.trimEnd();
  if (end === "" || format === "jsonl" || format === "lines") return true;
  if (format !== "text") return length >= MAX_RECORD_LENGTH;
  return length >= (/[.!?]["'”’)]?$/.test(end.slice(-2)) ? PASSAGE_LENGTH : 5 * PASSAGE_LENGTH);
}

const textWork = (text: string): Work => ({ words: countWords(text), pairs: 0 });

/** Cuts a passage that is too long or too much work, between sentences where it can. No piece needs cutting again. */
function piecesOf(passage: string): string[] {
  const pieces: string[] = [];
  let start = 0;
  while (passage.length - start > 10 * PASSAGE_LENGTH || !fits(textWork(passage.slice(start)))) {
    const from = start + PASSAGE_LENGTH;
    const window = passage.slice(from, from + PASSAGE_LENGTH);
    const cut = /(?<=\p{Ll}{4}[.!?])\s/u.exec(window) ?? /\s/.exec(window) ?? /[^\udc00-\udfff]/.exec(window);
    pieces.push(passage.slice(start, from + (cut?.index ?? 0)));
    start = from + (cut?.index ?? 0);
  }
  return [...pieces, passage.slice(start)];
}

interface Piece {
  text: string;
  work: Work;
}

/** A line of JSON as one piece or, where it is a result with too many sentences, as several such lines. */
function recordPieces(text: string): Piece[] {
  let record: unknown;
  try {
    record = JSON.parse(text);
  } catch {
    // The step that reads the line names its fault.
  }
  const workOf = (sentence: unknown): Work =>
    sentenceWork(isRecord(sentence) && Array.isArray(sentence.tokens) ? sentence.tokens.length : 0);
  if (!isRecord(record) || "tokens" in record || !Array.isArray(record.sentences)) {
    return [{ text, work: workOf(record) }];
  }
  const runs = [{ sentences: [] as unknown[], work: NO_WORK }];
  for (const sentence of record.sentences) {
    if (!fits(addWork(runs[runs.length - 1].work, workOf(sentence)))) runs.push({ sentences: [], work: NO_WORK });
    const run = runs[runs.length - 1];
    run.sentences.push(sentence);
    run.work = addWork(run.work, workOf(sentence));
  }
  if (runs.length === 1) return [{ text, work: runs[0].work }];
  return runs.map(({ sentences, work }) => ({ text: JSON.stringify({ ...record, sentences }), work }));
}

function weigh(format: CorpusFormat, lines: string[]): Piece[] {
  const text = lines.join("\n");
  if (format === "jsonl") return recordPieces(text);
  if (!isRaw(format)) return [{ text, work: sentenceWork(lines.filter((line) => /^\s*\d/.test(line)).length) }];
  const work = textWork(text);
  if (fits(work) && text.length <= 10 * PASSAGE_LENGTH) return [{ text, work }];
  return piecesOf(text).map((piece) => ({ text: piece, work: textWork(piece) }));
}

/**
 * Gathers lines into shards of about `size` characters, and of no more than `MAX_WORK` whatever the lines look like.
 * Where the cuts fall makes no difference to any result.
 * @example
 * for await (const shard of shardLines(file.readLines(), "conllu")) await analyseShard(shard, { model });
 */
export async function* shardLines(
  lines: AsyncIterable<string> | Iterable<string>,
  format: CorpusFormat,
  { size = 100_000, firstLine = 1 } = {},
): AsyncIterable<Shard> {
  let passage: string[] = [];
  let passageLength = 0;
  let held = { texts: [] as string[], length: 0, lines: 0, work: NO_WORK };
  function* flush(): Generator<Shard> {
    if (held.texts.length > 0) yield { format, text: held.texts.join("\n"), firstLine, lines: held.lines };
    firstLine += held.lines;
    held = { texts: [], length: 0, lines: 0, work: NO_WORK };
  }
  function* endPassage(): Generator<Shard> {
    const pieces = weigh(format, passage);
    for (const [index, { text, work }] of pieces.entries()) {
      if (pieces.length > 1 || !fits(addWork(held.work, work))) yield* flush();
      held.texts.push(text);
      held.length += text.length + 1;
      held.lines += pieces.length > 1 ? text.split("\n").length - Number(index < pieces.length - 1) : passage.length;
      held.work = addWork(held.work, work);
    }
    if (pieces.length > 1 || held.length >= size) yield* flush();
    [passage, passageLength] = [[], 0];
  }
  for await (const line of lines) {
    passage.push(line);
    passageLength += line.length + 1;
    if (endsPassage(format, line, passageLength)) for (const shard of endPassage()) yield shard;
  }
  if (passage.length > 0) yield* endPassage();
  yield* flush();
}

/** The passages of a shard of raw text. */
export function* passagesOf({ format, text }: Shard): Generator<string> {
  const lines = text.split("\n");
  let first = 0;
  let length = 0;
  for (const [index, line] of lines.entries()) {
    length += line.length + 1;
    if (index + 1 < lines.length && !endsPassage(format, line, length)) continue;
    // A shard that an earlier release stored may hold a passage that is still to be cut.
    for (const piece of piecesOf(lines.slice(first, index + 1).join("\n"))) if (/\S/.test(piece)) yield piece.trim();
    first = index + 1;
    length = 0;
  }
}
