// Denials in form that affirm all the more.
import type { Language } from "../language/index.ts";
import { modalOfForm, ownNegation } from "./clause-negation.ts";
import type { Tree } from "./tree.ts";

/** "Can" or "could", also in one word with its negator. */
function hasAbility(tree: Tree, language: Language, verb: number): boolean {
  return tree.children[verb].some((child) => language.weakModals.has(modalOfForm(language, tree.form(child)) ?? ""));
}

/** "We couldn't be happier", but not "it cannot be longer" or "it couldn't be longer than a page". */
function isUnsurpassed(tree: Tree, language: Language, adjective: number, modal: string): boolean {
  const { upos, xpos } = tree.words[adjective];
  const isComparative = upos === "ADJ" && (xpos === "JJR" || tree.words[adjective - 1]?.xpos === "RBR");
  const isStandard = (child: number): boolean => language.standards.has(tree.form(tree.first[child]));
  return isComparative && language.remoteModals.has(modal) && !tree.children[adjective].some(isStandard);
}

/** "I can't thank you enough" and "we couldn't agree more", but not "I can't run fast enough". */
function hasDegree(tree: Tree, language: Language, verb: number): boolean {
  const degree = language.emphatics.get(tree.lemma(verb));
  for (let word = verb + 1; degree !== undefined && word <= tree.last[verb]; word++) {
    // "Can't recommend more hotels" counts hotels.
    if (tree.form(word) === degree) return (tree.words[word].head ?? word) < word;
  }
  return false;
}

/** Whether a clause with this modal denies only that there could be more of what it tells. */
export const isEmphatic = (tree: Tree, language: Language, anchor: number, modal: string): boolean =>
  language.weakModals.has(modal) &&
  (hasDegree(tree, language, anchor) || isUnsurpassed(tree, language, anchor, modal)) &&
  ownNegation(tree, language, anchor, false) !== undefined;

/** Whether the verb is all that its subject could do: "couldn't help but notice", "could do nothing but wait". */
export function isCompelled(tree: Tree, language: Language, verb: number): boolean {
  const { head, xpos } = tree.words[verb];
  const opening = tree.first[verb];
  if (head === null || xpos !== "VB" || opening === 0) return false;
  return (
    language.compulsions.has(`${tree.form(opening - 1)} ${tree.form(opening)}`) && hasAbility(tree, language, head)
  );
}
