import { isAddress, isNoun, nounPhrase, type Phrase } from "./phrases.ts";
import type { Reading } from "./reading.ts";

/** Two phrases for one thing. */
export interface Apposition {
  named: Phrase;
  description: Phrase;
  /** How sure a sign the construction is. */
  score: number;
}

/** "President" of "President Bush", which treebanks hang from the name or the name from it. */
function titleOf({ tree, language }: Reading, word: number): Apposition | undefined {
  const { words, deprels } = tree;
  const { head } = words[word];
  if (!language.titles.has(tree.form(word)) || words[word + 1]?.upos !== "PROPN" || head === null) return undefined;
  if (language.titles.has(tree.form(word + 1))) return undefined;
  const isBelow = head > word && /^(compound|nmod:desc)$/.test(deprels[word]) && words[head].upos === "PROPN";
  if (!isBelow && !(words[word + 1].head === word && deprels[word + 1] === "flat")) return undefined;
  const top = isBelow ? head : word;
  let end = word + 2;
  while (words[end]?.upos === "PROPN" && (words[end].head === top || end === top)) end++;
  let {
    span: [start],
  } = nounPhrase(tree, top, () => true);
  while (start < word && !/^\p{L}/u.test(tree.form(start))) start++;
  return {
    named: { head: isBelow ? top : word + 1, span: [word + 1, end] },
    description: { head: word, span: [Math.min(start, word), word + 1] },
    score: 0.6,
  };
}

/** A name in brackets after another most often says where that is from, "Lee (Stanford)", unless it abbreviates or spells it out. */
function isAffiliation(reading: Reading, head: number, { span }: Phrase): boolean {
  const { tree } = reading;
  if (tree.form(span[0] - 1) !== "(") return false;
  const [before, within] = [reading.slice([tree.first[head], span[0] - 1]), reading.slice(span)];
  const initialsOf = (name: string): string => name.replace(/\P{Lu}/gu, "");
  const isShort = (name: string): boolean => /\p{Lu}{2}/u.test(name);
  return !((isShort(before) || isShort(within)) && initialsOf(before).includes(initialsOf(within).slice(0, 2)));
}

/** A bare noun that opens a line and has a colon after it only labels what follows: "Photo: Nina Park". */
function isLabel({ tree }: Reading, noun: number): boolean {
  return tree.words[noun].head === null && tree.form(noun + 1) === ":" && !tree.has(noun, "det", "nmod:poss", "nsubj");
}

/** "Nina Park, the engineer", "the engineer, Nina Park" and "engineer Nina Park" all say what Nina Park is. */
export function appositionsOf(reading: Reading): Apposition[] {
  const { tree, language } = reading;
  const found: Apposition[] = [];
  tree.words.forEach(({ head, upos }, word) => {
    const title = titleOf(reading, word);
    if (title) found.push(title);
    if (head === null || head > word || tree.deprels[word] !== "appos") return;
    if (!isNoun(tree, word) || !isNoun(tree, head) || isAddress(tree, head, word)) return;
    if (![head, word].every((noun) => /[\p{L}\p{N}]/u.test(tree.form(noun)))) return;
    // "Ana, not Ben" is a contrast, and "Regards, Ana" closes a letter.
    const isContrast = tree.children[word].some(
      (child) => child < word && language.negation.negators.has(tree.form(child)),
    );
    if (isContrast || (tree.words[head].head === null && language.signOffs.has(tree.form(head)))) return;
    if (isLabel(reading, head)) return;
    const first = nounPhrase(tree, head, (child) => child >= word);
    const second = nounPhrase(tree, word, () => false, true);
    const [isFirstName, isSecondName] = [tree.words[head].upos === "PROPN", upos === "PROPN"];
    if (isFirstName && isSecondName && isAffiliation(reading, head, second)) return;
    const [named, description] = isSecondName && !isFirstName ? [second, first] : [first, second];
    // A name beside a common noun is the plain case. Two of a kind are as often a list or a gloss.
    found.push({ named, description, score: isFirstName === isSecondName ? 0.5 : 0.75 });
  });
  return found;
}
