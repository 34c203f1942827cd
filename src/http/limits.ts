import type { Lead } from "../text/lists.ts";
import { HttpError } from "./problem.ts";

/** What one labeling request may hold. Together they keep the worst request inside 30 s of CPU and 128 MB. */
export const LABEL_LIMITS = {
  bodyBytes: 1024 * 1024,
  textCharacters: 250_000,
  words: 40_000,
  /** Any word may be an argument of any other, so a sentence of n words counts n². */
  wordPairs: 1_500_000,
};

export const UPLOAD_LIMITS = {
  bodyBytes: 100 * 1024 * 1024,
  unpackedBytes: 500 * 1024 * 1024,
  /** Text packs about 3 to 1 and CoNLL about 10 to 1; deflate's own ceiling is 1,032. */
  packingRatio: 250,
  /** The ratio is not held against a file until it has unpacked to this much. */
  ratioAfterBytes: 16 * 1024 * 1024,
  lines: 12_000_000,
  lineCharacters: 250_000,
  /** Of a document that is held whole: Markdown, HTML, or a line of JSON. Three novels. */
  documentCharacters: 2_000_000,
};

/** Each frame quotes its sentence, so a sentence's length counts too where its words are longer than this. */
const CHARACTERS_A_WORD = 8;

export const formatCount = (count: number): string => count.toLocaleString("en-US");

function faultOf(count: number, limit: number, unit: string): HttpError | undefined {
  if (count <= limit) return undefined;
  const detail = `The request has ${formatCount(count)} ${unit}, and the limit is ${formatCount(limit)}. Send it in parts`;
  return new HttpError(413, "request_too_large", detail);
}

export function checkTextLength(characters: number): void {
  const fault = faultOf(characters, LABEL_LIMITS.textCharacters, "characters of text");
  if (fault) throw fault;
}

export interface Work {
  words: number;
  pairs: number;
}

export const NO_WORK: Work = { words: 0, pairs: 0 };
export const addWork = (a: Work, b: Work): Work => ({ words: a.words + b.words, pairs: a.pairs + b.pairs });

/** A list's item is read with its lead-in, whose words count again. */
export function workOf({ tokens: own, lead }: { tokens: readonly { text: string }[]; lead?: Lead }): Work {
  const tokens = lead ? [...lead.parts.flatMap((part) => part.tokens), ...own] : own;
  let characters = 0;
  for (const token of tokens) characters += token.text.length;
  const words = tokens.length;
  return { words, pairs: words * Math.max(words, Math.ceil(characters / CHARACTERS_A_WORD)) };
}

/** Why this much work is refused, if it is. */
export const workFault = ({ words, pairs }: Work): HttpError | undefined =>
  faultOf(words, LABEL_LIMITS.words, "words") ??
  faultOf(pairs, LABEL_LIMITS.wordPairs, "word pairs (a sentence of n words has n²)");

/** What rates and budgets count. A request is charged by whichever of these it has the most of. */
export const UNIT = { words: 200, pairs: 7500, bytes: 20_000 };

export const unitsOf = ({ words, pairs }: Work, bytes: number): number =>
  Math.ceil(Math.max(1, words / UNIT.words, pairs / UNIT.pairs, bytes / UNIT.bytes));

/** A body of up to this many bytes is answered at once, whatever else is in flight. */
export const SHORT_BODY = 4096;
export const MAX_WEIGHT = 200_000;

/** The memory of a request in flight follows its words, and a body of `MAX_WEIGHT` bytes can have all that are allowed. */
export const weightOf = (bytes: number): number => Math.min(Math.max(bytes, 2 * SHORT_BODY), MAX_WEIGHT);
