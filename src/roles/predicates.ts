import { argmax, logit, sigmoid, softmax } from "../base/probability.ts";
import type { PredicateChoice, Word } from "../base/types.ts";
import type { Lexicon, SenseMatch } from "../lexicon/lexicon.ts";
import type { RoleLayers } from "../model/network/role-layers.ts";
import { vectorKey } from "../model/word-vectors.ts";
import type { Tree } from "../syntax/tree.ts";
import type { FeatureClassifiers } from "./classifiers/classifiers.ts";
import type { Mixture } from "./mixture.ts";

/** The two scorers of a sentence, which both hold it, and the lexicon. */
export interface Scorers {
  layers: RoleLayers;
  classifiers: FeatureClassifiers;
  lexicon: Lexicon;
}

export interface ChosenSense {
  sense: string;
  probability: number;
  /** The particle of a phrasal verb. */
  particle?: number;
}

/** Past these log-odds the classifier cannot change the network's mind, so it is not asked. */
const CERTAIN = 5;

function isWanted({ upos, deprel }: Word, choice: PredicateChoice): boolean {
  if (choice === "all") return true;
  if (deprel.startsWith("aux")) return false;
  return choice !== "verbs" || upos === "VERB" || upos === "AUX";
}

/** The predicates of the kind that was asked for, each with its probability. */
export function findPredicates(
  { layers, classifiers }: Scorers,
  words: readonly Word[],
  choice: PredicateChoice,
): [number, number][] {
  const found: [number, number][] = [];
  words.forEach((word, i) => {
    let score = layers.predicateScore(i);
    if (score < -CERTAIN || !isWanted(word, choice)) return;
    if (score < CERTAIN) score = (score + logit(classifiers.predicateProbability(i))) / 2;
    if (score > 0) found.push([i, sigmoid(score)]);
  });
  return found;
}

/** Takes the predicate that `layers` is set to. A word that the lexicon lacks gets sense 01 of its lemma, as PropBank would give it. */
export function chooseSense(
  { layers, classifiers, lexicon }: Scorers,
  tree: Tree,
  predicate: number,
  mixture: Mixture,
): ChosenSense {
  const { words } = tree;
  const matches: SenseMatch[] = lexicon.matches(words, predicate);
  if (matches.length === 0)
    return { sense: `${vectorKey(words[predicate].lemma).replace(/\s+/g, "_")}.01`, probability: 1 };
  const senses = matches.map(({ index }) => lexicon.senses[index]);
  let probabilities = [1];
  if (matches.length > 1) {
    const byFeatures = classifiers.senseProbabilities(predicate, senses);
    const scores = layers.senseScores(tree, matches);
    probabilities = softmax(
      scores.map((score, i) => mixture.senseNetwork * score + mixture.senseFeatures * Math.log(byFeatures[i])),
    );
  }
  const best = argmax(probabilities);
  const { partner = -1 } = matches[best];
  const isParticle =
    partner > predicate && words[partner].head === predicate && /prt$|^advmod$/.test(words[partner].deprel);
  return { sense: senses[best], probability: probabilities[best], particle: isParticle ? partner : undefined };
}
