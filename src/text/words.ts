import { lazy } from "../base/lazy.ts";
import type { Offsets } from "../base/types.ts";
import type { TextRules } from "../language/text-rules.ts";

export interface TextToken extends Offsets {
  text: string;
  /** The word as it is read, where it is not written so: "approved" for "ap-\nproved". */
  reading?: string;
}

// Every repetition is bounded. That keeps splitting linear, and the matcher's stack small, on any input.
const anyOf = (alternatives: string[], flags = ""): (() => RegExp) =>
  lazy(() => new RegExp(alternatives.join("|"), `uy${flags}`));
const raw = String.raw;
const ALPHANUMERIC = raw`[\p{L}\p{N}\p{M}]`;
const WORD_END = `(?!${ALPHANUMERIC})`;
const APOSTROPHE = "['’ʼ´`]";
const URL_REST = raw`(?:[^\s<>"“”]{0,2000}[^\s<>"“”.,;:!?'’)\]}*])`;
/** Of these two kinds of ending, few are words, which may follow a period whose space was left out. */
const FILE_TYPES =
  "docx?|xlsx?|pptx?|pdf|txt|[ct]sv|jsonl?|html?|jpe?g|gif|png|svg|mp[34]|zip|gz|exe|dll|m?[jt]sx?|py|rb|rs|sh|cpp|java|php|css|sql|md|xml|ya?ml|toml|ini|conf|cfg";
const DOMAINS = "com|org|net|edu|gov|mil|info|io|ai|dev|ly|tv|uk|ca|de|au|eu|fr|nl|ch|jp|cn|ru";
const FOLDER = raw`[\w.-]{1,63}/`;
const PICTOGRAPH = raw`\p{Extended_Pictographic}[\p{Emoji_Modifier}\p{M}\u{e0020}-\u{e007f}]{0,16}`;

