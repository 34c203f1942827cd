import type { Argument, Span } from "../base/types.ts";
import { negationOfConjunct } from "../syntax/clause-negation.ts";
import { conjunctionOf, conjunctsOf, markerOf, phraseOf } from "../syntax/clause-phrases.ts";
import type { Tree } from "../syntax/tree.ts";
import { holds, type Reading } from "./reading.ts";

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

export interface Conjunct<Of extends Phrase> {
  phrase: Of;
  /** The words that deny this conjunct: "no tulips". */
  negation: Span | undefined;
  /** How many alternatives it is one of: 2 in "Ana or Ben", and 1 in "Ana and Ben". */
  alternatives: number;
}

const NOMINALS = new Set(["NOUN", "PROPN", "PRON", "NUM", "SYM"]);
const NAME_PARTS = new Set(["flat", "flat:name", "compound", "amod", "nummod", "goeswith"]);
const QUOTES = new Set(['"', "''"]);
const LOOSE = /^([,;:.!?]|-{2,}|\.{2,})$/;

export const isNoun = (tree: Tree, word: number): boolean => NOMINALS.has(tree.words[word].upos);

/** The bracket at either end of a span, if its partner is outside. */
function strayBracket(tree: Tree, [start, end]: Span): number | undefined {
  if (tree.form(start) !== "(" && tree.form(end - 1) !== ")") return undefined;
  let depth = 0;
  for (let word = start; word < end; word++) depth += Number(tree.form(word) === "(") - Number(tree.form(word) === ")");
  if (depth > 0 && tree.form(start) === "(") return start;
  return depth < 0 && tree.form(end - 1) === ")" ? end - 1 : undefined;
}

/** Drops the marks and conjunctions that a span has at its ends only because it was cut there. */
export function trimmed(tree: Tree, { head, span: [start, end] }: Phrase): Span {
  const isLoose = (word: number): boolean =>
    LOOSE.test(tree.form(word)) || tree.deprels[word] === "cc" || tree.deprels[word] === "cc:preconj";
  while (start < head && isLoose(start)) start++;
  while (end - 1 > head && (isLoose(end - 1) || tree.form(end - 1) === "(")) end--;
  const bracket = strayBracket(tree, [start, end]);
  if (bracket !== undefined && bracket !== head) {
    return trimmed(tree, { head, span: bracket === start ? [start + 1, end] : [start, end - 1] });
  }
  // A quotation mark whose partner is outside the span belongs to a neighbour.
  const quotes: number[] = [];
  if (QUOTES.has(tree.form(start)) || QUOTES.has(tree.form(end - 1))) {
    for (let word = start; word < end; word++) if (QUOTES.has(tree.form(word))) quotes.push(word);
  }
  if (quotes.length === 1 && quotes[0] !== head && (quotes[0] === start || quotes[0] === end - 1)) {
    return trimmed(tree, { head, span: quotes[0] === start ? [start + 1, end] : [start, end - 1] });
  }
  if (tree.form(start) === "(" && tree.form(end - 1) === ")" && start < head && head < end - 1)
    return [start + 1, end - 1];
  return [start, end];
}

