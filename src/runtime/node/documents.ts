// Users' files, in any input format, as a stream of requests.

import { SrlError } from "../../base/errors.ts";
import type { LabelRequest } from "../../base/types.ts";
import type { ConlluSentence } from "../../formats/conllu.ts";
import { codecOf, streamBlocks } from "../../formats/corpus.ts";
import { cellOf, itemsOf, type JsonText, type Meta, membersOf } from "../../formats/json.ts";
import { parseJsonLine } from "../../formats/jsonl.ts";
import { chunksOf, linesOf, type Piece, peek } from "../../formats/lines.ts";
import { isRecord, LineError, type Place, show } from "../../formats/place.ts";
import { type Spelling, spellingOf } from "../../formats/spelling.ts";
import { findName, MAX_RECORD_LENGTH, readTable } from "../../formats/tables.ts";
import { english } from "../../language/index.ts";
import { withAbbreviations } from "../../language/text-rules.ts";
import { lengthIn } from "../../text/offsets.ts";
import { passagesOf } from "../../text/passages.ts";
import { type DocumentFormat, type ListOptions, listInputs } from "./files.ts";
import { type ByteCounter, readText, soundLines, sourceName } from "./input.ts";
import { corpusRequest, jsonRequest, oneSentence, type RecordOptions, textRequest } from "./requests.ts";

/** One request, and what is needed to write its result. */
export interface Job {
  /** Unchecked if it came from JSON. An error stands for a record that holds no request. */
  request: LabelRequest | LineError;
  /** Names the text that the request is, or is a part of: a path, a record's id, or `path:line`. */
  document: string;
  /** Set where the request is a record of its own, whose failure need not stop the rest. */
  place?: Place;
  id?: JsonText;
  /** The record's other columns or keys. */
  meta?: Meta;
  /** Where the request's text starts in its file, in the unit of its offsets. */
  offset?: number;
  /** The sentence as a CoNLL file had it. */
  original?: ConlluSentence;
  /** How that file spells its roles. */
  spelling?: Spelling;
}

export interface JobOptions extends RecordOptions {
  /** Whether a line is one sentence, whatever its punctuation. */
  wholeLines?: boolean;
  encoding?: string;
  onBytes?: ByteCounter;
}

/** Markup is parsed whole, since a later line can change what an earlier one means. */
const MAX_MARKUP_LENGTH = 100_000_000;
const TOO_LONG = `the line has over ${MAX_RECORD_LENGTH} characters; --from text streams a document of any length`;

/**
 * Streams the requests of files and folders, each in the format that `from` or its extension says.
 * @example
 * for await (const { request, document } of readDocuments(["letters", "reviews.csv"])) console.log(document, request);
 */
export async function* readDocuments(
  paths: readonly string[],
  options: JobOptions & ListOptions = {},
): AsyncIterable<Job> {
  for (const { path, format } of listInputs(paths, options)) yield* readJobs(path, format, options);
}

/** Streams the requests of one file. */
export function readJobs(path: string, format: DocumentFormat, options: JobOptions = {}): AsyncIterable<Job> {
  const pieces = readText(path, options.onBytes, options.encoding);
  switch (format) {
    case "text":
      return textJobs(path, pieces, options);
    case "markdown":
    case "html":
      return markupJobs(path, format, options);
    case "lines":
      return lineJobs(path, pieces, format, options);
    case "jsonl":
    case "json":
      return jsonJobs(path, pieces, format, options);
    case "csv":
      return tableJobs(path, pieces, options);
    case "conllu":
    case "conll09":
      return corpusJobs(path, pieces, format, options);
  }
}

type Pieces = AsyncGenerator<Piece>;

async function* textJobs(path: string, pieces: Pieces, { defaults }: JobOptions): AsyncIterable<Job> {
  const source = sourceName(path);
  let empty = true;
  // Blank lines between passages are in none, and count towards the offsets all the same.
  let counted = { ahead: "", start: 0, offset: 0 };
  async function* chunks(): AsyncIterable<string> {
    for await (const chunk of chunksOf(pieces, source)) {
      counted.ahead += chunk;
      yield chunk;
    }
  }
  const rules = withAbbreviations(english.text, defaults?.abbreviations);
  for await (const { text, start } of passagesOf(chunks(), source, rules)) {
    const [passed, ahead] = [counted.ahead.slice(0, start - counted.start), counted.ahead.slice(start - counted.start)];
    counted = { ahead, start, offset: counted.offset + lengthIn(passed, defaults?.offsets) };
    empty = false;
    yield { request: { ...defaults, text }, document: path, offset: counted.offset };
  }
  if (empty) yield { request: { ...defaults, text: "" }, document: path };
}

/** Reads a file of markup. */
export async function readWhole(path: string, { onBytes, encoding }: JobOptions = {}): Promise<string> {
  let text = "";
  for await (const chunk of chunksOf(readText(path, onBytes, encoding), sourceName(path))) {
    text += chunk;
    if (text.length <= MAX_MARKUP_LENGTH) continue;
    throw new SrlError("text_too_long", `${sourceName(path)} has over ${MAX_MARKUP_LENGTH} characters: split it`);
  }
  return text;
}

