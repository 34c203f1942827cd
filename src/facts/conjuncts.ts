// A list of participants, taken apart.
import type { Span } from "../base/types.ts";
import { negationOfConjunct } from "../syntax/clause-negation.ts";
import { conjunctionOf, conjunctsOf, markerOf, phraseOf } from "../syntax/clause-phrases.ts";
import type { Tree } from "../syntax/tree.ts";
import { isNoun, type Phrase, trimmed } from "./phrases.ts";
import { holds, type Reading } from "./reading.ts";

export interface Conjunct<Of extends Phrase> {
  phrase: Of;
  /** The words that deny this conjunct: "no tulips". */
  negation: Span | undefined;
  /** How many alternatives it is one of: 2 in "Ana or Ben", and 1 in "Ana and Ben". */
  alternatives: number;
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

/** "Two or three" and "an hour or more" are each one amount, and "or not" adds no second thing. */
function isRoughAmount({ tree, language }: Reading, heads: readonly number[]): boolean {
  const last = tree.form(heads[heads.length - 1]);
  const isTail = language.roughAmounts.has(last) || language.negation.negators.has(last);
  return isTail || heads.every((word) => tree.words[word].upos === "NUM");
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
  // "Smith et al."
  if (tree.words[heads[1]].upos === "X") return whole;
  // A clause of its own is no participant, whatever its head: "…, and Ben is a nurse".
  if (heads.some((word) => word !== head && tree.has(word, "nsubj", "cop"))) return whole;
  // Nor is a clause a list for having one in it: "said it is old and slow".
  if (holds(span, tree.child(head, "cop") ?? -1)) return whole;
  if (language.alternatives.has(joiner) && isRoughAmount(reading, heads)) return whole;
  // "Lumber (or timber)" names one thing twice.
  const isChoice = language.alternatives.has(joiner) && tree.form((conjunction?.[0] ?? 0) - 1) !== "(";
  const focus = focusEndOf(reading, phrase);
  // The "each" of "Ana and Ben each" is no part of Ben.
  const isShared = span[1] - 1 > heads[heads.length - 1] && tree.words[span[1] - 1].upos === "DET";
  const listEnd = isShared ? span[1] - 1 : span[1];
  return heads.map((word, i) => {
    let start = i === 0 ? (focus ?? span[0]) : Math.max(tree.first[word], heads[i - 1] + 1);
    // "But also" goes with "not only".
    const after = conjunction?.[1] ?? -1;
    if (focus !== undefined && start <= after && after < word && language.additives.has(tree.form(after)))
      start = after + 1;
    const end = i === heads.length - 1 ? listEnd : Math.max(tree.first[heads[i + 1]], word + 1);
    return {
      phrase: { ...phrase, head: word, span: trimmed(tree, { head: word, span: [start, end] }) },
      negation: negationOfConjunct(tree, language, word),
      alternatives: isChoice ? heads.length : 1,
    };
  });
}

/** Whether the verb's lists go item by item: "Ana and Ben visited Rome and Paris, respectively". */
export function hasPairing({ tree, language, clauses }: Reading, verb: number): boolean {
  const { anchor } = clauses.of(verb);
  const words = tree.words.slice(tree.first[anchor], tree.last[anchor] + 1);
  return words.some(({ text }) => language.pairings.has(text));
}
