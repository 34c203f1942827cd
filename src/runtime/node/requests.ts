// What a record of a user's file asks the labeler.

import type { CorpusSentence, LabelOptions, LabelRequest, TextFormat } from "../../base/types.ts";
import { toConllu } from "../../formats/conllu.ts";
import { type JsonText, type Meta, membersOf } from "../../formats/json.ts";
import { sentencesOf } from "../../formats/jsonl.ts";
import { isRecord, LineError, type Place, show } from "../../formats/place.ts";
import { findName, listNames } from "../../formats/tables.ts";
import { TEXT_FORMATS } from "../../labeling/checks.ts";
import { lengthFault } from "../../labeling/given.ts";
import { splitWords } from "../../text/split.ts";

export interface RecordOptions {
  /** For requests that do not set their own. */
  defaults?: LabelOptions;
  /** The column or key that holds the text. With it, no other key of a JSON record is taken for an option. */
  textColumn?: string;
  /** The format of a record's text, if it names none. */
  textFormat?: TextFormat;
  /** Whether the output is made of triples, so that no record may turn them off. */
  needsTriples?: boolean;
}

const OPTIONS = ["predicates", "lambda", "format", "offsets", "abbreviations", "triples"];

export const textRequest = (text: string, { defaults, textFormat }: RecordOptions): LabelRequest =>
  textFormat ? { ...defaults, format: textFormat, text } : { ...defaults, text };

export function oneSentence(text: string, defaults: LabelOptions): LabelRequest {
  const tokens = splitWords(text).map((token) => token.text);
  return { ...defaults, sentences: tokens.length === 0 ? [] : [{ tokens }] };
}

/** A record holds a request, one of AllenNLP's, a corpus sentence or an earlier result. Its other keys are `meta`. */
export function jsonRequest(
  record: Record<string, unknown>,
  members: Meta,
  place: Place,
  { defaults = {}, textColumn, textFormat, needsTriples }: RecordOptions,
): { request: LabelRequest; meta: Meta } {
  const { tokens, sentences } = record;
  const annotated = Array.isArray(tokens) && tokens.some(isRecord);
  if (textColumn === undefined && (annotated || ("model" in record && Array.isArray(sentences)))) {
    const meta = membersOf(isRecord(record.meta) ? (members.get("meta") as JsonText) : "{}");
    return { request: corpusRequest(sentencesOf(record, place), place, defaults), meta };
  }
  const keys = [...members.keys()];
  const form = textColumn === undefined ? ["conllu", "sentences", "sentence"].find((key) => key in record) : undefined;
  const textKey = findName(keys, textColumn ?? "text");
  const key = textKey ?? form;
  if (key === undefined) {
    const found = keys.length > 0 ? `its keys are ${listNames(keys)}` : "it is empty";
    const cause = `the record has no key ${show(textColumn ?? "text")}; ${found}`;
    throw new LineError(place, `${cause}. Name the one to label with --text-column`, "request_invalid");
  }
  if (textColumn === undefined && "format" in record && !TEXT_FORMATS.some((known) => known === record.format)) {
    const cause = `format must be one of ${listNames(TEXT_FORMATS)}, not ${show(record.format)}`;
    throw new LineError(place, `${cause}; if that key is your own, give --text-column ${key}`, "request_invalid");
  }
  const own = textColumn === undefined ? OPTIONS.filter((option) => option in record) : [];
  const options = Object.fromEntries(own.map((option) => [option, record[option]]));
  if (needsTriples) options.triples = true;
  const meta = new Map([...members].filter(([name]) => name !== "id" && name !== key && !own.includes(name)));
  const value = record[key];
  if (key === textKey || key === "sentence") {
    // Data frames write an empty cell as null.
    const text = value ?? "";
    if (typeof text !== "string") {
      throw new LineError(place, `${key} must be a string, not ${show(text)}`, "request_invalid");
    }
    const request =
      key === textKey
        ? { ...textRequest(text, { defaults, textFormat }), ...options }
        : { ...oneSentence(text, defaults), ...options };
    return { request, meta };
  }
  // Given tokens list their own predicates.
  const listed = key === "sentences" && defaults.predicates === "given" ? { predicates: undefined } : {};
  return { request: { ...defaults, ...listed, ...options, [key]: value } as LabelRequest, meta };
}

export function corpusRequest(sentences: CorpusSentence[], place: Place, defaults: LabelOptions): LabelRequest {
  const fault = sentences.map(({ tokens }) => lengthFault(tokens.length)).find(Boolean);
  if (fault) throw new LineError(place, `the sentence ${fault}`, "sentence_too_long");
  const given = defaults.predicates === "given";
  if (sentences.every(({ tokens }) => tokens[0]?.head !== undefined && tokens[0].deprel !== undefined)) {
    const bare = sentences.map(({ tokens, frames = [] }) => ({
      tokens,
      frames: given ? frames.map(({ predicate }) => ({ predicate, sense: "", arguments: [] })) : [],
    }));
    return { ...defaults, conllu: bare.map(toConllu).join("") };
  }
  const tokenized = sentences.map(({ tokens, frames = [] }) => ({
    tokens: tokens.map((token) => token.text),
    predicates: given ? frames.map((frame) => frame.predicate) : undefined,
  }));
  return { ...defaults, sentences: tokenized, predicates: given ? undefined : defaults.predicates };
}
