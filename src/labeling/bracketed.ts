// The ornaments in brackets: references, and the marks of a list's items.
import { lazy } from "../base/lazy.ts";
import type { Offsets } from "../base/types.ts";
import type { TextRules } from "../language/text-rules.ts";

/** The last word in the brackets of an item's mark or a citation. */
export const MAY_END_MARK = /^(?:[a-z]|[ivx]{2,4}|\d+[a-d]?)$/;

/** Whether no space stands between a token and the one before it. */
export const touches = (places: readonly Offsets[], word: number): boolean =>
  places[word]?.start === places[word - 1]?.end;

/** Each is of words with a space after them. */
const NUMBERED = /^\[ (?:\d{1,3} (?:[,–-] \d{1,3} )*|sic |citation needed |edit )\] $/;
const AUTHORS = lazy(() => {
  const names = String.raw`(?:(?:see|also|e\.g\.|cf\.|van|von|de|and|[&,.-]|\p{Lu}[\p{L}'’.]*) )+`;
  const work = String.raw`${names}(?:et al(?:\.| \.)? (?:, )?|, )(?:19|20)\d\d[a-d]? (?:(?:[,:–-]|pp?\.|\d+[a-d]?) )*`;
  return new RegExp(String.raw`^\( ${work}(?:; ${work})*\) $`, "u");
});
const MAX_REFERENCE = 48;

/** The tokens of references, "it rained[3][4] all day (Lee & Park, 2020)", unless one is named: "as in [3]". */
export function referenceMarks(words: readonly string[], places: readonly Offsets[], rules: TextRules): number[] {
  const marks: number[] = [];
  for (let open = 1; open < words.length; open++) {
    if (words[open] !== "[" && words[open] !== "(") continue;
    const before = words[open - 1].toLowerCase();
    const isNamed = rules.linking.has(before) || rules.linkVerbs.has(before) || rules.isVerb(before);
    const within = words.slice(open, open + MAX_REFERENCE);
    const length = within.indexOf(words[open] === "[" ? "]" : ")") + 1;
    const text = `${within.slice(0, length).join(" ")} `;
    if (isNamed && !touches(places, open) && /\d/.test(text)) continue;
    if (!NUMBERED.test(text) && !(/ \d{4}/.test(text) && AUTHORS().test(text))) continue;
    for (let i = open; i < open + length; i++) marks.push(i);
  }
  return marks;
}

const ENUMERATOR = /^(?:[a-z]|[ivx]{2,4}|\d\d?)$/;

/** The marks of a list within a sentence, "shall (i) pay and (ii) report", and of one that the sentence is an item of. */
export function enumerators(words: readonly string[], places: readonly Offsets[], rules: TextRules): number[] {
  const marks: number[] = [];
  let [count, depth] = [0, 0];
  for (let i = 0; i < words.length; i++) {
    if (words[i] === "(") depth++;
    if (words[i] !== ")") continue;
    const isBracketed = words[i - 2] === "(";
    const isWhole = isBracketed || depth === 0;
    depth = Math.max(0, depth - 1);
    const first = isBracketed ? i - 2 : i - 1;
    // "Section 4(a)" and "clauses (a) and (b)" refer to items.
    const isApart = !touches(places, first);
    const opensWords = /^[\p{L}"“$£€\d]/u.test(words[i + 1] ?? "") && !rules.conjunctions.has(words[i + 1]);
    if (first < 0 || !isWhole || !ENUMERATOR.test(words[i - 1]) || !isApart || !opensWords) continue;
    const isNext = /^[,;]$/.test(words[first - 1]) || rules.conjunctions.has(words[first - 1]);
    if (count > 0 ? !isNext : first > 0 && !/^[a1i]$/.test(words[i - 1])) continue;
    count++;
    for (let word = first; word <= i; word++) marks.push(word);
  }
  return count > 1 || marks[0] === 0 ? marks : [];
}
