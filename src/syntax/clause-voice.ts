import { english, type Language } from "../language/index.ts";
import type { Tree } from "./tree.ts";

/** Whether a dependent's relation, as written, marks the word as passive. Trained tables depend on exactly this test. */
export function hasPassiveMark({ children, words }: Tree, word: number): boolean {
  for (const child of children[word]) if (words[child].deprel.endsWith(":pass")) return true;
  return false;
}

/** The same in any treebank's spelling. It misses a participle with no auxiliary or subject. */
export const isMarkedPassive = (tree: Tree, verb: number): boolean =>
  tree.has(verb, "aux:pass", "nsubj:pass", "csubj:pass");

/** Whether a verb is passive, with or without an auxiliary: "was sold", "boats sold in May". */
export function isPassive(tree: Tree, verb: number, language: Language = english): boolean {
  if (isMarkedPassive(tree, verb) || tree.has(verb, "obl:agent")) return true;
  const { xpos, head } = tree.words[verb];
  if (xpos !== "VBN" && xpos !== "VVPP") return false;
  if (head !== null && tree.deprels[verb] === "vc") return tree.lemma(head) !== language.auxiliaries.perfect;
  if (tree.has(verb, "aux", "nsubj")) return false;
  // A bare participle is passive, unless it shares the auxiliary of a conjunct: "has come and gone".
  const sharesAuxiliary = head !== null && tree.deprels[verb] === "conj" && tree.words[head].xpos === xpos;
  return sharesAuxiliary ? isPassive(tree, head, language) : true;
}
