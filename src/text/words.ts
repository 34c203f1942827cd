import type { Offsets } from "../types.ts";
import { AMBIGUOUS, BEFORE_NUMBER, FUSED, LEADING, PREFIXES, STARTERS, TRAILING } from "./abbreviations.ts";

export interface TextToken extends Offsets {
  text: string;
}

// Every pattern either consumes what it scans or scans a bounded length, which keeps splitting linear.
const sticky = (alternatives: string[], flags = ""): RegExp => new RegExp(alternatives.join("|"), `uy${flags}`);
const raw = String.raw;
const ALPHANUMERIC = raw`[\p{L}\p{N}\p{M}]`;
const WORD_END = `(?!${ALPHANUMERIC})`;
const URL_REST = raw`(?:[^\s<>"“”]{0,2000}[^\s<>"“”.,;:!?'’)\]}*])`;
const ENDINGS =
  "com|org|net|edu|gov|mil|info|io|uk|ca|de|au|docx?|xlsx?|pptx?|pdf|txt|csv|html?|jpe?g|gif|png|zip|exe|wpd|js";

const SPACE = /\s*/y;
const PLAIN_WORD = /[A-Za-z]+(?=\s|[,;!?)"]\s|$)/y;

/** Tokens that hold punctuation and are never cut. */
const WHOLE = sticky(
  [
    raw`(?:(?:https?|ftp|file)://|mailto:|www\.)${URL_REST}`,
    raw`\w[\w.+'-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,8}`,
    raw`\w[\w-]{0,63}(?:\.[\w-]{1,63}){0,5}\.(?:${ENDINGS})${WORD_END}(?:/${URL_REST}?)?`,
    raw`(?:\d-)?(?:\d{3}[-/.])?\d{3}[-.]\d{4}${WORD_END}`,
    raw`(?:\d{5}-\d{4}|\d-\d{4}|\d{4}-\d\d-\d\d|\d\d?-\d\d?-\d{2,4})${WORD_END}`,
    raw`\d\d?/\d\d?(?:/\d{2,4})?(?![\d/])`,
    raw`(?:b/c|w/o|n/a|c/o|a/c|o'clock)${WORD_END}|w/`,
    raw`[a-z]{1,2}&[a-z]{1,2}${WORD_END}`,
    raw`(?:us|a|c|nz|hk)\$`,
  ],
  "i",
);

const NUMBER = sticky([raw`\d+(?:[.:]\d+|,\d{3}(?!\d))*`]);
const UNIT = sticky(
  [
    raw`(?:[ap]\.?m|k|m|mm|cm|km|kg|g|mg|ml|lbs?|oz|ft|in|mph|hrs?|mins?|yrs?|years?|days?|weeks?|months?|hours?|minutes?|bn|[kmg]b|[mg]hz|mw|x|p)${WORD_END}`,
  ],
  "i",
);
const LETTERS = sticky([raw`${ALPHANUMERIC}(?:${ALPHANUMERIC}|\p{Cf}|_(?=${ALPHANUMERIC})|['’ʼ´](?=\p{L}))*`]);
const INITIALS = sticky([raw`(?:Ph\.D|\p{L}(?:\.\p{L}){1,7})${WORD_END}`]);
const CLITIC = /(?:n['’ʼ´]t|['’ʼ´](?:s|m|d|re|ve|ll))$/i;
const EMOJI_PART = raw`\p{Extended_Pictographic}[\p{Emoji_Modifier}\p{M}\u{e0020}-\u{e007f}]*`;

const MARKS = sticky([
  raw`(?:[:;=]-?[)(]+|[:;]-?[DPp/]|\^_*\^|<3)${WORD_END}`,
  raw`(?<!${ALPHANUMERIC})(?:['’]\d\ds?|['’](?:[sSmMdD]|re|ve|ll|em|til)|\.\d+|[#@]\p{L}\w*)${WORD_END}`,
  raw`[.!?…]+|[-=]{2,}>*|[*+_~#$<>/,=\x60]{1}(?:(?<=(.))\1*)|''|[-–—]+`,
  raw`\p{Regional_Indicator}{2}|${EMOJI_PART}(?:\u200d${EMOJI_PART})*`,
  raw`[^][\p{M}\u00ad\u200b-\u200f\u2060]*`,
]);

/** What follows an abbreviation's period: white space, then the next word or character. */
const FOLLOWER = /(\s{0,40})(\p{L}{1,20}|\S?)/uy;

function matchEnd(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}

/**
 * Cuts text into words and punctuation as the English Web Treebank does. Every character but white space lands in
 * exactly one token.
 */
export function splitWords(text: string): TextToken[] {
  const tokens: TextToken[] = [];
  let start = matchEnd(SPACE, text, 0);
  const cutAt = (end: number): void => {
    tokens.push({ text: text.slice(start, end), start, end });
    start = end;
  };
  const cutWord = (end: number): void => {
    const word = text.slice(start, end);
    for (const length of FUSED.get(word.toLowerCase()) ?? cliticCuts(word)) cutAt(start + length);
  };
  while (start < text.length) {
    const plain = matchEnd(PLAIN_WORD, text, start);
    const whole = plain > start ? start : matchEnd(WHOLE, text, start);
    if (whole > start) cutAt(whole);
    else {
      const word = plain > start ? plain : wordEnd(text, start);
      if (word > start) cutWord(word);
      else cutAt(matchEnd(MARKS, text, start));
    }
    start = matchEnd(SPACE, text, start);
  }
  return tokens;
}

/** The lengths of a word's host and of up to two clitics, as in "should", "n't", "'ve". */
function cliticCuts(word: string): number[] {
  const lengths = [word.length];
  while (lengths.length < 3) {
    const clitic = CLITIC.exec(word.slice(Math.max(lengths[0] - 3, 1), lengths[0]))?.[0].length;
    if (!clitic) break;
    lengths.splice(0, 1, lengths[0] - clitic, clitic);
  }
  return lengths;
}

/** The end of the word or number at `start`; `start` itself if there is none. */
function wordEnd(text: string, start: number): number {
  const number = matchEnd(NUMBER, text, start);
  if (number > start) {
    if (matchEnd(UNIT, text, number) > number) return number;
    return matchEnd(LETTERS, text, number);
  }
  const initials = matchEnd(INITIALS, text, start);
  let end = initials > start ? initials : matchEnd(LETTERS, text, start);
  if (end === start) return start;
  for (let part = start; /[-‐‑]/.test(text.charAt(end)) && PREFIXES.has(text.slice(part, end).toLowerCase()); ) {
    part = end + 1;
    const next = matchEnd(LETTERS, text, part);
    if (next === part) break;
    end = next;
  }
  return text[end] === "." && ownsPeriod(text, start, end, initials > start) ? end + 1 : end;
}

/** Whether the period at `end` belongs to the word before it. One that also ends the sentence is a token of its own. */
function ownsPeriod(text: string, start: number, end: number, initials: boolean): boolean {
  if (end - start > 16 || text.startsWith("...", end)) return false;
  const word = text.slice(start, end);
  const key = word.toLowerCase();
  FOLLOWER.lastIndex = end + 1;
  const [, gap, next] = FOLLOWER.exec(text) as RegExpExecArray;
  if (next === "" || /\n.*\n/s.test(gap)) return initials;
  if (LEADING.has(key)) return true;
  if (BEFORE_NUMBER.has(key) && /^\d/.test(next)) return true;
  if (AMBIGUOUS.has(key) && /^[,;\d]/.test(next)) return true;
  if (!initials && !TRAILING.has(key) && !/^\p{Lu}$/u.test(word)) return false;
  const opensSentence = /^\p{Lu}/u.test(next) && (STARTERS.has(next.toLowerCase()) || next === "I");
  return !opensSentence || initials;
}
