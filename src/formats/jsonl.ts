import type { CorpusFrame, CorpusSentence, CorpusToken, Span } from "../base/types.ts";
import { standardRole } from "../roles/explain.ts";
import type { Block } from "./columns.ts";
import { membersOf } from "./json.ts";
import { isIndex, isRecord, LineError, type Place, show } from "./place.ts";
import { findTreeFault } from "./tree.ts";

const ARRAY_HINT = "; srl label reads a JSON array with --from json";

export function parseJsonLine(text: string, place: Place): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(text.trim());
  } catch (error) {
    const hint = /^\s*[[{]/.test(text) && /[[{,]\s*$/.test(text) ? ARRAY_HINT : "";
    const cause = (error as Error).message.replace(/[\p{Cc}\p{Cf}]/gu, " ");
    throw new LineError(
      place,
      `not valid JSON (${cause}); JSON Lines has one whole object a line${hint}`,
      "json_invalid",
    );
  }
  if (isRecord(value)) return value;
  const hint = Array.isArray(value) ? ARRAY_HINT : "";
  throw new LineError(place, `the line must be a JSON object, not ${show(value)}${hint}`, "json_invalid");
}

/** Reads a line that holds one sentence, or a result with any number of them. */
export function parseJsonl(block: Block): CorpusSentence[] {
  const [line] = block.lines;
  const record = parseJsonLine(line, block);
  if (typeof record.id === "number") record.id = membersOf(line).get("id");
  return sentencesOf(record, block);
}

export function sentencesOf(record: Record<string, unknown>, place: Place): CorpusSentence[] {
  const reader = new SentenceReader(place);
  if ("tokens" in record) return [reader.sentence(record, "")];
  if ("sentences" in record) {
    return reader.records(record.sentences, "sentences").map((item, i) => reader.sentence(item, `sentences[${i}].`));
  }
  // `srl label` writes such a line for a request that it could not read.
  if ("error" in record) return [];
  throw new LineError(place, 'the line needs "tokens", as a sentence has, or "sentences", as a result has');
}

/** Checks a sentence's fields, naming each by its path in errors. Fields that it does not know are kept. */
class SentenceReader {
  readonly #place: Place;

  constructor(place: Place) {
    this.#place = place;
  }

  sentence(record: Record<string, unknown>, path: string): CorpusSentence {
    const words = Array.isArray(record.tokens)
      ? record.tokens.map((token) => (typeof token === "string" ? { text: token } : token))
      : record.tokens;
    const tokens = this.records(words, `${path}tokens`).map((token, i, { length }) =>
      this.#token(token, `${path}tokens[${i}]`, length),
    );
    const fault = findTreeFault(tokens, { manyRoots: true });
    if (fault) throw new LineError(this.#place, `${path}tokens[${fault.word}] ${fault.cause}`, "tree_invalid");
    // That name is taken by what the CoNLL-U reader keeps for its writer.
    const { conllu: _, ...fields } = record;
    const sentence: CorpusSentence = { ...fields, tokens };
    if (record.id !== undefined) {
      sentence.id = typeof record.id === "number" ? String(record.id) : this.#string(record.id, `${path}id`);
    }
    if (record.text !== undefined) this.#string(record.text, `${path}text`);
    if (record.frames === undefined) return sentence;
    const seen = new Set<number>();
    sentence.frames = this.records(record.frames, `${path}frames`).map((item, i) => {
      const frame = this.#frame(item, `${path}frames[${i}]`, tokens.length);
      if (seen.has(frame.predicate)) this.#fail(`${path}frames[${i}].predicate`, "a new predicate", frame.predicate);
      seen.add(frame.predicate);
      return frame;
    });
    return sentence;
  }

  records(value: unknown, path: string): Record<string, unknown>[] {
    if (!Array.isArray(value)) this.#fail(path, "an array", value);
    return value.map((item, i) => (isRecord(item) ? item : this.#fail(`${path}[${i}]`, "an object", item)));
  }

  #token(token: Record<string, unknown>, path: string, length: number): CorpusToken {
    if (this.#string(token.text, `${path}.text`) === "") this.#fail(`${path}.text`, "a word", "");
    for (const layer of ["lemma", "upos", "xpos", "deprel"]) {
      if (token[layer] !== undefined) this.#string(token[layer], `${path}.${layer}`);
    }
    if (token.head !== undefined && token.head !== null) this.#index(token.head, `${path}.head`, length);
    return token as CorpusToken;
  }

  #frame(frame: Record<string, unknown>, path: string, length: number): CorpusFrame {
    return {
      ...frame,
      predicate: this.#index(frame.predicate, `${path}.predicate`, length),
      sense: this.#string(frame.sense, `${path}.sense`),
      arguments: this.records(frame.arguments, `${path}.arguments`).map((argument, i) => {
        const at = `${path}.arguments[${i}]`;
        if (argument.head !== undefined || argument.span === undefined)
          this.#index(argument.head, `${at}.head`, length);
        if (argument.span !== undefined && !isSpan(argument.span, length)) {
          throw new LineError(this.#place, `${at}.span must be [start, end] with 0 ≤ start < end ≤ ${length}`);
        }
        return { ...argument, role: standardRole(this.#string(argument.role, `${at}.role`)) };
      }),
    };
  }

  #string(value: unknown, path: string): string {
    return typeof value === "string" ? value : this.#fail(path, "a string", value);
  }

  #index(value: unknown, path: string, length: number): number {
    return isIndex(value, length) ? value : this.#fail(path, `a token index from 0 to ${length - 1}`, value);
  }

  #fail(path: string, expected: string, value: unknown): never {
    const cause =
      value === undefined ? `is missing; it must be ${expected}` : `must be ${expected}, not ${show(value)}`;
    throw new LineError(this.#place, `${path} ${cause}`);
  }
}

const isSpan = (value: unknown, length: number): value is Span =>
  Array.isArray(value) &&
  value.length === 2 &&
  isIndex(value[0], length) &&
  isIndex(value[1], length + 1) &&
  value[0] < value[1];

/**
 * Writes a sentence as one line of JSON.
 * @example
 * readCorpus(conllu, "conllu").map(toJsonl).join("");
 */
export const toJsonl = (sentence: CorpusSentence): string => `${JSON.stringify({ ...sentence, conllu: undefined })}\n`;
