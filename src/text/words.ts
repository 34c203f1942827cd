import type { Offsets } from "../base/types.ts";
import { AFTER_IT_IS, AMBIGUOUS, BEFORE_NUMBER, FUSED, LEADING, PREFIXES, STARTERS, TRAILING } from "./word-lists.ts";

export interface TextToken extends Offsets {
  text: string;
}

// Every repetition is bounded. That keeps splitting linear, and the matcher's stack small, on any input.
const anyOf = (alternatives: string[], flags = ""): RegExp => new RegExp(alternatives.join("|"), `uy${flags}`);
const raw = String.raw;
const ALPHANUMERIC = raw`[\p{L}\p{N}\p{M}]`;
const WORD_END = `(?!${ALPHANUMERIC})`;
const APOSTROPHE = "['’ʼ´`]";
const URL_REST = raw`(?:[^\s<>"“”]{0,2000}[^\s<>"“”.,;:!?'’)\]}*])`;
const FILE_TYPES = "docx?|xlsx?|pptx?|pdf|txt|csv|json|html?|jpe?g|gif|png|zip|exe|js|py";
const DOMAINS = "com|org|net|edu|gov|mil|info|io|uk|ca|de|au";
const UNITS = `[ap][.]?m k m bn mm cm km kg mg ml lbs? oz ft mph hrs? mins? yrs? years? months? weeks? days? hours?
  minutes? percent [kmgt]b [kmg]?hz [km]w x p`.split(/\s+/);
const PICTOGRAPH = raw`\p{Extended_Pictographic}[\p{Emoji_Modifier}\p{M}\u{e0020}-\u{e007f}]{0,16}`;

