// Where a name begins and ends, and the title before it.
import type { Span } from "../base/types.ts";
import type { Tree } from "../syntax/tree.ts";
import { type Phrase, trimmed } from "./phrases.ts";
import { holds, type Reading } from "./reading.ts";

const NAME_PARTS = new Set(["flat", "flat:name", "compound", "amod", "nummod", "goeswith"]);

export const isName = (tree: Tree, word: number): boolean => tree.words[word]?.upos === "PROPN";

/** Where a name that has reached `end` stops. A hyphen with no space around it joins its parts: "Ban Ki-moon". */
export function nameEnd(reading: Reading, end: number, isPart: (word: number) => boolean): number {
  const { tree } = reading;
  let word = end;
  while (word < tree.words.length) {
    if (reading.joins(word) && isPart(word + 1) && tree.words[word + 1].upos !== "VERB") word += 2;
    else if (isName(tree, word) && isPart(word)) word++;
    else break;
  }
  return word;
}

/**
 * Where the name begins, if the word is its title: "President Bush", "Attorney General Lee". Treebanks hang a title from
 * the name or the name from it, and make a compound of "Burger King Corp." and "King Street".
 */
export function nameAfterTitle({ tree, language }: Reading, word: number): number | undefined {
  if (!language.titles.has(tree.form(word))) return undefined;
  const tail = tree.form(word + 1) === "-" ? word + 2 : word + 1;
  const last = language.titleTails.has(tree.form(tail)) ? tail : word;
  const name = last + 1;
  if (!isName(tree, name) || language.titles.has(tree.form(name))) return undefined;
  const isBelow = tree.deprels[last] === "nmod:desc" && (tree.words[last].head ?? last) > last;
  const isAbove = tree.words[name].head === word && tree.deprels[name] === "flat";
  return isBelow || isAbove ? name : undefined;
}

/** The name that follows a noun with nothing between: "Nancy" in "his wife Nancy". */
export function nameBeside({ tree }: Reading, { head, span }: Phrase): number | undefined {
  const name = tree.child(head, "appos", "flat");
  if (name === undefined || !holds(span, name) || !isName(tree, name) || tree.first[name] !== head + 1)
    return undefined;
  const isSetOff = tree.words[head + 1].upos === "PUNCT" && tree.form(head + 1) !== '"';
  // A letter only numbers its noun: "section C".
  return isSetOff || /^([ivx]+|.)$/.test(tree.form(name)) ? undefined : name;
}

/** The words of the name that has this head, within the span. */
export function nameOf(reading: Reading, { head, span }: Phrase): Span {
  const { tree, language } = reading;
  let [start, end] = [head, head + 1];
  for (const child of tree.children[head]) {
    if (!holds(span, child)) continue;
    const isCapital = /^\p{Lu}/u.test(tree.words[child].text);
    const relation = tree.deprels[child];
    const isPart = NAME_PARTS.has(relation) && (isCapital || relation.startsWith("flat") || child > head);
    // "Bank of England" is one name, and "Paris in May" is not.
    const isTail =
      relation === "nmod" && isCapital && tree.first[child] === end && language.genitives.has(tree.form(end));
    const isPartner = relation === "conj" && isCapital && tree.has(child, "cc");
    if (!isPart && !isTail && !isPartner) continue;
    start = Math.max(span[0], Math.min(start, tree.first[child]));
    end = Math.min(span[1], Math.max(end, tree.last[child] + 1));
  }
  while (holds(span, start - 2) && reading.joins(start - 1)) start -= 2;
  end = nameEnd(reading, end, (word) => holds(span, word));
  // A title comes and goes, with all that is before it: "Prime Minister Blair" is "Blair".
  for (let word = start; word < end && tree.deprels[word] !== "cc"; word++) {
    const name = nameAfterTitle(reading, word);
    if (name !== undefined && name < end) start = name;
  }
  return trimmed(tree, { head: Math.max(head, start), span: [start, end] });
}
