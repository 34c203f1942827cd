// Universal Dependencies hangs both clauses of "the trouble is that it does not start" from "start".
import { mapPacked } from "../base/packed.ts";
import type { Offsets, Word } from "../base/types.ts";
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

/** Makes each outer copula the head of its own clause, and the anchor's clause its complement. */
function withRaised(tree: Tree, copulas: readonly number[]): Tree {
  const heads = tree.words.map(({ head }) => head);
  const deprels = tree.words.map(({ deprel }) => deprel);
  let isChanged = false;
  for (const copula of copulas) {
    const anchor = tree.words[copula].head as number;
    const inner = copula === tree.child(anchor, "cop") ? innerStart(tree, anchor, copula) : undefined;
    if (inner === undefined) continue;
    const ownsMark = isAsked(tree, anchor, copula);
    for (const child of tree.children[anchor]) {
      const isClosing = child === tree.last[anchor] && tree.deprels[child] === "punct" && !ownsMark;
      if (child < inner || isClosing) heads[child] = copula;
    }
    [heads[copula], deprels[copula]] = [heads[anchor], deprels[anchor]];
    [heads[anchor], deprels[anchor]] = [copula, ownsMark ? "parataxis" : "ccomp"];
    isChanged = true;
  }
  // Field by field as the parser has them: with another hidden class, V8 would compile all their readers again.
  const rehung = ({ text, start, end, lemma, upos, xpos }: Word & Partial<Offsets>, i: number) => ({
    text,
    start,
    end,
    lemma,
    upos,
    xpos,
    head: heads[i],
    deprel: deprels[i],
  });
  return isChanged ? new Tree(mapPacked(tree.words, rehung)) : tree;
}

/** The tree in which no word heads two clauses. It is most often the one given. */
export function withOuterCopulas(tree: Tree): Tree {
  const { words, deprels, children } = tree;
  const mayBeOuter = (copula: number): boolean => {
    const anchor = words[copula].head;
    if (deprels[copula] !== "cop" || anchor === null || anchor < copula) return false;
    return children[anchor].some(
      (child) =>
        (child > copula && deprels[child] === "mark") ||
        (isSubject(deprels[child]) && (child > copula || words[child].deprel.endsWith(":outer"))),
    );
  };
  const copulas = tree.order.filter(mayBeOuter);
  return copulas.length > 0 ? withRaised(tree, copulas) : tree;
}