async function* markupJobs(path: string, format: "markdown" | "html", options: JobOptions): AsyncIterable<Job> {
  yield { request: { ...options.defaults, text: await readWhole(path, options), format }, document: path };
}

async function* lineJobs(
  path: string,
  pieces: AsyncIterable<Piece>,
  format: "lines" | "jsonl",
  options: JobOptions,
): AsyncIterable<Job> {
  const { defaults = {}, wholeLines } = options;
  const source = sourceName(path);
  for await (const { text, fault, number } of linesOf(pieces, source)) {
    const job = { document: `${path}:${number}`, place: { source, line: number } };
    if (fault) yield { ...job, request: new LineError(job.place, fault, "file_unreadable") };
    else if (text.length > MAX_RECORD_LENGTH)
      yield { ...job, request: new LineError(job.place, TOO_LONG, "line_too_long") };
    else if (format === "lines")
      yield { ...job, request: wholeLines ? oneSentence(text, defaults) : textRequest(text, options) };
    else if (/\S/.test(text)) yield recordJob(text, job, parseJsonLine, options);
  }
}

/** An array, objects that are spread over lines, or JSON Lines. */
async function* jsonJobs(path: string, all: Pieces, format: "json" | "jsonl", options: JobOptions): AsyncIterable<Job> {
  const [start, pieces] = await peek(all);
  // In JSON Lines, any other start is one bad line, which must spoil no other.
  const whole = format === "json" ? /^\s*(?:\[|\{[ \t]*[\r\n])/ : /^\s*\[\s*\{/;
  if (!whole.test(start)) return yield* lineJobs(path, pieces, "jsonl", options);
  const source = sourceName(path);
  let number = 0;
  for await (const { text, line } of itemsOf(chunksOf(pieces, source), source, MAX_RECORD_LENGTH)) {
    const record = text[0] === '"' ? `{${JSON.stringify(options.textColumn ?? "text")}:${text}}` : text;
    const place = { source, line, record: ++number };
    yield recordJob(record, { document: `${path}:${number}`, place }, parseItem, options);
  }
}

function parseItem(text: string, place: Place): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new LineError(place, `not valid JSON (${(error as Error).message})`, "json_invalid");
  }
  if (isRecord(value)) return value;
  throw new LineError(place, `a record must be an object or a string, not ${show(value)}`, "json_invalid");
}

function recordJob(
  text: string,
  job: { document: string; place: Place },
  parse: typeof parseJsonLine,
  options: JobOptions,
): Job {
  let named: Omit<Job, "request"> = job;
  try {
    const record = parse(text, job.place);
    const members = membersOf(text);
    const { id } = record;
    if (typeof id === "string" || typeof id === "number") {
      named = { ...job, id: members.get("id"), document: cellOf(members.get("id")) };
    } else if (id != null) {
      throw new LineError(job.place, `id must be a string or a number, not ${show(id)}`, "request_invalid");
    }
    return { ...named, ...jsonRequest(record, members, job.place, options) };
  } catch (error) {
    if (!(error instanceof LineError)) throw error;
    return { ...named, request: error };
  }
}

async function* tableJobs(path: string, pieces: Pieces, options: JobOptions): AsyncIterable<Job> {
  const { textColumn } = options;
  const source = sourceName(path);
  for await (const { text, meta, place, number } of readTable(linesOf(pieces, source), { source, textColumn })) {
    const idColumn = findName([...meta.keys()], "id");
    const id = idColumn === undefined ? undefined : meta.get(idColumn);
    const request = typeof text === "string" ? textRequest(text, options) : text;
    yield { request, document: cellOf(id) || `${path}:${number}`, place, id, meta };
  }
}

async function* corpusJobs(
  path: string,
  all: Pieces,
  format: "conllu" | "conll09",
  { defaults = {} }: JobOptions,
): AsyncIterable<Job> {
  const source = sourceName(path);
  // The first sentences may have no role, and are written in the spelling of the later ones all the same.
  const [start, pieces] = await peek(all);
  let found = spellingOf(start);
  for await (const block of streamBlocks(soundLines(pieces, source), format, { source })) {
    found ??= spellingOf(block.lines.join("\n"));
    // The shared task's test files have no roles, and its scorer knows only its own spelling.
    const spelling = found ?? (format === "conll09" ? "conll" : undefined);
    for (const sentence of codecOf(format).parse(block)) {
      // CoNLL-2009's trees follow another scheme than the model's, so only its words are kept.
      const kept =
        format === "conllu" ? sentence : { ...sentence, tokens: sentence.tokens.map(({ text }) => ({ text })) };
      const request = corpusRequest([kept], block, defaults);
      const id = sentence.id === undefined ? undefined : JSON.stringify(sentence.id);
      yield { request, document: path, id, original: sentence, spelling };
    }
  }
}