/** The preposition that opens a phrase. */
export function prepositionOf(tree: Tree, { head, span }: Phrase): Span | undefined {
  const marker = markerOf(tree, head);
  if (!marker || marker[0] !== span[0] || marker[1] > head) return undefined;
  return tree.deprels[marker[0]] === "case" || tree.words[head].xpos === "VBG" ? marker : undefined;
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

/** Where a phrase goes on after the "not only" that opens it. A span may lack the "not". */
function focusEndOf({ tree, language }: Reading, { head, span: [start] }: Phrase): number | undefined {
  const { negators, cancellers, weakCancellers } = language.negation;
  const word = negators.has(tree.form(start)) ? start + 1 : start;
  const isFocus = cancellers.has(tree.form(word)) || weakCancellers.has(tree.form(word));
  return isFocus && word < head && negators.has(tree.form(word - 1)) && tree.words[word].upos === "ADV"
    ? word + 1
    : undefined;
}

/** Whether names that are joined take a verb in the singular, and so are one: "Procter and Gamble makes soap". */
function isOneName(tree: Tree, heads: readonly number[]): boolean {
  const verb = tree.words[heads[0]].head;
  if (verb === null || verb < heads[0] || tree.base(heads[0]) !== "nsubj") return false;
  const finite = tree.child(verb, "aux", "aux:pass", "cop") ?? verb;
  return tree.words[finite].xpos === "VBZ" && heads.every((word) => tree.words[word].upos === "PROPN");
}

/** "Ana" and "Ben" of "Ana and Ben". A phrase that is no list, or one that must stay whole, is its own one conjunct. */
export function conjunctsOfPhrase<Of extends Phrase>(reading: Reading, phrase: Of): Conjunct<Of>[] {
  const { tree, language } = reading;
  const { head, span } = phrase;
  const whole = [{ phrase, negation: negationOfConjunct(tree, language, head), alternatives: 1 }];
  const heads = conjunctsOf(tree, head).filter((word) => holds(span, word));
  if (heads.length === 1 || heads[1] < head || !(isNoun(tree, head) || tree.words[head].upos === "ADJ")) return whole;
  const marker = markerOf(tree, head);
  const conjunction = conjunctionOf(tree, heads[1]);
  const joiner = conjunction ? phraseOf(tree, conjunction) : "";
  // With no conjunction it is a list only as a contrast: "wages, not prices".
  const isBare = joiner === "" && !negationOfConjunct(tree, language, heads[1]);
  if (isBare || joiner === "&" || (marker && language.collectivePrepositions.has(phraseOf(tree, marker)))) return whole;
  if (language.joiners.has(joiner) && isOneName(tree, heads)) return whole;
  // A clause of its own is no participant, whatever its head: "…, and Ben is a nurse".
  if (heads.some((word) => word !== head && tree.has(word, "nsubj", "cop"))) return whole;
  // Nor is a clause a list for having one in it: "said it is old and slow".
  if (holds(span, tree.child(head, "cop") ?? -1)) return whole;
  // "Lumber (or timber)" names one thing twice.
  const isChoice = language.alternatives.has(joiner) && tree.form((conjunction?.[0] ?? 0) - 1) !== "(";
  const focus = focusEndOf(reading, phrase);
  return heads.map((word, i) => {
    let start = i === 0 ? (focus ?? span[0]) : Math.max(tree.first[word], heads[i - 1] + 1);
    // "But also" goes with "not only".
    const after = conjunction?.[1] ?? -1;
    if (focus !== undefined && start <= after && after < word && language.additives.has(tree.form(after)))
      start = after + 1;
    const end = i === heads.length - 1 ? span[1] : Math.max(tree.first[heads[i + 1]], word + 1);
    return {
      phrase: { ...phrase, head: word, span: trimmed(tree, { head: word, span: [start, end] }) },
      negation: negationOfConjunct(tree, language, word),
      alternatives: isChoice ? heads.length : 1,
    };
  });
}

/** What to group a phrase by: its head's lemma, or a name in full. */
export function lemmaOf(reading: Reading, { head, span }: Phrase): string {
  const { tree, language } = reading;
  const { upos, lemma, text } = tree.words[head];
  if (holds(span, head - 1) && language.negation.pronouns.has(tree.form(head - 1) + tree.form(head))) {
    return phraseOf(tree, [head - 1, head + 1]);
  }
  if (upos !== "PROPN") return lemma && lemma !== "_" ? lemma : text;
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
  const isName = (word: number): boolean => holds(span, word) && tree.words[word].upos === "PROPN";
  while (isName(end)) end++;
  // A title comes and goes: "President Obama" is "Obama".
  while (start + 1 < end && language.titles.has(tree.form(start)) && isName(start + 1)) start++;
  return reading.slice(trimmed(tree, { head: Math.max(head, start), span: [start, end] })).replace(/\s+/g, " ");
}
