// Treebanks have next to none of these, and the model would take them for nouns. In raw text they are not read.
import { lazy } from "../base/lazy.ts";
import type { Offsets } from "../base/types.ts";
import type { TextRules } from "../language/text-rules.ts";
import { SURE_BULLET } from "../text/lines.ts";
import { enumerators, MAY_END_MARK, referenceMarks, touches } from "./bracketed.ts";

const SIGN = lazy(
  () =>
    new RegExp(
      String.raw`^(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]|(?:${SURE_BULLET}|[®™]|#{2,6}|:[\w+-]+:)$)`,
      "u",
    ),
);

/** How a word starts that may be an ornament or open one. Curly quotation marks and dashes do not. */
const MAY_ADORN = /^(?:[#@*_[]|:.|https?:|pic\.|[^\0-~–-”])/;

const isSign = (word: string): boolean => (word >= "®" || word[0] === "#" || word[0] === ":") && SIGN().test(word);
const isMarked = (word: string | undefined, mark: string): boolean =>
  word !== undefined && word[0] === mark && /^.\p{L}/u.test(word);
const isHandle = (word: string | undefined): boolean => isMarked(word, "@");
const isHashtag = (word: string | undefined): boolean => isMarked(word, "#");

const isLink = (word: string): boolean => word.length > 10 && /^(https?:\/\/|pic\.twitter\.com\/)/.test(word);

/** Where the links that close a post begin. One is a word of it in "see https://…" and "it is at https://…". */
function firstLink(words: readonly string[], end: number, rules: TextRules): number {
  let first = end;
  while (first > 0 && isLink(words[first - 1])) first--;
  if (first === end) return end;
  if (first < 3) return first + 1;
  const before = words[first - 1].toLowerCase();
  const isWanted = before === ":" || rules.linking.has(before) || rules.linkVerbs.has(before);
  return isWanted ? first + 1 : first;
}

/** Where the hashtags that close a post begin. The first may be a word of it: "we won in #overtime #proud". */
function firstTag(words: readonly string[], end: number, rules: TextRules): number {
  let [first, count] = [end, 0];
  for (let i = first - 1; i > 0 && (isHashtag(words[i]) || isSign(words[i])); i--) {
    if (isHashtag(words[i])) [first, count] = [i, count + 1];
  }
  if (count === 0 || !/[\p{L}\p{N}]/u.test(words[first - 1])) return first;
  const isWanted = rules.linking.has(words[first - 1]) || rules.isVerb(words[first - 1]);
  return count === 1 || isWanted || /^#\p{Lu}/u.test(words[first]) ? first + 1 : first;
}

/** Each has a space after each of its words. */
const PREAMBLES = [
  // A transcript's time.
  /^(?:[[(] [\d:]+:\d\d[\d.]* [\])]|\d\d:\d\d:\d\d[\d.]*) /,
  // A chat's or a log's date and time.
  /^(?:\[ )?\d+[/-]\d+[/-]\d+ (?:, )?\d+:\d\d[\d:.]* (?:[AP]M )?(?:\] |- )/,
  // A retweet's source.
  /^RT @\w+ : /,
  // An agency's dateline.
  /^[A-Z]{3,} (?:[A-Z,][\w.]* ){0,4}\( [A-Z][\w ]{1,24} \) [-–—]+ (?![a-z])/,
];
const MAX_PREAMBLE = 14;
const MAY_BE_PREAMBLE = /^(?:[[(\d]|[A-Z]{2})/;

function preambleEnd(words: readonly string[]): number {
  if (!MAY_BE_PREAMBLE.test(words[0])) return 0;
  const opening = words.slice(0, MAX_PREAMBLE).join(" ");
  const found = PREAMBLES.map((pattern) => pattern.exec(opening)?.[0]).find(Boolean);
  return found ? found.split(" ").length - 1 : 0;
}

/** Where the handles end that a post opens with, to say whom it is for. The last may be its subject: "@ana broke it". */
function addressees(words: readonly string[], start: number, rules: TextRules): number {
  let count = start;
  while (isHandle(words[count])) count++;
  if (count === start) return start;
  const next = words[count]?.toLowerCase();
  return rules.clauseOpeners.has(next) || rules.determiners.has(next) ? count : count - 1;
}

const isStress = (word: string): boolean => /^(\*{1,3}|_{1,2})$/.test(word);

/** The marks that hug stressed words, as chats and plain e-books have them: "*not*", "_la belle_". */
function stressMarks(words: readonly string[], places: readonly Offsets[]): number[] {
  const marks: number[] = [];
  let open = -1;
  for (let i = 0; i < words.length; i++) {
    if (!isStress(words[i])) continue;
    const closes = open >= 0 && words[open] === words[i] && touches(places, i);
    if (closes) marks.push(open, i);
    const opens = !closes && touches(places, i + 1) && !(touches(places, i) && /\w$/.test(words[i - 1]));
    open = opens ? i : -1;
  }
  return marks;
}

/** The sounds of hesitation in a transcript, each with the commas around it: "we, um, left". */
function fillers(words: readonly string[], rules: TextRules): number[] {
  const marks: number[] = [];
  for (let i = 0; i < words.length; i++) {
    // "Uh-uh" and "millenni[um]" are words.
    if (!rules.fillers.has(words[i]) || /^[-\]]$/.test(words[i + 1] ?? "") || words[i - 1] === "-") continue;
    marks.push(i);
    if (words[i + 1] === ",") marks.push(i + 1, ...(words[i - 1] === "," ? [i - 1] : []));
  }
  return marks;
}

/** False for most sentences, which have none of these and are spared the search. */
export function mayHaveOrnaments(tokens: readonly { text: string }[], rules: TextRules): boolean {
  if (tokens.length > 0 && MAY_BE_PREAMBLE.test(tokens[0].text)) return true;
  let before = "";
  for (const { text } of tokens) {
    if (MAY_ADORN.test(text) || rules.fillers.has(text) || (text === ")" && MAY_END_MARK.test(before))) return true;
    before = text;
  }
  return false;
}

/** Tells which of a sentence's words stand around its prose, or only adorn it. */
export function ornamentsOf(
  words: readonly string[],
  places: readonly Offsets[],
  rules: TextRules,
): (i: number) => boolean {
  const from = addressees(words, preambleEnd(words), rules);
  const to = firstLink(words, firstTag(words, firstLink(words, words.length, rules), rules), rules);
  const marks = stressMarks(words, places).concat(
    referenceMarks(words, places, rules),
    enumerators(words, places, rules),
    fillers(words, rules),
  );
  return (i) => i < from || i >= to || isSign(words[i]) || marks.includes(i);
}
