import type { Word } from "../base/types.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import type { FeatureClassifiers } from "./classifiers/classifiers.ts";
import type { Policy } from "./policy.ts";

/** What decisions about roles draw on, besides the model's scores. */
export interface Scorers {
  lexicon: Lexicon;
  policy: Policy;
  /** The feature classifiers, set to this sentence, if the pack has them. */
  classifiersFor(words: readonly Word[]): FeatureClassifiers | undefined;
}

/** The classifiers read a sentence only when they are first asked about it. */
export function scorersOf(lexicon: Lexicon, policy: Policy, classifiers?: FeatureClassifiers): Scorers {
  let held: readonly Word[] | undefined;
  return {
    lexicon,
    policy,
    classifiersFor(words) {
      if (held !== words) {
        held = undefined;
        classifiers?.setSentence(words as Word[]);
        held = words;
      }
      return classifiers;
    },
  };
}
