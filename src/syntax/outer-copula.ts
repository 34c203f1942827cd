// Universal Dependencies hangs both clauses of "the trouble is that it does not start" from "start".
import type { Word } from "../base/types.ts";
import { Tree } from "./tree.ts";

const isSubject = (relation: string): boolean => relation.startsWith("subj", 1) || relation === "expl";

/** The anchor's first dependent in its own clause, if the copula is that of a clause around it. */
function innerStart(tree: Tree, anchor: number, copula: number): number | undefined {
  const { words, deprels, children } = tree;
  const subjects = children[anchor].filter((child) => child < anchor && isSubject(deprels[child]));
  const marked = subjects.find((subject) => words[subject].deprel.endsWith(":outer"));
  const outer = marked ?? (subjects[0] < copula ? subjects[0] : undefined);
  const edge = Math.max(copula, outer ?? copula);
  const later = children[anchor].filter((child) => edge < child && child < anchor);
  const opens = (child: number): boolean =>
    deprels[child] === "mark" || (outer !== undefined && subjects.includes(child));
  if (!later.some(opens)) return marked === undefined ? undefined : edge + 1;
  // The "not" of "it is not that he lied" is the outer clause's, as is the second "is" of "the thing is, is that".
  // "Why" and "how" open the inner one.
  const isOuter = (child: number): boolean =>
    deprels[child] === "cop"
      ? deprels[child + 1] === "mark"
      : /^(advmod|punct)$/.test(deprels[child]) && words[child].xpos !== "WRB";
  return later.find((child) => !isOuter(child));
}

/** Whether the inner clause is a question of its own: "my question is, who pays?" */
const isAsked = (tree: Tree, anchor: number, copula: number): boolean =>
  tree.form(tree.last[anchor]) === "?" && /^[,:]$/.test(tree.form(copula + 1));

/** The tree with each such copula as the head of its own clause, and the inner clause as its complement. */
export function withOuterCopulas(tree: Tree): Tree {
  let words: Word[] | undefined;
  for (const copula of tree.order) {
    const anchor = tree.deprels[copula] === "cop" ? tree.words[copula].head : null;
    if (anchor === null || copula > anchor || copula !== tree.child(anchor, "cop")) continue;
    const inner = innerStart(tree, anchor, copula);
    if (inner === undefined) continue;
    words ??= tree.words.map((word) => ({ ...word }));
    const ownsMark = isAsked(tree, anchor, copula);
    for (const child of tree.children[anchor]) {
      const isClosing = child === tree.last[anchor] && tree.deprels[child] === "punct" && !ownsMark;
      if (child < inner || isClosing) words[child].head = copula;
    }
    Object.assign(words[copula], { head: words[anchor].head, deprel: words[anchor].deprel });
    Object.assign(words[anchor], { head: copula, deprel: ownsMark ? "parataxis" : "ccomp" });
  }
  return words ? new Tree(words) : tree;
}
