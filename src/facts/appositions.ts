// Parsers call any two nouns side by side an apposition: in citations, lists, addresses and dates most are none.
import { isFiniteTag } from "../syntax/clause.ts";
import { phraseOf } from "../syntax/clause-phrases.ts";
import type { Tree } from "../syntax/tree.ts";
import { isName, nameAfterTitle, nameEnd } from "./names.ts";
import { isAddress, isNoun, nounPhrase, type Phrase } from "./phrases.ts";
import { holds, type Reading } from "./reading.ts";

/** Two phrases for one thing. */
export interface Apposition {
  named: Phrase;
  description: Phrase;
  /** How sure a sign the construction is. */
  score: number;
}

const isDetermined = (tree: Tree, noun: number): boolean => tree.has(noun, "det", "nmod:poss", "nummod");

/** "President" of "President Bush". */
function titleOf(reading: Reading, word: number): Apposition | undefined {
  const { tree, language } = reading;
  const { words } = tree;
  const name = nameAfterTitle(reading, word);
  if (name === undefined) return undefined;
  const top = words[name].head === word ? word : (words[name - 1].head as number);
  // A day after a name is no part of it: "met President Bush Monday".
  const end = nameEnd(reading, name + 1, (next) => !language.dates.has(tree.form(next)) || words[next].head === top);
  let {
    span: [start],
  } = nounPhrase(tree, top, () => true);
  while (start < word && !/^\p{L}/u.test(tree.form(start))) start++;
  return {
    named: { head: top >= name && top < end ? top : name, span: [name, end] },
    description: { head: word, span: [Math.min(start, word), name] },
    score: 0.6,
  };
}

/** Whether one of two phrases abbreviates the other. */
function isAbbreviation(reading: Reading, first: Phrase, second: Phrase): boolean {
  const [before, within] = [reading.slice(first.span), reading.slice(second.span)];
  const initialsOf = (name: string): string =>
    name
      .match(/\p{Lu}|(?<!\S)\p{Ll}(?=\p{Ll}{3})/gu)
      ?.join("")
      .toUpperCase() ?? "";
  const isShort = (name: string): boolean => /\p{Lu}{2}/u.test(name) && !/\s/.test(name.replace(/^the /i, ""));
  return (isShort(before) || isShort(within)) && initialsOf(before).includes(initialsOf(within).slice(0, 2));
}

/** Whether the second phrase is a thing at all: no date, label, example or contrast, and nobody who is spoken to. */
function isDescription({ tree, language }: Reading, first: Phrase, { head, span }: Phrase, mark: string): boolean {
  const { upos } = tree.words[head];
  if (upos === "PRON" || tree.form(head).length === 1 || language.dates.has(tree.form(span[0]))) return false;
  const isAge = mark === "," && isName(tree, first.head) && /^\d\d?$/.test(phraseOf(tree, span));
  if (upos === "NUM" && !isAge && !language.genitives.has(tree.form(head + 1))) return false;
  const opening = tree.first[head] + Number(tree.deprels[tree.first[head]] === "punct");
  const isExample = [1, 2].some((length) => language.exemplifiers.has(phraseOf(tree, [opening, opening + length])));
  const isContrast = tree.children[head].some(
    (child) => child < head && language.negation.negators.has(tree.form(child)),
  );
  return !isExample && !isContrast;
}

/** Whether a third item follows: "a lawyer, a doctor and a teacher". */
function isListed(tree: Tree, first: number, second: number): boolean {
  const isItem = (child: number): boolean => child > second && /^(conj|appos)$/.test(tree.deprels[child]);
  return tree.children[first].some(isItem) || tree.children[second].some(isItem);
}

