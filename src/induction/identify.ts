import type { Tree } from "../syntax/tree.ts";
import { isRelativeWord } from "./positions.ts";

/** How many arcs above the verb an argument may be attached. */
const MAX_CLIMB = 3;
/** Only the nearest are tried, or each verb of a long list would try all the others. */
const MAX_CANDIDATES = 40;

/** The verb's dependents, the words above it, and their dependents. */
export function candidatesOf(tree: Tree, verb: number): number[] {
  const chain = tree.ancestors(verb).slice(0, MAX_CLIMB + 1);
  return chain
    .flatMap((word) => [word, ...tree.children[word].filter((child) => !chain.includes(child))])
    .filter((word) => word !== verb && tree.deprels[word] !== "punct")
    .sort((a, b) => Math.abs(a - verb) - Math.abs(b - verb) || a - b)
    .slice(0, MAX_CANDIDATES)
    .sort((a, b) => a - b);
}

/** Tags and relations only, so that they tell nothing of a role and carry over to other languages. */
export function candidateFeatures(tree: Tree, verb: number, head: number): string[] {
  const { up, down } = tree.path(verb, head);
  const path = [...up.map((word) => `^${tree.deprels[word]}`), ...down.map((word) => tree.deprels[word])].join(" ");
  const ends = `${up.length > 0 ? tree.deprels[verb] : ""} ${down.length > 0 ? tree.deprels[head] : ""}`;
  const { upos, xpos, head: parent } = tree.words[head];
  const hasSubject = up.some((word) => tree.has(word, "nsubj", "nsubj:pass", "csubj"));
  const hasRival = parent !== null && down.length > 0 && tree.has(parent, "obj", "iobj");
  const facts = [
    "",
    `upos ${upos}`,
    `xpos ${xpos}`,
    `verb ${tree.words[verb].xpos} ${tree.has(verb, "mark")}`,
    `subject ${hasSubject} ${head < verb}`,
    `object ${hasRival} ${tree.has(verb, "obj")}`,
    `aux ${tree.has(verb, "aux")} ${xpos === "MD"}`,
    `relative ${isRelativeWord(tree, head)} ${tree.base(verb) === "acl"}`,
  ];
  return [
    `climb ${up.length} ${down.length} ${hasSubject}`,
    ...facts.flatMap((fact) => [`${path}|${fact}`, `${Math.min(up.length, 2)} ${ends}|${fact}`]),
  ];
}

/** The heads of a verb's arguments, by logistic regression. */
export function identifyArguments(tree: Tree, verb: number, weights: ReadonlyMap<string, number>): number[] {
  return candidatesOf(tree, verb).filter(
    (head) => candidateFeatures(tree, verb, head).reduce((sum, feature) => sum + (weights.get(feature) ?? 0), 0) > 0,
  );
}
