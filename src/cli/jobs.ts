import type { CorpusSentence, LabelOptions, LabelRequest } from "../base/types.ts";
import { type ConlluSentence, toConllu } from "../formats/conllu.ts";
import { codecOf, streamBlocks } from "../formats/corpus.ts";
import { parseJsonLine, sentencesOf } from "../formats/jsonl.ts";
import { isRecord, LineError, type Place, show } from "../formats/place.ts";
import { lengthFault } from "../labeling/request.ts";
import { type InputFormat, readChunks, readLines, readLinesOrFaults, sourceName } from "../runtime/node/input.ts";
import { passagesOf } from "../text/passages.ts";
import { splitWords } from "../text/split.ts";

/** One request, and what is needed to write its result. */
export interface Job {
  /** Unchecked if it came from JSON Lines. An error stands for a line that holds no request. */
  request: LabelRequest | LineError;
  /** Names the text that the request is, or is a part of. */
  document: string;
  /** Set where the request is a line of its own, whose failure need not stop the rest. */
  place?: Place;
  id?: string | number;
  /** Where the request's text starts in its file. */
  offset?: number;
  /** The sentence as the CoNLL-U input had it. */
  original?: ConlluSentence;
}

export interface JobOptions {
  /** For requests that do not set their own. */
  defaults: LabelOptions;
  /** Whether a line is one sentence, whatever its punctuation. */
  wholeLines: boolean;
  onBytes?: (count: number) => void;
}

/** In characters: a long novel. A line's result is held whole, and is some forty times its size. */
const MAX_REQUEST_LENGTH = 2_000_000;
const TOO_LONG = `the line has over ${MAX_REQUEST_LENGTH} characters; --from text streams a document of any length`;

export function readJobs(path: string, format: InputFormat, options: JobOptions): AsyncIterable<Job> {
  if (format === "text") return textJobs(path, options);
  return format === "lines" || format === "jsonl" ? lineJobs(path, format, options) : corpusJobs(path, format, options);
}

async function* textJobs(path: string, { defaults, onBytes }: JobOptions): AsyncIterable<Job> {
  let empty = true;
  for await (const { text, start } of passagesOf(readChunks(path, onBytes), sourceName(path))) {
    empty = false;
    yield { request: { ...defaults, text }, document: path, offset: start };
  }
  if (empty) yield { request: { text: "" }, document: path };
}

async function* lineJobs(path: string, format: "lines" | "jsonl", options: JobOptions): AsyncIterable<Job> {
  const { defaults, wholeLines, onBytes } = options;
  let line = 0;
  for await (const text of readLinesOrFaults(path, onBytes)) {
    const place = { source: sourceName(path), line: ++line };
    const job = { document: `${path}:${line}`, place };
    if (typeof text !== "string") yield { ...job, request: text };
    else if (text.length > MAX_REQUEST_LENGTH)
      yield { ...job, request: new LineError(place, TOO_LONG, "line_too_long") };
    else if (format === "lines")
      yield { ...job, request: { ...defaults, ...(wholeLines ? oneSentence(text) : { text }) } };
    else if (/\S/.test(text)) yield jsonJob(text, job, defaults);
  }
}

function jsonJob(text: string, job: { document: string; place: Place }, defaults: LabelOptions): Job {
  let named: Pick<Job, "document" | "place" | "id"> = job;
  try {
    const { id, ...record } = parseJsonLine(text, job.place);
    if (typeof id === "string" || typeof id === "number") named = { ...job, id, document: String(id) };
    else if (id != null)
      throw new LineError(job.place, `id must be a string or a number, not ${show(id)}`, "request_invalid");
    return { ...named, request: jsonRequest(record, job.place, defaults) };
  } catch (error) {
    if (!(error instanceof LineError)) throw error;
    return { ...named, request: error };
  }
}

/** A line holds a request, one of AllenNLP's, a corpus sentence or an earlier result. */
function jsonRequest(record: Record<string, unknown>, place: Place, defaults: LabelOptions): LabelRequest {
  const { sentence, tokens, ...rest } = record;
  if (typeof sentence === "string" && tokens === undefined) return { ...defaults, ...rest, ...oneSentence(sentence) };
  const annotated = Array.isArray(tokens) && tokens.some(isRecord);
  if (annotated || ("model" in record && "sentences" in record)) {
    return corpusRequest(sentencesOf(record, place), place, defaults);
  }
  // Given tokens list their own predicates.
  const usable = "sentences" in record && defaults.predicates === "given" ? { lambda: defaults.lambda } : defaults;
  return { ...usable, ...record } as LabelRequest;
}

function oneSentence(text: string): LabelRequest {
  const tokens = splitWords(text).map((token) => token.text);
  return { sentences: tokens.length === 0 ? [] : [{ tokens }] };
}

async function* corpusJobs(path: string, format: "conllu" | "conll09", options: JobOptions): AsyncIterable<Job> {
  const lines = readLines(path, options.onBytes);
  for await (const block of streamBlocks(lines, format, { source: sourceName(path) })) {
    for (const sentence of codecOf(format).parse(block)) {
      // CoNLL-2009's trees follow another scheme than the model's, so only its words are kept.
      const kept =
        format === "conllu" ? sentence : { ...sentence, tokens: sentence.tokens.map(({ text }) => ({ text })) };
      const request = corpusRequest([kept], block, options.defaults);
      yield { request, document: path, id: sentence.id, original: format === "conllu" ? sentence : undefined };
    }
  }
}

function corpusRequest(sentences: CorpusSentence[], place: Place, { predicates, lambda }: LabelOptions): LabelRequest {
  const fault = sentences.map(({ tokens }) => lengthFault(tokens.length)).find(Boolean);
  if (fault) throw new LineError(place, `the sentence ${fault}`, "sentence_too_long");
  const given = predicates === "given";
  if (sentences.every(({ tokens }) => tokens[0]?.head !== undefined && tokens[0].deprel !== undefined)) {
    const bare = sentences.map(({ tokens, frames = [] }) => ({
      tokens,
      frames: given ? frames.map(({ predicate }) => ({ predicate, sense: "", arguments: [] })) : [],
    }));
    return { conllu: bare.map(toConllu).join(""), predicates, lambda };
  }
  const tokenized = sentences.map(({ tokens, frames = [] }) => ({
    tokens: tokens.map((token) => token.text),
    predicates: given ? frames.map((frame) => frame.predicate) : undefined,
  }));
  return { sentences: tokenized, predicates: given ? undefined : predicates, lambda };
}
