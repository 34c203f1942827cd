// Words that stand beside a clause, and not above it, and still keep the writer from vouching for it.
import type { Signature } from "../language/grammar.ts";
import type { Clause, Clauses } from "../syntax/clause.ts";
import { markerOf, phraseOf } from "../syntax/clause-phrases.ts";
import { isTakenBack } from "./claims.ts";

const MAX_LABEL_WORDS = 4;

/** "Myth #3: sugar makes children wild", "Expected result: the file is saved". */
function byLabel({ tree, language }: Clauses, { anchor, governor }: Clause): Signature | undefined {
  let colon = 1;
  while (colon <= MAX_LABEL_WORDS && colon < anchor && tree.form(colon) !== ":") colon++;
  if (colon >= anchor || tree.form(colon) !== ":" || (governor ?? 0) > colon) return undefined;
  return language.labels.get(phraseOf(tree, [0, colon]).replace(/ [#\d ]+$/, ""));
}

/** "He took it, his rivals claim" and "according to a false report", but not "police said". */
function byAside(clauses: Clauses, child: number): Signature | undefined {
  const { tree, language } = clauses;
  if (tree.deprels[child] === "obl") {
    if (!language.claims.has(tree.lemma(child)) || !isTakenBack(clauses, child, false)) return undefined;
    const marker = markerOf(tree, child);
    return marker && language.attributions.has(phraseOf(tree, marker)) ? "-?" : undefined;
  }
  const isBare = tree.has(child, "nsubj", "nsubj:pass") && !tree.has(child, "obj", "obl", "ccomp", "xcomp", "mark");
  if (!isBare || tree.words[child].upos !== "VERB" || !language.asides.has(tree.lemma(child))) return undefined;
  return isTakenBack(clauses, child, false) ? "-?" : language.signatures.get(tree.lemma(child));
}

/** What a label or an aside implies of the clause, if that is less than that it holds. */
export function framingOf(clauses: Clauses, clause: Clause): Signature | undefined {
  const { tree } = clauses;
  const first = clause.firstConjunct ?? clause;
  for (const child of tree.children[first.anchor]) {
    const relation = tree.deprels[child];
    const signature = relation === "parataxis" || relation === "obl" ? byAside(clauses, child) : undefined;
    if (signature === "??" || signature === "-?") return signature;
  }
  return byLabel(clauses, first);
}
