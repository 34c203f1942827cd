import { logit } from "../base/probability.ts";
import type { Language } from "../language/index.ts";
import type { Clause, Clauses } from "../syntax/clause.ts";
import { isNominal, STATED, type Standing, standingOf, tenseOf } from "./standing.ts";

/**
 * The most that a denied event, and one that grammar leaves open, may have. Half of the judges of "did not sign" scored
 * the denial and not the signing, so what is learned from them alone takes many denied events for facts.
 */
const DENIED = logit(0.3);
const OPEN = logit(0.45);
const OPEN_CAUSES = new Set(["question", "condition", "command", "consequence", "hedge"]);

const ceilingOf = ({ truth, cause }: Standing): number =>
  truth === "-" ? DENIED : OPEN_CAUSES.has(cause) ? OPEN : Infinity;

/** The features that logic alone gives. They are all that a noun has, since the judgements are of verbs. */
export const nounFeatures = ({ truth, cause }: Standing): string[] => [`noun ${truth}`, `noun ${truth} ${cause}`];

/** The features of a predicate whose weights, from the language's profile, sum to `factualLogOdds`. */
export function factualFeatures(clauses: Clauses, clause: Clause, standing: Standing): string[] {
  const { tree } = clauses;
  if (isNominal(clauses, clause)) return nounFeatures(standing);
  const { truth, cause } = standing;
  const { anchor, governor, link, marker, subject, auxiliaries } = clause;
  const tense = tenseOf(clauses, clause);
  const form = `${tense} ${tree.words[anchor].xpos}`;
  const features = [
    `is ${truth}`,
    `is ${truth} ${cause}`,
    `tense ${truth} ${form}`,
    `link ${truth} ${link} ${tense}`,
    `verb ${truth} ${tree.lemma(anchor)}`,
  ];
  if (marker) features.push(`marker ${truth} ${marker}`);
  if (subject !== undefined) {
    const { upos } = tree.words[subject];
    features.push(`subject ${truth} ${upos === "PRON" ? tree.lemma(subject) : upos}`);
  }
  for (const word of auxiliaries) features.push(`aux ${truth} ${tree.lemma(word)}`);
  for (const child of tree.children[anchor]) {
    const relation = tree.deprels[child];
    if (relation === "advmod" || relation === "obl:unmarked") features.push(`adverb ${truth} ${tree.lemma(child)}`);
  }
  if (governor !== undefined) {
    const above = clauses.of(governor);
    features.push(`under ${truth} ${tree.lemma(governor)}`, `above ${truth} ${link} ${tenseOf(clauses, above)}`);
    // A relative clause is as real as the clause that its noun stands in.
    const outer = isNominal(clauses, above) && above.governor !== undefined ? clauses.of(above.governor) : above;
    features.push(`outer ${truth} ${link} ${standingOf(clauses, outer).truth}`);
    const determiner = tree.child(governor, "det");
    if (determiner !== undefined) features.push(`determiner ${truth} ${tree.form(determiner)}`);
  }
  return features;
}

function sumOf({ factuality }: Language, features: readonly string[]): number {
  let sum = 0;
  for (const feature of features) sum += factuality.get(feature) ?? 0;
  return sum;
}

/** The log-odds of what is simply stated with no verb, as by an apposition. */
export const statedLogOdds = (language: Language): number => sumOf(language, nounFeatures(STATED));

/**
 * The log-odds that the writer presents a predicate's event as having happened, or as holding now. `blend` may mix
 * another opinion into the model's, and is held to the same ceilings.
 */
export function factualLogOdds(clauses: Clauses, predicate: number, blend?: (logOdds: number) => number): number {
  const clause = clauses.of(predicate);
  const standing = standingOf(clauses, clause);
  const logOdds = sumOf(clauses.language, factualFeatures(clauses, clause, standing));
  return Math.min(blend ? blend(logOdds) : logOdds, ceilingOf(standing));
}
