// Sentences whose words the caller has cut: lists of tokens, or CoNLL-U.
import { SrlError } from "../base/errors.ts";
import { MAX_SENTENCE_WORDS } from "../base/limits.ts";
import type { CorpusToken } from "../base/types.ts";
import { parseConllu } from "../formats/conllu.ts";
import { blocksOf } from "../formats/corpus.ts";
import { isIndex, isRecord, LineError } from "../formats/place.ts";
import { checkFields, invalid, mustBe } from "./checks.ts";
import type { Input, InputSentence } from "./request.ts";

type GivenSentence = Pick<InputSentence, "parsed" | "predicates"> & { tokens: CorpusToken[] };

/** Why a sentence of given words is refused, if it is. */
export const lengthFault = (words: number): string | undefined =>
  words > MAX_SENTENCE_WORDS ? `has ${words} words, and the limit is ${MAX_SENTENCE_WORDS}: split it` : undefined;

export function readSentences(sentences: unknown): GivenSentence[] {
  if (!Array.isArray(sentences)) throw mustBe("sentences", "an array", sentences);
  return Array.from(sentences, (sentence: unknown, i) => {
    const path = `sentences[${i}]`;
    if (!isRecord(sentence)) throw mustBe(path, 'an object with "tokens"', sentence);
    checkFields(sentence, ["tokens", "predicates"], path);
    if (!Array.isArray(sentence.tokens)) throw mustBe(`${path}.tokens`, "an array of strings", sentence.tokens);
    const fault = lengthFault(sentence.tokens.length);
    if (fault) throw new SrlError("sentence_too_long", `${path} ${fault}`);
    const tokens = Array.from(sentence.tokens, (text: unknown, j) => {
      if (typeof text !== "string" || text === "") throw mustBe(`${path}.tokens[${j}]`, "a non-empty string", text);
      // Room for the offsets, which `joinTokens` sets.
      return { text, start: 0, end: 0 };
    });
    if (sentence.predicates === undefined) return { tokens, parsed: false };
    return { tokens, parsed: false, predicates: readIndices(sentence.predicates, tokens.length, `${path}.predicates`) };
  });
}

function readIndices(indices: unknown, length: number, path: string): number[] {
  if (!Array.isArray(indices)) throw mustBe(path, "an array of token indices", indices);
  const wrong = indices.findIndex((index) => !isIndex(index, length));
  if (wrong < 0) return [...new Set<number>(indices)].sort((a, b) => a - b);
  if (!Number.isInteger(indices[wrong])) throw mustBe(`${path}[${wrong}]`, "a whole number", indices[wrong]);
  const range = length === 0 ? "has no tokens" : `has tokens 0 to ${length - 1}`;
  throw new SrlError(
    "predicate_out_of_range",
    `${path}[${wrong}] is ${indices[wrong]}, out of range: the sentence ${range}`,
  );
}

export function readTrees(conllu: string, given: boolean): GivenSentence[] {
  const sentences: GivenSentence[] = [];
  let marked = false;
  for (const block of blocksOf(conllu, "conllu", { source: "conllu" })) {
    for (const { tokens, frames } of parseConllu(block)) {
      const fault = lengthFault(tokens.length);
      if (fault) throw new LineError(block, `the sentence ${fault}`, "sentence_too_long");
      const parsed = tokens[0].head !== undefined;
      if (parsed && tokens[0].deprel === undefined) {
        throw new LineError(block, "the sentence has heads but no relations in column 8", "tree_invalid");
      }
      marked ||= frames !== undefined;
      sentences.push({ tokens, parsed, ...(given && { predicates: frames?.map((frame) => frame.predicate) ?? [] }) });
    }
  }
  if (given && !marked && sentences.length > 0) {
    throw invalid('predicates: "given" needs an 11th column in "conllu" that marks them, and the rows have 10');
  }
  return sentences;
}

/** Sets the offsets in place: a copy of a large request's tokens would be megabytes of garbage. */
export function joinTokens(given: GivenSentence[]): Pick<Input, "text" | "sentences"> {
  const texts: string[] = [];
  let cursor = 0;
  const sentences = given.map((sentence): InputSentence => {
    const text = sentence.tokens.map((token) => token.text).join(" ");
    const start = text === "" ? Math.max(cursor - 1, 0) : cursor;
    const tokens = sentence.tokens.map((token) => {
      const offsets = { start: cursor, end: cursor + token.text.length };
      cursor = offsets.end + 1;
      return Object.assign(token, offsets);
    });
    if (text !== "") texts.push(text);
    return { ...sentence, text, start, end: start + text.length, tokens };
  });
  return { text: texts.join(" "), sentences };
}
