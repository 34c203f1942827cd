import type { Argument, Span } from "../base/types.ts";
import { isWhWord } from "../syntax/clause-mood.ts";
import { markerOf } from "../syntax/clause-phrases.ts";
import { withoutStrayMarks } from "../syntax/stray-marks.ts";
import type { Tree } from "../syntax/tree.ts";

/** Words that stand together, with their head. */
export interface Phrase {
  head: number;
  span: Span;
}

/** An argument, with the further pieces that other words part from it. */
export interface Participant extends Phrase, Pick<Argument, "role" | "name" | "score"> {
  continuations: Phrase[];
  /** Whether its preposition stands after the verb: "the house he was born in". */
  isOfPreposition?: boolean;
}

const NOMINALS = new Set(["NOUN", "PROPN", "PRON", "NUM", "SYM"]);
const LOOSE = /^([,;:.!?]|-+|\.{2,})$/;

export const isNoun = (tree: Tree, word: number): boolean => NOMINALS.has(tree.words[word].upos);

/** Drops the marks and conjunctions that a span has at its ends only because it was cut there. */
export function trimmed(tree: Tree, { head, span: [start, end] }: Phrase): Span {
  // A conjunction may be several words: "as well as", "and/or".
  const isConjunction = (word: number): boolean =>
    tree.base(word) === "cc" || tree.base(tree.words[word].head ?? word) === "cc";
  const isLoose = (word: number): boolean => LOOSE.test(tree.form(word)) || isConjunction(word);
  while (start < head && isLoose(start)) start++;
  while (end - 1 > head && (isLoose(end - 1) || tree.form(end - 1) === "(")) end--;
  const span = withoutStrayMarks(tree, head, [start, end]);
  if (span[1] - span[0] < end - start) return trimmed(tree, { head, span });
  if (tree.form(start) === "(" && tree.form(end - 1) === ")" && start < head && head < end - 1)
    return [start + 1, end - 1];
  return [start, end];
}

/** The preposition that opens a phrase. */
export function prepositionOf(tree: Tree, { head, span }: Phrase): Span | undefined {
  const marker = markerOf(tree, head);
  if (!marker || marker[0] !== span[0] || marker[1] > head) return undefined;
  // The "that" of "said that it is raining" opens a whole clause, unlike the "on" of "depends on what it is doing".
  const isNominal = !tree.has(head, "aux") || (isWhWord(tree, marker[1]) && tree.last[marker[1]] === marker[1]);
  return tree.deprels[marker[0]] === "case" || (tree.words[head].xpos === "VBG" && isNominal) ? marker : undefined;
}

/** Whether the word is a preposition that no noun follows: "the man he shouted at". */
export function isStranded(tree: Tree, word: number): boolean {
  const { head = null, upos, xpos } = tree.words[word] ?? {};
  return (upos === "ADP" || xpos === "TO") && head !== null && head < word && tree.last[word] === word;
}

/** "Murray, Utah" is one place, though treebanks call it an apposition. */
export const isAddress = (tree: Tree, first: number, second: number): boolean =>
  tree.words[first].upos === "PROPN" &&
  tree.words[second].upos === "PROPN" &&
  tree.form(first + 1) === "," &&
  second - first <= 3 &&
  !tree.has(second, "det", "nmod", "nmod:poss") &&
  !tree.has(first, "flat");

/** A noun's phrase without the asides that end it, which make triples of their own: ", the engineer,". */
export function withoutAsides(tree: Tree, { head, span }: Phrase): Phrase {
  if (!isNoun(tree, head)) return { head, span };
  for (let word = head + 1; word < span[1]; word++) {
    const noun = tree.words[word].head;
    const isAside = tree.deprels[word] === "appos" || tree.base(word) === "acl";
    if (!isAside || noun === null || noun < head || noun > word || isAddress(tree, noun, word)) continue;
    // An aside in the middle of the phrase cannot be cut out: "the sale of Acme, a rival, to Zeta".
    if (noun !== head && tree.last[word] < span[1] - 2) continue;
    const first = tree.first[word];
    const isSetOff = [first - 1, first].some((at) => at > noun && /^(,|\(|--)$/.test(tree.form(at)));
    if (isSetOff && first > head) return { head, span: trimmed(tree, { head, span: [span[0], first] }) };
  }
  return { head, span };
}

/** Drops the word that only marks a participant: the "by" of a passive, or a noun's "of" or "'s". */
export function withoutMarker(tree: Tree, { head, span }: Phrase, isMarker: (form: string) => boolean): Span {
  const [start, end] = span;
  const marks = (word: number): boolean =>
    word !== head && /^(case|mark)$/.test(tree.deprels[word]) && isMarker(tree.form(word));
  if (marks(start)) return [start + 1, end];
  return marks(end - 1) && tree.words[end - 1].head === head ? [start, end - 1] : span;
}

/** A participant as it stands alone: with no preposition before it, and no "'s" or aside after it. */
export function coreOf(tree: Tree, phrase: Phrase): Phrase {
  const { head, span } = withoutAsides(tree, phrase);
  const last = span[1] - 1;
  const isPossessive = last > head && tree.deprels[last] === "case" && tree.words[last].head === head;
  const start = prepositionOf(tree, phrase)?.[1] ?? span[0];
  return { head, span: trimmed(tree, { head, span: [start, isPossessive ? last : span[1]] }) };
}

/** The phrase of a noun, from the tree: without its preposition, and without what belongs to a clause around it. */
export function nounPhrase(tree: Tree, head: number, stop: (child: number) => boolean, withConjuncts = false): Phrase {
  let [start, end] = [head, head + 1];
  const children = tree.children[head];
  for (const child of children.filter((word) => word < head).reverse()) {
    if (!/^(det|amod|compound|nummod|nmod|flat|punct)/.test(tree.deprels[child])) break;
    start = tree.first[child];
  }
  for (const child of children) {
    if (child < head) continue;
    const relation = tree.deprels[child];
    const belongs =
      /^(nmod|flat|acl|amod|nummod|compound|punct)/.test(relation) || (withConjuncts && relation === "conj");
    if (stop(child) || !belongs) break;
    end = tree.last[child] + 1;
  }
  return withoutAsides(tree, { head, span: trimmed(tree, { head, span: [start, end] }) });
}
