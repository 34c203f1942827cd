// A clause with "before" most often dates an event, but may tell of one that was headed off. A denial with "until" only
// puts its event off.
import { type Clause, type Clauses, tenseOf } from "../syntax/clause.ts";

/** "Anyone", "any damage". */
export const isFreeChoice = ({ tree, language }: Clauses, noun: number): boolean =>
  language.freeChoices.has(tree.form(tree.child(noun, "det") ?? noun));

/** Whether the word may be what came to an end, or is something that had yet to be: "he", "a deal". */
function isCutShort({ tree, language }: Clauses, word: number, ended: number, agent: number | undefined): boolean {
  const determiner = tree.child(word, "det");
  if (determiner !== undefined) return !language.definites.has(tree.form(determiner));
  // In "her father died before she left" the pronoun is another's.
  const isAnother = tree.has(ended, "nmod:poss") || (agent !== undefined && tree.form(agent) === tree.form(word));
  return language.anaphors.has(tree.form(word)) && !isAnother;
}

/** "Did not sign until May" grants the signing, but "did not wait until May" grants no waiting. */
export function isPutOff(clauses: Clauses, clause: Clause): boolean {
  const { tree, language } = clauses;
  const { anchor, negation, modal } = clause;
  const isPlain = negation && language.negation.negators.get(tree.form(negation[0])) === language.negation.plain;
  if (!isPlain || modal || tenseOf(clauses, clause) !== "VBD") return false;
  const isDeadline = (child: number): boolean =>
    /^(obl|advcl)$/.test(tree.deprels[child]) && language.deadlines.has(clauses.of(child).marker);
  return !language.durations.has(tree.lemma(anchor)) && tree.children[anchor].some(isDeadline);
}

/** "Died before he reached it" and "left before anyone noticed", but not "died before the war ended". */
export function isForestalled(clauses: Clauses, { anchor, link, marker }: Clause, governor: number): boolean {
  const { tree, language } = clauses;
  if (link !== "advcl" || !language.precedences.has(marker)) return false;
  const { negation, subject: above, voice } = clauses.of(governor);
  if (negation) return false;
  // "Before anyone else" grants that the others did too.
  if (tree.children[anchor].some((child) => isFreeChoice(clauses, child) && !tree.has(child, "advmod"))) return true;
  const lemma = tree.lemma(governor);
  const object = language.stoppers.has(lemma) ? tree.child(governor, "obj") : undefined;
  const endsItself = language.endings.has(lemma)
    ? !tree.has(governor, "obj")
    : language.stoppers.has(lemma) && voice === "passive";
  const ended = endsItself ? above : object;
  if (ended === undefined) return false;
  const subject = tree.child(anchor, "nsubj", "nsubj:pass");
  return subject === undefined ? endsItself : isCutShort(clauses, subject, ended, endsItself ? undefined : above);
}
