import type { Labeler, LabelRequest, LabelResult, Sentence } from "../base/types.ts";
import { toAllenNlp } from "../formats/allennlp.ts";
import { isRecord } from "../formats/place.ts";
import { lengthFault, readRequest } from "../labeling/request.ts";
import { splitWords } from "../text/split.ts";
import { parseJson, readText } from "./body.ts";
import { checkTextLength, checkWork, LABEL_LIMITS } from "./limits.ts";
import { HttpError } from "./problem.ts";

export type GetLabeler = () => Promise<Labeler>;

/** A body this short cannot pass a limit, and its answer is small: most requests skip the checks and the streaming. */
const SHORT_BODY = Math.floor(Math.sqrt(LABEL_LIMITS.wordPairs));
const STREAM_CHUNK = 64 * 1024;
const JSON_HEADERS = { headers: { "content-type": "application/json" } };

/** curl's -d sends JSON as a form unless told otherwise. */
const JSON_TYPE = /^$|^application\/(json|[\w.-]+\+json|x-www-form-urlencoded)\s*(;|$)/i;
const TEXT_TYPE = /^text\/plain\s*(;|$)/i;

/** `POST /v1/label`. The library validates the request, so that it says the same here as everywhere. */
export async function label(request: Request, getLabeler: GetLabeler): Promise<Response> {
  const type = request.headers.get("content-type") ?? "";
  const isText = TEXT_TYPE.test(type);
  if (!isText && !JSON_TYPE.test(type)) {
    throw new HttpError(415, "unsupported_media_type", `The body must be application/json or text/plain, not ${type}`);
  }
  const body = await readText(request);
  const json = isText ? { text: body } : parseJson(body, ". Send raw text with Content-Type: text/plain");
  if (!isRecord(json)) throw invalid('The body must be an object with "text", "sentences" or "conllu"');
  const input = request.url.includes("?") ? { ...queryOptions(request.url), ...json } : json;
  const isShort = body.length <= SHORT_BODY;
  if (!isShort) {
    if (typeof input.text === "string") checkTextLength(input.text.length);
    checkWork(readRequest(input).sentences);
  }
  const result = await (await getLabeler()).label(input as unknown as LabelRequest);
  return new Response(isShort ? JSON.stringify(result) : toStream(resultPieces(result)), JSON_HEADERS);
}

/** `POST /predict`, in AllenNLP's protocol. */
export async function predict(request: Request, getLabeler: GetLabeler): Promise<Response> {
  const text = sentenceOf(parseJson(await readText(request)), "The body");
  const answers = await predictions([text], getLabeler);
  return new Response([...answers].join(""), JSON_HEADERS);
}

/** `POST /predict_batch`, in AllenNLP's protocol. */
export async function predictBatch(request: Request, getLabeler: GetLabeler): Promise<Response> {
  const items = parseJson(await readText(request));
  if (!Array.isArray(items)) throw invalid('The body must be an array such as [{"sentence": "He left."}]');
  const texts = items.map((item, i) => sentenceOf(item, `Item ${i}`));
  return new Response(toStream(arrayPieces("", await predictions(texts, getLabeler), "")), JSON_HEADERS);
}

const invalid = (detail: string): HttpError => new HttpError(400, "request_invalid", detail);

/** A `lambda` that is no number is passed on as it is, for the library to refuse. */
function queryOptions(url: string): Record<string, unknown> {
  const query = new URL(url).searchParams;
  const predicates = query.get("predicates");
  const lambda = query.get("lambda");
  return {
    ...(predicates !== null && { predicates }),
    ...(lambda !== null && { lambda: lambda.trim() === "" || Number.isNaN(Number(lambda)) ? lambda : Number(lambda) }),
  };
}

function sentenceOf(item: unknown, place: string): string {
  if (isRecord(item) && typeof item.sentence === "string") return item.sentence;
  throw invalid(`${place} must be an object whose "sentence" is a string`);
}

/** The JSON of each text's answer. A text is one sentence, whatever its punctuation. */
async function predictions(texts: string[], getLabeler: GetLabeler): Promise<Iterable<string>> {
  checkTextLength(texts.reduce((sum, text) => sum + text.length, 0));
  const sentences = texts.map((text) => ({ tokens: splitWords(text) }));
  for (const [i, { tokens }] of sentences.entries()) {
    const fault = lengthFault(tokens.length);
    if (fault) throw new HttpError(400, "sentence_too_long", `Sentence ${i} ${fault}`);
  }
  checkWork(sentences);
  const result = await (await getLabeler()).label({
    sentences: sentences.map(({ tokens }) => ({ tokens: tokens.map((token) => token.text) })),
    predicates: "all",
  });
  return eachAsJson(result.sentences, toAllenNlp);
}

function* eachAsJson(sentences: Sentence[], shape = (sentence: Sentence): unknown => sentence): Generator<string> {
  for (const sentence of sentences) yield JSON.stringify(shape(sentence));
}

const resultPieces = ({ model, sentences }: LabelResult): Iterable<string> =>
  arrayPieces(`{"model":${JSON.stringify(model)},"sentences":`, eachAsJson(sentences), "}");

function* arrayPieces(before: string, items: Iterable<string>, after: string): Generator<string> {
  let chunk = `${before}[`;
  let separator = "";
  for (const item of items) {
    chunk += separator + item;
    separator = ",";
    if (chunk.length < STREAM_CHUNK) continue;
    yield chunk;
    chunk = "";
  }
  yield `${chunk}]${after}`;
}

/** A long answer's JSON is several times its size in objects, so it is never held whole. */
function toStream(pieces: Iterable<string>): ReadableStream<Uint8Array> {
  const iterator = pieces[Symbol.iterator]();
  const encoder = new TextEncoder();
  return new ReadableStream({
    pull(controller) {
      const { done, value } = iterator.next();
      if (done) controller.close();
      else controller.enqueue(encoder.encode(value));
    },
  });
}
