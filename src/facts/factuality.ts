import { sigmoid } from "../base/probability.ts";
import type { Language } from "../language/index.ts";
import { type Clause, type Clauses, tenseOf } from "../syntax/clause.ts";
import { isNominal, STATED, type Standing, standingOf, type Truth } from "./standing.ts";

/**
 * Where the words leave no doubt, what is learned must stay within these bounds. The judgements that it is learned from
 * call half of all negated events facts, since many judges scored the denial and not the event.
 */
const BOUNDS: Record<Truth, [least: number, most: number]> = {
  "+": [0.7, 1],
  "-": [0, 0.3],
  "?": [0, 0.45],
  r: [0, 1],
};

/** The network's share of the log-odds. The clause's features have the rest. */
const NETWORK_SHARE = 0.5;

/** The features that logic alone gives. They are all that a noun has, since the judgements are of verbs. */
export const nounFeatures = ({ truth, cause }: Standing): string[] => [`noun ${truth}`, `noun ${truth} ${cause}`];

/** The features of a predicate whose weights, from the language's profile, sum to the log-odds of `factual`. */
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
    `lemma ${tree.lemma(anchor)}`,
    // A sentence that tells of the past anywhere is a story, and one with a modal is advice or a plan.
    `story ${truth} ${tense} ${tree.words.some(({ xpos }) => xpos === "VBD")}`,
    `plan ${truth} ${tree.words.some(({ xpos }) => xpos === "MD")}`,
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
    const main = clauses.of(tree.order[0]);
    features.push(`main ${truth} ${standingOf(clauses, main).truth} ${tenseOf(clauses, main)}`);
    const determiner = tree.child(governor, "det");
    if (determiner !== undefined) features.push(`determiner ${truth} ${tree.form(determiner)}`);
  }
  return features;
}

function sumOf({ factuality }: Language, features: readonly string[]): number {
  let sum = 0;
  for (const feature of features) sum += Number(factuality.get(feature) ?? 0);
  return sum;
}

/** The probability of what is simply stated with no verb, as by an apposition. */
export const statedFactual = (language: Language): number => sigmoid(sumOf(language, nounFeatures(STATED)));

/** The clause that tells whether a predicate's event happened: its own, or its light verb's in "made a decision". */
function tellingClause(clauses: Clauses, predicate: number): Clause {
  const { tree, language } = clauses;
  const clause = clauses.of(predicate);
  const { governor, link, negation } = clause;
  const isLight = governor !== undefined && link === "obj" && language.lightVerbs.has(tree.lemma(governor));
  if (!isLight || !isNominal(clauses, clause)) return clause;
  const ofVerb = clauses.of(governor);
  return ofVerb.negation || !negation ? ofVerb : clause;
}

/**
 * The probability that the writer presents a predicate's event as having happened, or as holding now. `byNetwork` has
 * a network's log-odds for each predicate. It has learned from verbs alone, and is not asked about other words.
 */
export function factualOf(
  clauses: Clauses,
  predicate: number,
  byNetwork?: ReadonlyMap<number, number | undefined>,
): number {
  const clause = tellingClause(clauses, predicate);
  const standing = standingOf(clauses, clause);
  const byClause = sumOf(clauses.language, factualFeatures(clauses, clause, standing));
  const opinion = clauses.tree.words[clause.anchor].upos === "VERB" ? byNetwork?.get(clause.anchor) : undefined;
  const probability = sigmoid(
    opinion === undefined ? byClause : NETWORK_SHARE * opinion + (1 - NETWORK_SHARE) * byClause,
  );
  if (!standing.isSure) return probability;
  const [least, most] = BOUNDS[standing.truth];
  return Math.max(least, Math.min(most, probability));
}
