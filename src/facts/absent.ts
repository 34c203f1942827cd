// Clauses that tell of something which the sentence says is not there.
import type { Clause, Clauses } from "../syntax/clause.ts";
import { negationOfPhrase } from "../syntax/clause-negation.ts";

/** Whether a clause follows a noun such as "no way" or "no chance", and has a subject of its own: it is no relative clause. */
export function isRuledOut({ tree, language }: Clauses, { anchor, link }: Clause, noun: number): boolean {
  if (!link.startsWith("acl") || !language.possibilities.has(tree.lemma(noun))) return false;
  const verb = tree.words[noun].head;
  const isExistential = verb === null || tree.has(verb, "expl");
  return (
    isExistential && tree.has(anchor, "nsubj", "nsubj:pass") && negationOfPhrase(tree, language, noun) !== undefined
  );
}

/** "It was not Tom who broke it", but not "wasn't it Tom who broke it?" */
function isDeniedCleft(clauses: Clauses, { link }: Clause, focus: number): boolean {
  if (!link.endsWith(":relcl") || !clauses.tree.has(focus, "expl")) return false;
  const { negation, mood } = clauses.of(focus);
  return negation !== undefined && mood === "statement";
}

/** "There were no injuries reported", "we found no records that matched". But "no one who came fell ill" grants that some came. */
function isOfNothing(clauses: Clauses, { anchor, link, marker }: Clause, noun: number): boolean {
  const { tree, language } = clauses;
  const verb = tree.words[noun].head;
  if (verb === null || !link.startsWith("acl") || marker !== "") return false;
  // A clause that a comma sets off tells of something else: "there was no queue, which saved time".
  if (tree.words[tree.first[anchor]].upos === "PUNCT" || tree.form(tree.first[anchor] - 1) === ",") return false;
  if (tree.deprels[noun] === "nsubj") return tree.has(verb, "expl") && clauses.of(verb).negation !== undefined;
  const isSought = tree.deprels[noun] === "obj" && language.findings.has(tree.lemma(verb));
  return isSought && negationOfPhrase(tree, language, noun) !== undefined;
}

/** Whether the noun that is a clause's subject is denied, and the clause with it. */
export const lacksSubject = (clauses: Clauses, clause: Clause, noun: number): boolean =>
  clause.subject === noun && (isDeniedCleft(clauses, clause, noun) || isOfNothing(clauses, clause, noun));
