/** How a pack's scores become decisions. */
export interface Policy {
  /** Past these log-odds, the network decides by itself whether a word is a predicate. */
  surePredicate: number;
  /** The classifier's share of those log-odds, where it is asked. */
  predicateFeatures: number;
  /** Where its best sense leads the next by this much, the network decides by itself. */
  sureSense: number;
  /** Past these log-odds, it decides by itself whether a word heads an argument. */
  sureHead: number;
  /** Roles further than this below the network's best are not considered. */
  roleMargin: number;
  /**
   * Whether the program weighs log-probabilities, with a word's rival roles and spans. Under the paper's objective a
   * role gains only if it is likelier than not, so a conflict can drop an argument but not relabel it.
   */
  rivals: boolean;
  /** Whether a hyphenated verb is one predicate, and a particle that is part of the sense is no argument. */
  wholeVerbs: boolean;
  /** Whether a span loses a bracket or a quotation mark at its end whose partner is outside it. */
  wholePairs: boolean;
}

/** That of every pack of format 1. */
export const FORMAT_1_POLICY: Policy = {
  surePredicate: 5,
  predicateFeatures: 0.5,
  sureSense: Infinity,
  sureHead: Infinity,
  roleMargin: 5,
  rivals: false,
  wholeVerbs: false,
  wholePairs: false,
};

/** What training writes into a new pack, and what stands for a field that a pack's own lacks. */
export const DEFAULT_POLICY: Policy = {
  surePredicate: 1,
  predicateFeatures: 0.15,
  sureSense: 2,
  sureHead: 1.5,
  roleMargin: 3,
  rivals: true,
  wholeVerbs: true,
  wholePairs: true,
};

export const policyOf = (stored?: Partial<Policy>): Policy =>
  stored ? { ...DEFAULT_POLICY, ...stored } : FORMAT_1_POLICY;

/** How many of a sentence's predicates may have their arguments scored by the classifiers, and how many may reach HiGHS. */
export interface Effort {
  opinions: number;
  solves: number;
}

/**
 * Prose all but never reaches these. They bound the cost of a request in which every word is a predicate with rival
 * arguments, and count by the sentence so that no answer depends on its batch.
 */
export const effortFor = ({ rivals }: Policy, words: number): Effort =>
  rivals
    ? { opinions: 3 + Math.floor(words / 6), solves: 2 + Math.floor(words / 40) }
    : { opinions: Infinity, solves: Infinity };
