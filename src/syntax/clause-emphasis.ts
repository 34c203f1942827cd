// Denials in form that affirm all the more.
import type { Language } from "../language/index.ts";
import { modalOfForm, ownNegation } from "./clause-negation.ts";
import type { Tree } from "./tree.ts";

/** "Can" or "could", also in one word with its negator. */
function hasAbility(tree: Tree, language: Language, verb: number): boolean {
  return tree.children[verb].some((child) => language.weakModals.has(modalOfForm(language, tree.form(child)) ?? ""));
}

/** "We couldn't be happier", but not "it cannot be longer" or "it couldn't be longer than a page". */
function isUnsurpassed(tree: Tree, language: Language, adjective: number): boolean {
  const { upos, xpos } = tree.words[adjective];
  if (upos !== "ADJ" || (xpos !== "JJR" && tree.words[adjective - 1]?.xpos !== "RBR")) return false;
  const isRemote = (child: number): boolean => language.remoteModals.has(modalOfForm(language, tree.form(child)) ?? "");
  const isStandard = (child: number): boolean => language.standards.has(tree.form(tree.first[child]));
  const children = tree.children[adjective];
  return children.some(isRemote) && !children.some(isStandard) && !!ownNegation(tree, language, adjective, false);
}

/** "I can't thank you enough" and "we couldn't agree more", but not "I can't run fast enough". */
export function isEmphatic(tree: Tree, language: Language, verb: number): boolean {
  if (isUnsurpassed(tree, language, verb)) return true;
  const degree = language.emphatics.get(tree.lemma(verb));
  if (degree === undefined || !hasAbility(tree, language, verb) || !ownNegation(tree, language, verb, false))
    return false;
  for (let word = verb + 1; word <= tree.last[verb]; word++) {
    // "Can't recommend more hotels" counts hotels.
    if (tree.form(word) === degree) return (tree.words[word].head ?? word) < word;
  }
  return false;
}

/** Whether the verb is all that its subject could do: "couldn't help but notice", "could do nothing but wait". */
export function isCompelled(tree: Tree, language: Language, verb: number): boolean {
  const { head, xpos } = tree.words[verb];
  const opening = tree.first[verb];
  if (head === null || xpos !== "VB" || opening === 0) return false;
  return (
    language.compulsions.has(`${tree.form(opening - 1)} ${tree.form(opening)}`) && hasAbility(tree, language, head)
  );
}
