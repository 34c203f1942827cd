import type { Policy } from "./policy.ts";

/** How the network, the feature classifiers and the tree are weighed against each other. Training tunes it on held-out data. */
export interface Mixture {
  /** Weights of log-probabilities, for the sense. */
  senseNetwork: number;
  senseFeatures: number;
  /** The network's weight where it decides alone, which calibrates a frame's `score`. Where it is missing, 1. */
  senseAlone?: number;
  /** Weights of log-odds, for whether a word heads an argument. */
  headNetwork: number;
  headFeatures: number;
  headSpan: number;
  headBias: number;
  /** Weights of log-probabilities, for the role. */
  roleNetwork: number;
  roleFeatures: number;
  /** Taken from a span's log-probability for each word of it, other than the head, whose own head lies outside it. */
  spanStrays: number;
  /** `score` is the sigmoid of these weights on the log-odds of the role and of the span. */
  scoreRole: number;
  scoreSpan: number;
  scoreBias: number;
}

export const DEFAULT_MIXTURE: Mixture = {
  senseNetwork: 0.6,
  senseFeatures: 0.6,
  headNetwork: 0.6,
  headFeatures: 0.3,
  headSpan: 0.1,
  headBias: 0,
  roleNetwork: 0.6,
  roleFeatures: 0.5,
  spanStrays: 0.5,
  scoreRole: 0.7,
  scoreSpan: 0.3,
  scoreBias: -0.3,
};

/** The pack's entry "roles". */
export interface RolesMeta {
  /** A treebank's trees deserve more trust than the parser's. */
  mixtures: Record<"given" | "predicted", Mixture>;
  /** Senses that take no arguments in training, such as the auxiliaries'. */
  bareSenses: string[];
  /** Missing in format 1. */
  policy?: Partial<Policy>;
}
