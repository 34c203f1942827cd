// Treebanks have next to none of these, and the model would take them for nouns. In raw text they are not read.
import { lazy } from "../base/lazy.ts";
import type { Offsets } from "../base/types.ts";
import type { TextRules } from "../language/text-rules.ts";

const SIGN = lazy(
  () =>
    /^(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}[\ufe0f\p{Emoji_Modifier}]|[•◦▪‣●■○]$|#{2,6}$|:[\w+-]+:$)/u,
);

const isSign = (word: string): boolean => (word >= "\u2022" || word[0] === "#" || word[0] === ":") && SIGN().test(word);
const isMarked = (word: string | undefined, mark: string): boolean =>
  word !== undefined && word[0] === mark && /^.\p{L}/u.test(word);
const isHandle = (word: string | undefined): boolean => isMarked(word, "@");
const isHashtag = (word: string | undefined): boolean => isMarked(word, "#");

/** Where the hashtags that close a post begin. The first may be a word of it: "we won in #overtime #proud". */
function firstTag(words: readonly string[], rules: TextRules): number {
  let [first, count] = [words.length, 0];
  for (let i = first - 1; i > 0 && (isHashtag(words[i]) || isSign(words[i])); i--) {
    if (isHashtag(words[i])) [first, count] = [i, count + 1];
  }
  if (count === 0 || !/[\p{L}\p{N}]/u.test(words[first - 1])) return first;
  const isWanted = rules.linking.has(words[first - 1]) || rules.isVerb(words[first - 1]);
  return count === 1 || isWanted || /^#\p{Lu}/u.test(words[first]) ? first + 1 : first;
}

/** How many handles a post opens with, to say whom it is for. The last may be its subject: "@ana broke the build". */
function addressees(words: readonly string[], rules: TextRules): number {
  let count = 0;
  while (isHandle(words[count])) count++;
  if (count === 0) return 0;
  const next = words[count]?.toLowerCase();
  return rules.clauseOpeners.has(next) || rules.determiners.has(next) ? count : count - 1;
}

const isStress = (word: string): boolean => (word[0] === "*" || word[0] === "_") && /^(\*{1,3}|_{1,2})$/.test(word);

/** The marks that hug stressed words, as chats and plain e-books have them: "*not*", "_la belle_". */
function stressMarks(words: readonly string[], places: readonly Offsets[]): number[] {
  const touches = (word: number): boolean => places[word]?.start === places[word - 1]?.end;
  const marks: number[] = [];
  let open = -1;
  for (let i = 0; i < words.length; i++) {
    if (!isStress(words[i])) continue;
    const closes = words[open] === words[i] && touches(i);
    if (closes) marks.push(open, i);
    const opens = !closes && touches(i + 1) && !(touches(i) && /\w$/.test(words[i - 1]));
    open = opens ? i : -1;
  }
  return marks;
}

/** Tells which of a sentence's words are emoji, bullets, marks of stress, a post's addressees or its closing hashtags. */
export function ornamentsOf(
  words: readonly string[],
  places: readonly Offsets[],
  rules: TextRules,
): (i: number) => boolean {
  const [from, to] = [addressees(words, rules), firstTag(words, rules)];
  const marks = stressMarks(words, places);
  return (i) => i < from || i >= to || isSign(words[i]) || marks.includes(i);
}
