import { lazy } from "../base/lazy.ts";
import { mapOf } from "../language/grammar.ts";
import type { TextRules } from "../language/text-rules.ts";
import { type MappedText, rewrite } from "./mapped.ts";

/** Stands for something in a sentence that is not prose, such as inline code. A run of it is one token. */
export const OBJECT = "\ufffc";

const raw = String.raw;
const LINE_END = raw`[ \t]{0,80}(?:\r\n?|[\n\u2028])\f?[ \t]{0,80}`;

const UNSEEN = new RegExp(
  [
    // A terminal's colours, cursor movements, links and character sets.
    raw`\x1b(?:\[[0-?]{0,64}[ -/]{0,4}[@-~]|\][^\x07\x1b\n]{0,2048}(?:\x07|\x1b\\)|\(B)`,
    // A soft hyphen, which PDFium writes as U+0002 or U+FFFE.
    raw`[\u00ad\x02\ufffe](?:${LINE_END}(?![\s]))?`,
    // Marks of direction, the word joiner and its like.
    raw`[\u034f\u180e\u200e\u200f\u061c\u202a-\u202e\u2060-\u2064\u2066-\u2069]+`,
    // A variation selector whose emoji was stripped.
    raw`[\ufe0e\ufe0f](?<=[\sA-Za-z.,;:!?"”)].)`,
    // Joiners do shape emoji and the letters of other scripts.
    raw`[\u200c\u200d](?<![^\0-\u024f\u2000-\u206f].)`,
  ].join("|"),
  "g",
);

const ZERO_WIDTH_SPACE = /[\u200b\ufeff]+/g;
/** A hyphen at a line's end. OCR reads some as "¬". */
const BROKEN_WORD = lazy(() => new RegExp(raw`[-‐‑¬]${LINE_END}(?=\p{L})`, "gu"));
const MISTYPED = lazy(() => /[‘‛′＇´`ʼ](?<=\p{L}.)(?=\p{L})|[\ufb00-\ufb06]|\ufffc{2,999}/gu);

/** The marks of a text in UTF-8 that some program has read as Windows-1252 or Mac Roman, and saved. */
const MISREAD = mapOf({
  "’": "â€™ ‚Äô",
  "‘": "â€˜ ‚Äò",
  "“": "â€œ ‚Äú",
  "”": "â€\x9d ‚Äù",
  "–": "â€“ ‚Äì",
  "—": "â€” ‚Äî",
  "…": "â€¦ ‚Ä¶",
});
const MISREAD_MARK = new RegExp([...MISREAD.keys()].join("|"), "g");

/**
 * Escapes that an export left in the text. A line break's must stand where a line would end, unlike those of
 * "C:\new" and "split at \n".
 */
const ESCAPE = lazy(() => {
  const line = raw`(?:\\r)?\\n`;
  const lines = [
    raw`(?<=\w[.!?,]{1,3}[")]? {0,2})(?:${line}){1,8}`,
    raw`(?<=[\w:)])(?<!\\[rn])(?:(?:${line}){2,8}|${line}(?=[A-Z][a-z' ]|[-*] ))`,
  ];
  return new RegExp([...lines, raw`\\"|\\u(?:00[c-f][\da-f]|201[3489cd]|2026)`].join("|"), "g");
});

/** Text without a match of this has none of those above, which are slow to compile. */
const MAY_BE_UNTIDY = /[^\t\n\r -_a-~]|-[ \t]{0,80}[\r\n]|\\/;

/** How far a rule looks to either side, which keeps cleaning linear. */
const REACH = 40;

/** The text on either side of a match, and the letters that touch it. */
function around({ input, index, 0: found }: RegExpExecArray): Record<"left" | "right" | "before" | "after", string> {
  const left = input.slice(Math.max(index - REACH, 0), index);
  const right = input.slice(index + found.length, index + found.length + REACH);
  const lastLetters = /$(?<=(\p{L}*))/u.exec(left)?.[1] ?? "";
  return { left, right, before: lastLetters, after: /^\p{L}*/u.exec(right)?.[0] ?? "" };
}

/** A zero-width space parts words. It also marks where an address or a long word may be broken, and is then nothing. */
function readZeroWidthSpace(match: RegExpExecArray, rules: TextRules): string {
  const { left, right, before, after } = around(match);
  if (before && after) return rules.isFragment(before) || rules.isFragment(after) ? "" : " ";
  if (/\.$/.test(left)) return /^[\p{Lu}"“]/u.test(right) ? " " : "";
  if (/[,;:!?]$/.test(left)) return after ? " " : "";
  return (before && /^\d/.test(right)) || (after && /\d$/.test(left)) ? " " : "";
}

function readLineEndHyphen(match: RegExpExecArray, rules: TextRules): string {
  const { left, right, before, after } = around(match);
  const [first, second] = [before.toLowerCase(), after.toLowerCase()];
  // "pre- and post-war"
  if (!before || (rules.conjunctions.has(second) && /^\p{L}+ \p{L}+-/u.test(right))) return match[0];
  const isName = /^\p{Lu}/u.test(after) && before + after !== (before + after).toUpperCase();
  const inPhrase =
    (left.at(-before.length - 1) === "-" && rules.linking.has(first)) ||
    (right[after.length] === "-" && rules.linking.has(second));
  const isLetter = before.length === 1 && first !== "a";
  if (!isName && !inPhrase && !isLetter && !rules.isCompound(first, second)) return "";
  return rules.prefixes.has(first) ? "-" : match[0];
}

function tidied(source: MappedText, rules: TextRules): MappedText {
  let read = rewrite(source, MISREAD_MARK, ([found]) => MISREAD.get(found) as string);
  if (read.text.includes("\\")) read = rewrite(read, ESCAPE(), ([found]) => JSON.parse(`"${found}"`));
  read = rewrite(read, UNSEEN, () => "");
  read = rewrite(read, ZERO_WIDTH_SPACE, (match) => readZeroWidthSpace(match, rules));
  read = rewrite(read, BROKEN_WORD(), (match) => readLineEndHyphen(match, rules));
  read = rewrite(read, MISTYPED(), ([found]) =>
    found[0] === OBJECT ? OBJECT : found >= "\ufb00" && found <= "\ufb06" ? found.normalize("NFKC") : "'",
  );
  return read;
}

/**
 * Gives text as a reader takes it in: without what cannot be seen, and with broken words and mistyped contractions
 * made whole. Where there is nothing to mend, it gives `source`.
 */
export function clean(source: MappedText, rules: TextRules): MappedText {
  let read = MAY_BE_UNTIDY.test(source.text) ? tidied(source, rules) : source;
  for (const [pattern, meant] of rules.slips(read.text)) read = rewrite(read, pattern, () => meant);
  return read;
}