const SPACE = /\s*/y;
/** Most words and marks are this simple. They skip the other patterns, which are slow to compile and to run. */
const PLAIN_WORD = /[A-Za-z]{1,64}(?=[.,;!?)"]?(?:\s|$))/y;
const PLAIN_MARK = /[.,;!?)"](?=\s|$)/y;

/** Tokens that hold punctuation and are never cut: addresses, names from computing, telephone numbers, dates and short forms. */
const WHOLE = anyOf(
  [
    raw`(?:(?:https?|ftp|file)://|mailto:|www\.)${URL_REST}`,
    raw`\w[\w.+%'-]{0,63}@[\w-]{1,63}(?:\.[\w-]{1,63}){0,8}`,
    raw`\w[\w-]{0,63}(?:\.[\w-]{1,63}){0,5}\.(?:${DOMAINS}|${FILE_TYPES})${WORD_END}(?:/${URL_REST}?)?`,
    raw`(?<![^\s("“])(?:~|\.\.?)?/(?:${FOLDER}){1,16}(?:[\w.-]{0,62}\w)?`,
    raw`(?:${FOLDER}){1,16}[\w.-]{1,63}\.(?:${FILE_TYPES})${WORD_END}`,
    raw`[a-z]{1,20}\d{1,8}(?:\.\d{1,8}){1,4}${WORD_END}`,
    raw`[a-z_]\w{0,63}(?:\.[a-z_]\w{0,63}){0,8}\(\)`,
    raw`(?:c\+\+|[cf]#|(?<!\S)\.net)${WORD_END}`,
    raw`(?:\d-)?(?:\d{3}[-/.])?\d{3}[-.]\d{4}${WORD_END}`,
    raw`(?:\d{5}-\d{4}|x?\d-\d{4}|\d{4}-\d\d-\d\d|\d\d?-\d\d?-\d{2,4})${WORD_END}`,
    raw`\d\d?/\d\d?(?:/\d{2,4})?(?![\d/])`,
    `[a-z]/[a-z](?!/)${WORD_END}`,
    raw`[a-z]{1,3}&[a-z]{1,2}${WORD_END}`,
    raw`[a-z]{1,2}\*{1,4}[a-z]{1,4}${WORD_END}`,
    raw`(?:us|[acu]|nz|hk)\$`,
  ],
  "i",
);

const NUMBER = /\d{1,64}(?:[.:]\d{1,64}|,\d{3}(?!\d)){0,16}/y;
const LETTERS = anyOf([
  raw`${ALPHANUMERIC}(?:${ALPHANUMERIC}|[^\P{Cf}\ufeff]|_(?=${ALPHANUMERIC})|${APOSTROPHE}(?=\p{L})){0,999}`,
]);
const INITIALS = anyOf([raw`(?:Ph\.D|\p{L}(?:\.\p{L}){1,7})${WORD_END}`]);
const DOTTED_NAME = anyOf([raw`[a-z]{2,20}(?:\.[a-z]{2,20}){2,8}${WORD_END}`]);

const EMOTICONS = [
  raw`(?<![\p{L}\p{N}]):(?:[a-z][a-z\d_]{2,30}|[+-]1):${WORD_END}`,
  raw`(?:[:;=]-?[)(]{1,8}|[:;]-?[DPOp/]|\^_{0,8}\^|-_-|<3)${WORD_END}`,
  raw`\p{Regional_Indicator}{2}|${PICTOGRAPH}(?:\u200d${PICTOGRAPH}){0,8}`,
];
export const EMOTICON = anyOf(EMOTICONS);

/** Whatever does not begin with a letter or a digit. The last alternative takes any character. */
const MARK = anyOf([
  ...EMOTICONS,
  raw`(?<![\p{L}\p{N}.])(?:['’]\d\ds?|[.+]\d{1,64}|\.(?:${FILE_TYPES})|[#@]\p{L}\w{0,63})${WORD_END}`,
  "[.!?…]{1,999}|''|[‘’]{2}|[<>]=|<?[-=]{2,999}>{0,3}|->|<-|[-–—]{1,999}",
  raw`([*+_~#$<>/,\x60\ufffc])\1{0,999}`,
  raw`[^][\p{M}\u200c\u200d]{0,16}`,
]);

/** What follows a word or its period: white space, then the next word or character. */
const FOLLOWER = lazy(() => /(\s{0,256})(\p{L}{1,20}|\S?)/uy);

/** What a citation's abbreviation comes before: "3", "(3)", "S1", "IV", "$", "§" or "Code §". */
const CITED = /[([]?(?:[§¶#№$£€~]|[A-Z]?\d|[IVX]{2,5}\b|[A-Z][a-z]{1,12} §)/y;
/** What a measure follows: "10 ", "$20 per " or "5/". */
const AMOUNT = /\p{N}(?: per | ?\/| )?$/u;
/** The longest abbreviation that a caller may add. */
export const MAX_ABBREVIATION = 32;
const UNSPACED = new RegExp(raw`\S{1,${MAX_ABBREVIATION + 1}}`, "y");

/** White space that holds a blank line, or a mark that ends a paragraph or a page. */
export const PARAGRAPH_BREAK = /(?:\r\n|\r(?!\n)|\n)[^\S\r\n]*[\r\n]|\u2029/;

export function matchEnd(pattern: RegExp | undefined, text: string, start: number): number {
  if (!pattern) return start;
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}

/** Whether a word's capital shows that it starts a sentence. */
export const opensSentence = (word: string, rules: TextRules): boolean =>
  /^\p{Lu}\p{Ll}*$/u.test(word) && rules.starters.has(word.toLowerCase());

/** Cuts clean text into words and punctuation. Every character but white space lands in exactly one token. */
export function cutWords(text: string, rules: TextRules): TextToken[] {
  const tokens: TextToken[] = [];
  let start = matchEnd(SPACE, text, 0);
  const cutAt = (end: number): void => {
    tokens.push({ text: text.slice(start, end), start, end });
    start = end;
  };
  const matching = (pattern: RegExp | undefined): number | undefined => {
    const end = matchEnd(pattern, text, start);
    return end > start ? end : undefined;
  };
  let end = 0;
  const next = (): string => follower(text, end).next;
  while (start < text.length) {
    const added = rules.added.size > 0 ? addedEnd(text, start, rules) : undefined;
    const plain = added ? undefined : matching(PLAIN_WORD);
    const whole =
      added ?? (plain ? undefined : (matching(PLAIN_MARK) ?? matching(WHOLE()) ?? matching(rules.shortForm?.())));
    if (whole) cutAt(whole);
    else {
      end = plain ? withPeriod(text, start, plain, false, rules) : wordEnd(text, start, rules);
      const lengths = end === start ? undefined : rules.cut(text.slice(start, end), next);
      if (lengths) for (const length of lengths) cutAt(start + length);
      else cutAt(end > start ? end : (matching(rules.clitic?.()) ?? matchEnd(MARK(), text, start)));
    }
    start = matchEnd(SPACE, text, start);
  }
  return tokens;
}

function follower(text: string, position: number): { gap: string; next: string } {
  if (position === text.length) return { gap: "", next: "" };
  FOLLOWER().lastIndex = position;
  const [, gap, next] = FOLLOWER().exec(text) as RegExpExecArray;
  return { gap, next };
}

/** The end of the caller's longest abbreviation at `start`, with its period, unless that also ends the paragraph. */
function addedEnd(text: string, start: number, rules: TextRules): number | undefined {
  const run = text.slice(start, matchEnd(UNSPACED, text, start));
  for (let period = run.lastIndexOf("."); period > 0; period = run.lastIndexOf(".", period - 1)) {
    if (!rules.added.has(run.slice(0, period).toLowerCase())) continue;
    const { gap, next } = follower(text, start + period + 1);
    const goesOn = gap === "" && /^[\p{L}.]/u.test(next);
    if (!goesOn) return start + period + (next === "" || PARAGRAPH_BREAK.test(gap) ? 0 : 1);
  }
  return undefined;
}

/** The end of the word or number at `start`; `start` itself if there is none. */
function wordEnd(text: string, start: number, rules: TextRules): number {
  const number = matchEnd(NUMBER, text, start);
  if (number > start)
    return matchEnd(rules.unit?.(), text, number) > number ? number : matchEnd(LETTERS(), text, number);
  const initials = matchEnd(INITIALS(), text, start);
  let end =
    initials > start ? initials : Math.max(matchEnd(LETTERS(), text, start), matchEnd(DOTTED_NAME(), text, start));
  if (end === start) return start;
  for (let part = start; /[-‐‑]/.test(text.charAt(end)) && rules.prefixes.has(text.slice(part, end).toLowerCase()); ) {
    part = end + 1;
    const next = matchEnd(LETTERS(), text, part);
    if (next === part) break;
    end = next;
  }
  return withPeriod(text, start, end, initials > start, rules);
}

const withPeriod = (text: string, start: number, end: number, initials: boolean, rules: TextRules): number =>
  text[end] === "." && ownsPeriod(text, start, end, initials, rules) ? end + 1 : end;

/** Whether the period at `end` belongs to the word before it. One that also ends the sentence stands alone. */
function ownsPeriod(text: string, start: number, end: number, initials: boolean, rules: TextRules): boolean {
  if (end - start > 16 || text.startsWith("...", end)) return false;
  const word = text.slice(start, end);
  const key = word.toLowerCase();
  const { gap, next } = follower(text, end + 1);
  // The treebank leaves "U.S." whole even at the end of a sentence.
  if (initials && word !== key) return true;
  if (next === "" || PARAGRAPH_BREAK.test(gap)) return false;
  if (rules.leading.has(key) || (rules.beforeNumber.has(key) && /^[\d§¶#]/.test(next))) return true;
  if (rules.beforeAmount.has(key) && /^[\d\p{Sc}~≈±≤≥]/u.test(next)) return true;
  if (gap === "" && next === "," && word.length <= 5) return true;
  if (rules.ambiguous.has(key) && (/^[-;(\d]/.test(next) || rules.trailing.has(next.toLowerCase()))) return true;
  if (gap !== "" && /^\p{Ll}+$/u.test(next) && !rules.clauseOpeners.has(next) && isClipped(text, start, word, rules))
    return true;
  const at = end + 1 + gap.length;
  if (word !== key && isCitation(text, key, at, next, rules)) return true;
  if (rules.citations.has(key) && matchEnd(rules.citedNumber, text, at) > at) return true;
  const initial = /^\p{Lu}$/u.test(word) && !/\p{N}|°/u.test(text.charAt(start - 1));
  if (!initials && !initial && !rules.trailing.has(key)) return false;
  return !opensSentence(next, rules) && next !== rules.alwaysCapital;
}

/** Whether a word that may also be whole is cut short, where a small letter follows: "10 min. over", "Sat. morning". */
function isClipped(text: string, start: number, word: string, rules: TextRules): boolean {
  const key = word.toLowerCase();
  if (rules.measures.has(key) && AMOUNT.test(text.slice(Math.max(0, start - 8), start))) return true;
  return rules.beforeAmount.has(key) || (word !== key && (rules.ambiguous.has(key) || rules.citations.has(key)));
}

/** Whether a word with a capital is cut short, as in "Tab. 3" or "Civ. P. 12", given the word `next` at `at`. */
function isCitation(text: string, key: string, at: number, next: string, rules: TextRules): boolean {
  if (!rules.citations.has(key)) {
    return key.length <= 6 && (/^[§¶]/.test(next) || matchEnd(rules.citedNumber, text, at) > at);
  }
  const isShort = next.length === 1 || rules.citations.has(next.toLowerCase());
  return matchEnd(CITED, text, at) > at || (isShort && /^\p{Lu}/u.test(next) && text[at + next.length] === ".");
}
