import { vectorKey } from "../model/word-vectors.ts";
import { isMarkedPassive, isPassive } from "../syntax/clause.ts";
import type { Tree } from "../syntax/tree.ts";
import type { ArgumentFeatures } from "./arg2vec.ts";

/** Where an argument would stand in a plain active clause. */
export interface Position {
  /** `nsubj`, `obj`, `obl`, `advmod` and so on. */
  relation: string;
  /** The preposition or subordinator that introduces the argument, or "". */
  marker: string;
  /** The word that carries the argument's meaning: its head, unless the treebank makes prepositions heads. */
  word: number;
}

const SUBJECTS = ["nsubj", "csubj", "nsubj:pass", "csubj:pass"];
const COMPLEMENTS = ["obj", "ccomp", "xcomp"];

/** The syntactic-function baseline (section 4.3): voice, side of the verb, relation and preposition. */
export function syntacticFunction(tree: Tree, verb: number, head: number): string {
  const passive = isMarkedPassive(tree, verb);
  const preposition = tree.child(head, "case");
  const marker = preposition === undefined ? "" : tree.words[preposition].text.toLowerCase();
  return [passive ? "passive" : "active", head < verb ? "left" : "right", tree.words[head].deprel, marker].join(" ");
}

export const isRelativeWord = (tree: Tree, word: number): boolean => /^(WDT|WP|WRB|PRELS)$/.test(tree.words[word].xpos);

function markerOf(tree: Tree, head: number): string {
  const markers = tree.children[head].filter((child) => ["case", "mark"].includes(tree.deprels[child]));
  const marker =
    markers.at(-1) ??
    tree.children[head].find((child) => tree.words[child].xpos === "WRB" && tree.base(head) === "advcl");
  return marker === undefined ? "" : tree.lemma(marker);
}

/** The place that a passive's subject has in the active clause. */
const underlyingSubject = (tree: Tree, verb: number): string => {
  if (!isPassive(tree, verb)) return "nsubj";
  return tree.has(verb, "obj") ? "iobj" : "obj";
};

/** The position that a dependent has under its own head, which is the verb or one that shares it with the verb. */
function dependentPosition(tree: Tree, verb: number, head: number): Position {
  const relation = tree.deprels[head];
  const { upos, xpos } = tree.words[head];
  const plain = (name: string): Position => ({ relation: name, marker: "", word: head });
  if (SUBJECTS.includes(relation)) return plain(underlyingSubject(tree, verb));
  const isPreposition = !upos && /^(IN|TO|APPR|APPRART|s|P|R)$/.test(xpos) && tree.children[head].length > 0;
  if (relation === "obl:agent") return { ...plain("nsubj"), word: isPreposition ? tree.children[head][0] : head };
  if (isPreposition) {
    return { relation, marker: tree.lemma(head), word: tree.children[head].at(-1) as number };
  }
  const base = tree.base(head);
  if (base === "obl" || base === "advcl" || base === "nmod") {
    return { relation: base === "advcl" ? base : "obl", marker: markerOf(tree, head), word: head };
  }
  return plain(relation === "compound:prt" ? relation : base);
}

/** The position of a noun that the verb's clause modifies: that of the relative word, else the first one left empty. */
function gapPosition(tree: Tree, verb: number, clause: number, noun: number): Position {
  const at = (relation: string, marker = ""): Position => ({ relation, marker, word: noun });
  const relative = tree.children[verb].find((child) => child < verb && isRelativeWord(tree, child));
  if (relative !== undefined) return { ...dependentPosition(tree, verb, relative), word: noun };
  const stranded = tree.children[verb].find((child) => tree.words[child].upos === "ADP" && tree.base(child) === "obl");
  if (stranded !== undefined) return at("obl", tree.lemma(stranded));
  const subject = tree.child(clause, ...SUBJECTS);
  const passive = isPassive(tree, verb);
  const infinitive = tree.words[clause].xpos === "VB" && tree.has(clause, "mark");
  const filled = passive || tree.has(verb, ...COMPLEMENTS);
  if (subject !== undefined && !isRelativeWord(tree, subject)) return at(filled ? "obl" : "obj");
  if (infinitive && !passive) return at(filled ? "obl" : "obj");
  return at(underlyingSubject(tree, verb));
}

/**
 * The positions of a verb's arguments, with passives, control, coordination and relative clauses undone:
 * the roses are `obj` in "bought roses", "roses were bought" and "the roses that he wants to buy".
 */
export function positionsOf(tree: Tree, verb: number, heads: readonly number[]): Position[] {
  const paths = heads.map((head) => tree.path(verb, head));
  const isShared = (index: number): boolean => {
    const { up, down } = paths[index];
    return up.length > 0 && down.length > 0 && [...SUBJECTS, "obj", "iobj"].includes(tree.deprels[heads[index]]);
  };
  return heads.map((head, index) => {
    const { up, down } = paths[index];
    if (up.length === 0) return dependentPosition(tree, verb, head);
    if (down.length === 0) {
      if (!tree.words[head].upos && tree.deprels[up.at(-1) as number] === "vc") {
        return { relation: "aux", marker: "", word: head };
      }
      if (["parataxis", "ccomp"].includes(tree.deprels[verb])) return { relation: "ccomp", marker: "", word: head };
      const gap = gapPosition(tree, verb, up.at(-1) as number, head);
      const subjectTaken = gap.relation === "nsubj" && heads.some((_, other) => isShared(other));
      return subjectTaken ? { ...gap, relation: "obj" } : gap;
    }
    const coordinated = up.every((word) => tree.deprels[word] === "conj");
    if (!isShared(index) || (coordinated && !SUBJECTS.includes(tree.deprels[head]))) {
      return dependentPosition(tree, verb, head);
    }
    // Of two words borrowed from a higher clause the subject controls: "he has work to do".
    const controlled =
      !SUBJECTS.includes(tree.deprels[head]) &&
      (tree.has(verb, "nsubj") || heads.some((other, at) => other < head && isShared(at)));
    return { relation: controlled ? "obj" : underlyingSubject(tree, verb), marker: "", word: head };
  });
}

export function featuresOf(tree: Tree, { relation, marker, word }: Position): ArgumentFeatures {
  const { upos, xpos, text } = tree.words[word];
  return { relation, marker, tag: upos || xpos, word: vectorKey(text) };
}
