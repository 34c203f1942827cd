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
};

/** Each frame quotes its sentence, so a sentence's length counts too where its words are longer than this. */
const CHARACTERS_A_WORD = 8;

export const formatCount = (count: number): string => count.toLocaleString("en-US");

function checkLimit(count: number, limit: number, unit: string): void {
  if (count <= limit) return;
  throw new HttpError(
    413,
    "request_too_large",
    `The request has ${formatCount(count)} ${unit}, and the limit is ${formatCount(limit)}. Send it in parts`,
  );
}

export const checkTextLength = (characters: number): void =>
  checkLimit(characters, LABEL_LIMITS.textCharacters, "characters of text");

/** Refuses sentences that are too much work, before any of it is done. */
export function checkWork(sentences: readonly { tokens: readonly { text: string }[] }[]): void {
  let words = 0;
  let pairs = 0;
  for (const { tokens } of sentences) {
    let characters = 0;
    for (const token of tokens) characters += token.text.length;
    words += tokens.length;
    pairs += tokens.length * Math.max(tokens.length, Math.ceil(characters / CHARACTERS_A_WORD));
  }
  checkLimit(words, LABEL_LIMITS.words, "words");
  checkLimit(pairs, LABEL_LIMITS.wordPairs, "word pairs (a sentence of n words has n²)");
}