const SPACE = /\s*/y;
/** Most words and marks are this simple. They skip the other patterns, which are slow to compile and to run. */
const PLAIN_WORD = /[A-Za-z]{1,64}(?=[.,;!?)"]?(?:\s|$))/y;
const PLAIN_MARK = /[.,;!?)"](?=\s|$)/y;

/** Tokens that hold punctuation and are never cut: addresses, file names, telephone numbers, dates and short forms. */
const WHOLE = anyOf(
  [
    raw`(?:(?:https?|ftp|file)://|mailto:|www\.)${URL_REST}`,
    raw`\w[\w.+%'-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,8}`,
    raw`\w[\w-]{0,63}(?:\.[\w-]{1,63}){0,5}\.(?:${DOMAINS}|${FILE_TYPES})${WORD_END}(?:/${URL_REST}?)?`,
    raw`(?:\d-)?(?:\d{3}[-/.])?\d{3}[-.]\d{4}${WORD_END}`,
    raw`(?:\d{5}-\d{4}|x?\d-\d{4}|\d{4}-\d\d-\d\d|\d\d?-\d\d?-\d{2,4})${WORD_END}`,
    raw`\d\d?/\d\d?(?:/\d{2,4})?(?![\d/])`,
    raw`(?:\d\d)?\d0${APOSTROPHE}s${WORD_END}`,
    `(?:[a-z]/[a-z]|w/out)(?!/)${WORD_END}|w/`,
    raw`[a-z]{1,3}&[a-z]{1,2}${WORD_END}`,
    raw`[a-z]{1,2}\*{1,4}[a-z]{1,4}${WORD_END}`,
    raw`(?:us|[acu]|nz|hk)\$`,
  ],
  "i",
);

const NUMBER = /\d{1,64}(?:[.:]\d{1,64}|,\d{3}(?!\d)){0,16}/y;
const UNIT = anyOf([`(?:${UNITS.join("|")}|(?<=[$£€][\\d.,]{1,16})[bt])${WORD_END}`], "i");
const LETTERS = anyOf([
  raw`${ALPHANUMERIC}(?:${ALPHANUMERIC}|[^\P{Cf}\ufeff]|_(?=${ALPHANUMERIC})|${APOSTROPHE}(?=\p{L})){0,999}`,
]);
const INITIALS = anyOf([raw`(?:Ph\.D|\p{L}(?:\.\p{L}){1,7})${WORD_END}`]);
const DOTTED_NAME = anyOf([raw`[a-z]{2,20}(?:\.[a-z]{2,20}){2,8}${WORD_END}`]);
const CLITIC = new RegExp(`(?:n${APOSTROPHE}t|${APOSTROPHE}(?:s|m|d|re|ve|ll))$`, "i");

export const EMOTICON = anyOf([
  raw`(?:[:;=]-?[)(]{1,8}|[:;]-?[DPOp/]|\^_{0,8}\^|-_-|<3)${WORD_END}`,
  raw`\p{Regional_Indicator}{2}|${PICTOGRAPH}(?:\u200d${PICTOGRAPH}){0,8}`,
]);

/** Whatever does not begin with a letter or a digit. The last alternative takes any character. */
const MARK = anyOf([
  EMOTICON.source,
  `${APOSTROPHE}(?:[sS]|re|ve|ll)${WORD_END}`,
  raw`(?<![\p{L}\p{N}.])(?:['’](?:\d\ds?|[md]|em|til)|[.+]\d{1,64}|\.(?:${FILE_TYPES})|[#@]\p{L}\w{0,63})${WORD_END}`,
  "[.!?…]{1,999}|''|[‘’]{2}|[<>]=|<?[-=]{2,999}>{0,3}|->|<-|[-–—]{1,999}",
  raw`([*+_~#$<>/,\x60])\1{0,999}`,
  raw`[^][\p{M}\u00ad\u200b-\u200f\u2060]{0,16}`,
]);

/** What follows a word or its period: white space, then the next word or character. */
const FOLLOWER = /(\s{0,256})(\p{L}{1,20}|\S?)/uy;

/** White space that holds a blank line, or a mark that ends a paragraph or a page. */
export const PARAGRAPH_BREAK = /(?:\r\n|\r(?!\n)|\n)[^\S\r\n]*[\r\n]|\u2029/;

export function matchEnd(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}

/** Whether a word's capital shows that it starts a sentence. */
export const opensSentence = (word: string): boolean => /^[A-Z][a-z]*$/.test(word) && STARTERS.has(word.toLowerCase());

/**
 * Cuts text into words and punctuation as the English Web Treebank does. Every character but white space lands in
 * exactly one token.
 * @example
 * splitWords("I can't.").map((token) => token.text); // ["I", "ca", "n't", "."]
 */
export function splitWords(text: string): TextToken[] {
  const tokens: TextToken[] = [];
  let start = matchEnd(SPACE, text, 0);
  const cutAt = (end: number): void => {
    tokens.push({ text: text.slice(start, end), start, end });
    start = end;
  };
  const matching = (pattern: RegExp): number | undefined => {
    const end = matchEnd(pattern, text, start);
    return end > start ? end : undefined;
  };
  while (start < text.length) {
    const plain = matching(PLAIN_WORD);
    const whole = plain ? undefined : (matching(PLAIN_MARK) ?? matching(WHOLE));
    if (whole) cutAt(whole);
    else {
      const end = plain ? withPeriod(text, start, plain, false) : wordEnd(text, start);
      if (end === start) cutAt(matchEnd(MARK, text, start));
      else for (const length of piecesOf(text, start, end, plain !== undefined)) cutAt(start + length);
    }
    start = matchEnd(SPACE, text, start);
  }
  return tokens;
}

function follower(text: string, position: number): { gap: string; next: string } {
  FOLLOWER.lastIndex = position;
  const [, gap, next] = FOLLOWER.exec(text) as RegExpExecArray;
  return { gap, next };
}

/** The lengths of the treebank's words in a written one: "should", "n't", "'ve". */
function piecesOf(text: string, start: number, end: number, plain: boolean): number[] {
  const word = text.slice(start, end).toLowerCase();
  const fused = FUSED.get(word);
  if (fused) return fused;
  if (word === "its" && AFTER_IT_IS.has(follower(text, end).next.toLowerCase())) return [2, 1];
  const lengths = [end - start];
  while (!plain && lengths.length < 3) {
    const clitic = CLITIC.exec(text.slice(start + Math.max(lengths[0] - 3, 1), start + lengths[0]))?.[0].length;
    if (!clitic) break;
    lengths.splice(0, 1, lengths[0] - clitic, clitic);
  }
  return lengths;
}

/** The end of the word or number at `start`; `start` itself if there is none. */
function wordEnd(text: string, start: number): number {
  const number = matchEnd(NUMBER, text, start);
  if (number > start) return matchEnd(UNIT, text, number) > number ? number : matchEnd(LETTERS, text, number);
  const initials = matchEnd(INITIALS, text, start);
  let end = initials > start ? initials : Math.max(matchEnd(LETTERS, text, start), matchEnd(DOTTED_NAME, text, start));
  if (end === start) return start;
  for (let part = start; /[-‐‑]/.test(text.charAt(end)) && PREFIXES.has(text.slice(part, end).toLowerCase()); ) {
    part = end + 1;
    const next = matchEnd(LETTERS, text, part);
    if (next === part) break;
    end = next;
  }
  return withPeriod(text, start, end, initials > start);
}

const withPeriod = (text: string, start: number, end: number, initials: boolean): number =>
  text[end] === "." && ownsPeriod(text, start, end, initials) ? end + 1 : end;

/** Whether the period at `end` belongs to the word before it. One that also ends the sentence stands alone. */
function ownsPeriod(text: string, start: number, end: number, initials: boolean): boolean {
  if (end - start > 16 || text.startsWith("...", end)) return false;
  const word = text.slice(start, end);
  const key = word.toLowerCase();
  const { gap, next } = follower(text, end + 1);
  // The treebank leaves "U.S." whole even at the end of a sentence.
  if (initials && word !== key) return true;
  if (next === "" || PARAGRAPH_BREAK.test(gap)) return false;
  if (LEADING.has(key) || (BEFORE_NUMBER.has(key) && /^\d/.test(next))) return true;
  if (gap === "" && next === "," && word.length <= 5) return true;
  if (AMBIGUOUS.has(key) && (/^[-;(\d]/.test(next) || TRAILING.has(next.toLowerCase()))) return true;
  const initial = /^\p{Lu}$/u.test(word) && !/\p{N}|°/u.test(text.charAt(start - 1));
  if (!initials && !initial && !TRAILING.has(key)) return false;
  return !opensSentence(next) && next !== "I";
}
