import { mapPacked } from "../base/packed.ts";
import { argmax, logit, sigmoid, softmax } from "../base/probability.ts";
import type { PredicateChoice, Word } from "../base/types.ts";
import type { PredicateQuery } from "../model/model.ts";
import { vectorKey } from "../model/word-vectors.ts";
import { endsCompoundVerb } from "../syntax/compounds.ts";
import type { Mixture } from "./mixture.ts";
import type { Scorers } from "./scorers.ts";

export interface FoundPredicate {
  word: number;
  probability: number;
}

export interface ChosenSense {
  sense: string;
  probability: number;
  /** The particle of a phrasal verb, or the first word of a hyphenated one. */
  particle?: number;
}

function isWanted({ upos, deprel }: Word, choice: PredicateChoice): boolean {
  if (choice === "all") return true;
  if (deprel.startsWith("aux")) return false;
  return choice !== "verbs" || upos === "VERB" || upos === "AUX";
}

/** Most hyphenated participles in a treebank stand before a noun and are no predicates, so the network doubts the others too. */
const COMPOUND_LOG_ODDS = 1;

/** A hyphenated verb is one predicate, at its last word: "cherry-picked". */
function asWholeWord(words: readonly Word[], logOddsOf: (word: number) => number, word: number): number {
  if (endsCompoundVerb(words, word + 2)) return -Infinity;
  if (!endsCompoundVerb(words, word)) return logOddsOf(word);
  const least = words[word].deprel === "amod" ? -Infinity : COMPOUND_LOG_ODDS;
  return Math.max(least, logOddsOf(word), logOddsOf(word - 2));
}

/** The predicates of the kind that was asked for. `logOddsOf` gives the network's view of a word. */
export function findPredicates(
  { policy, classifiersFor }: Scorers,
  words: readonly Word[],
  logOddsOf: (word: number) => number,
  choice: PredicateChoice,
): FoundPredicate[] {
  const found: FoundPredicate[] = [];
  const share = policy.predicateFeatures;
  words.forEach((word, i) => {
    let score = policy.wholeVerbs ? asWholeWord(words, logOddsOf, i) : logOddsOf(i);
    if (score < -policy.surePredicate || !isWanted(word, choice)) return;
    const classifiers = score < policy.surePredicate && classifiersFor(words);
    if (classifiers) score = (1 - share) * score + share * logit(classifiers.predicateProbability(i));
    if (score > 0) found.push({ word: i, probability: sigmoid(score) });
  });
  return found;
}

/** `scores` are the network's, of the query's matches. A word that the lexicon lacks gets sense 01 of its lemma, as PropBank would give it. */
export function chooseSense(
  { lexicon, policy, classifiersFor }: Scorers,
  { tree: { words }, word: predicate, matches }: PredicateQuery,
  scores: readonly number[],
  mixture: Mixture,
): ChosenSense {
  if (matches.length === 0)
    return { sense: `${vectorKey(words[predicate].lemma).replace(/\s+/g, "_")}.01`, probability: 1 };
  const senses = mapPacked(matches, ({ index }) => lexicon.senseAt(index));
  let probabilities = [1];
  if (matches.length > 1) {
    const top = argmax(scores);
    const isSure = scores.every((score, i) => i === top || scores[top] - score >= policy.sureSense);
    const byFeatures = isSure ? undefined : classifiersFor(words)?.senseProbabilities(predicate, senses);
    probabilities = softmax(
      mapPacked(scores, (score, i) =>
        byFeatures
          ? mixture.senseNetwork * score + mixture.senseFeatures * Math.log(byFeatures[i])
          : (mixture.senseAlone ?? 1) * score,
      ),
    );
  }
  const best = argmax(probabilities);
  const { partner = -1 } = matches[best];
  const isParticle =
    partner > predicate && words[partner].head === predicate && /prt$|^advmod$/.test(words[partner].deprel);
  const isPrefix = policy.wholeVerbs && partner === predicate - 2 && endsCompoundVerb(words, predicate);
  return {
    sense: senses[best],
    probability: probabilities[best],
    particle: isParticle || isPrefix ? partner : undefined,
  };
}
