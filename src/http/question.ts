// From an HTTP body to the library's request.
import { discard } from "../base/discard.ts";
import type { LabelRequest, TextFormat } from "../base/types.ts";
import { isRecord } from "../formats/place.ts";
import { lengthFault } from "../labeling/given.ts";
import { splitWords } from "../text/split.ts";
import { decodeBody, parseJson } from "./body.ts";
import { checkTextLength, SHORT_BODY } from "./limits.ts";
import { HttpError } from "./problem.ts";

export type LabelingRoute = "/v1/label" | "/predict" | "/predict_batch";

/** What a labeling route was sent. It is plain data, so that it can go to another thread. */
export interface Question {
  route: LabelingRoute;
  /** The header Content-Type. */
  type: string;
  query: string;
  body: Uint8Array;
}

/** curl's -d sends JSON as a form unless told otherwise. */
const JSON_TYPE = /^$|^application\/(json|[\w.-]+\+json|x-www-form-urlencoded)\s*(;|$)/i;
const TEXT_TYPES = new Map<string, TextFormat | undefined>([
  ["text/plain", undefined],
  ["text/markdown", "markdown"],
  ["text/x-markdown", "markdown"],
  ["text/html", "html"],
  ["application/xhtml+xml", "html"],
]);

const mediaType = (type: string): string => type.split(";")[0].trim().toLowerCase();
const invalid = (detail: string): HttpError => new HttpError(400, "request_invalid", detail);

export function checkType(route: LabelingRoute, type: string): void {
  if (route !== "/v1/label" || JSON_TYPE.test(type) || TEXT_TYPES.has(mediaType(type))) return;
  const detail = `The body must be application/json, text/plain, text/markdown or text/html, not ${type}`;
  throw new HttpError(415, "unsupported_media_type", detail);
}

/** The library validates the request, so that it says the same here as everywhere. It discards a long body. */
export function requestOf({ route, type, query, body }: Question): LabelRequest {
  const text = decodeBody(body, type);
  if (body.length > SHORT_BODY) discard([body]);
  if (route === "/predict") return asSentences([sentenceOf(parseJson(text), "The body")]);
  if (route === "/predict_batch") {
    const items = parseJson(text);
    if (!Array.isArray(items)) throw invalid('The body must be an array such as [{"sentence": "He left."}]');
    return asSentences(items.map((item, i) => sentenceOf(item, `Item ${i}`)));
  }
  const format = TEXT_TYPES.get(mediaType(type));
  const json = JSON_TYPE.test(type) ? parseJson(text, ". Send raw text with Content-Type: text/plain") : { text };
  if (!isRecord(json)) throw invalid('The body must be an object with "text", "sentences" or "conllu"');
  if (typeof json.text === "string") checkTextLength(json.text.length);
  return (query || format ? { format, ...queryOptions(query), ...json } : json) as unknown as LabelRequest;
}

/** A value that is not of its kind is passed on as it is, for the library to refuse. */
const QUERY_OPTIONS: Record<string, (values: string[]) => unknown> = {
  predicates: ([value]) => value,
  format: ([value]) => value,
  offsets: ([value]) => value,
  lambda: ([value]) => (value.trim() === "" || Number.isNaN(Number(value)) ? value : Number(value)),
  triples: ([value]) => (/^(true|1|)$/i.test(value) ? true : /^(false|0)$/i.test(value) ? false : value),
  abbreviations: (values) => values.flatMap((value) => value.split(/\s*,\s*/)).filter(Boolean),
};

function queryOptions(query: string): Record<string, unknown> {
  const parameters = new URLSearchParams(query);
  const given = Object.entries(QUERY_OPTIONS).filter(([name]) => parameters.has(name));
  return Object.fromEntries(given.map(([name, read]) => [name, read(parameters.getAll(name))]));
}

function sentenceOf(item: unknown, place: string): string {
  if (isRecord(item) && typeof item.sentence === "string") return item.sentence;
  throw invalid(`${place} must be an object whose "sentence" is a string`);
}

/** In AllenNLP's protocol a text is one sentence, whatever its punctuation. */
function asSentences(texts: string[]): LabelRequest {
  checkTextLength(texts.reduce((sum, text) => sum + text.length, 0));
  const sentences = texts.map((text, i) => {
    const tokens = splitWords(text).map((token) => token.text);
    const fault = lengthFault(tokens.length);
    if (fault) throw new HttpError(400, "sentence_too_long", `Sentence ${i} ${fault}`);
    return { tokens };
  });
  return { sentences, predicates: "all" };
}