/** Whether what stands between two phrases, a mark or nothing, sets them side by side as one thing. */
function isOneThing(reading: Reading, first: Phrase, second: Phrase, mark: string): boolean {
  const { tree, language } = reading;
  const [a, b] = [first.head, second.head];
  // A line with no verb is a caption, a heading or a citation, and only a caption says what a name is.
  const isSentence = tree.words.some(({ xpos }) => isFiniteTag(xpos) || xpos === "VB");
  if (mark === ":") return isSentence && !isName(tree, a) && isDetermined(tree, a) && !tree.has(a, "conj");
  if (isName(tree, a) !== isName(tree, b)) {
    const common = isName(tree, a) ? b : a;
    if (mark === "") return common === a || isDetermined(tree, b);
    // "Lee (photos)" is a credit.
    return isDetermined(tree, common) || (isSentence && (mark !== "(" || common === a));
  }
  if (!isSentence || holds(first.span, tree.child(a, "conj") ?? -1)) return false;
  if (isName(tree, a)) {
    const isTitle = (name: number): boolean => language.titles.has(tree.form(name));
    const isEpithet = isDetermined(tree, b) && !isDetermined(tree, a) && !isListed(tree, a, b);
    return mark !== "(" && (isTitle(a) || isTitle(b) || isEpithet);
  }
  // "The term 'facility'", "the amino acid lysine".
  if (mark === "") return tree.form(second.span[0]) === '"' || (tree.has(a, "det") && tree.first[b] === tree.last[b]);
  return mark !== "," || (isDetermined(tree, b) && !isListed(tree, a, b)) || tree.words[b].upos === "NUM";
}

/** The mark that parts two phrases, or "". Undefined where other words do, but for the first's name: "her aunt Ana, a vet". */
function markBetween(tree: Tree, { head, span: [, end] }: Phrase, second: Phrase): string | undefined {
  const name = tree.child(head, "appos") as number;
  let word = name < second.head && isName(tree, name) && tree.first[name] === end ? tree.last[name] + 1 : end;
  if (tree.form(word) === ")") word++;
  for (let at = word; at < tree.first[second.head]; at++) if (tree.words[at].upos !== "PUNCT") return undefined;
  return word < second.span[0] ? tree.form(word) : "";
}

function appositionAt(reading: Reading, word: number): Apposition | undefined {
  const { tree, language } = reading;
  const { head } = tree.words[word];
  if (head === null || head > word || tree.deprels[word] !== "appos") return undefined;
  if (!isNoun(tree, word) || !isNoun(tree, head) || isAddress(tree, head, word)) return undefined;
  if (![head, word].every((noun) => /[\p{L}\p{N}]/u.test(tree.form(noun)))) return undefined;
  // "Regards, Ana" closes a letter.
  if (tree.words[head].head === null && language.signOffs.has(tree.form(head))) return undefined;
  const first = nounPhrase(tree, head, (child) => child >= word, true);
  const second = nounPhrase(tree, word, () => false, true);
  // Parsers may hang a surname from the noun before the name.
  if (isName(tree, word)) second.span[1] = nameEnd(reading, second.span[1], (next) => tree.words[next].head === head);
  const mark = markBetween(tree, first, second);
  if (mark === undefined || reading.joins(first.span[1])) return undefined;
  const isSpeltOut = mark === "(" && isAbbreviation(reading, first, second);
  if (!isSpeltOut && !(isDescription(reading, first, second, mark) && isOneThing(reading, first, second, mark)))
    return undefined;
  const [isFirstName, isSecondName] = [isName(tree, head), isName(tree, word)];
  const [named, description] = isSecondName && !isFirstName ? [second, first] : [first, second];
  // A name beside a common noun is the plain case.
  return { named, description, score: isFirstName === isSecondName ? 0.5 : 0.75 };
}

/** "Nina Park, the engineer", "the engineer, Nina Park" and "engineer Nina Park" all say what Nina Park is. */
export const appositionsOf = (reading: Reading): Apposition[] =>
  reading.tree.words.flatMap((_, word) => [titleOf(reading, word) ?? [], appositionAt(reading, word) ?? []].flat());
