import { logit, sigmoid, softmax } from "../base/probability.ts";
import type { Span } from "../base/types.ts";
import type { TreeSource } from "../model/network/pair-features.ts";
import type { Tree } from "../syntax/tree.ts";
import { type Choice, senseAllows } from "./joint/constraints.ts";
import { PAPER_LAMBDA, paperGain } from "./joint/gains.ts";
import type { Mixture } from "./mixture.ts";
import type { Scorers } from "./predicates.ts";
import { type ScoredSpan, SpanLattice } from "./spans.ts";

/** A word, a role and a span that joint inference may choose. */
export interface Candidate extends Choice {
  span: Span;
  score: number;
}

/** All that the scorers say of one word that may head an argument. */
export interface Evidence {
  head: number;
  byNetwork: number;
  byFeatures: number;
  /** The roles worth weighing, with the log-probability that each scorer gives them. */
  roles: { role: string; byNetwork: number; byFeatures: number }[];
  spans: (ScoredSpan & { strays: number })[];
}

/** Words with lower log-odds from the network are not considered. A sure role pays at odds of λ, so the floor sinks with λ. */
const minHeadScore = (lambda: number): number => Math.max(-4.5, -2 + Math.min(0, Math.log(lambda / PAPER_LAMBDA)));
/** Roles further than this below the network's best are not considered. */
const ROLE_MARGIN = 5;
const MIN_ROLE_PROBABILITY = 0.1;
/** Stands for the probability of a role that the classifier does not have, or was not asked about. */
const UNKNOWN_ROLE = 1e-3;

function straysIn({ words }: Tree, [start, end]: Span, head: number): number {
  let strays = 0;
  for (let i = start; i < end; i++) {
    const parent = words[i].head;
    const isTop = parent === null || parent < start || parent >= end;
    if (isTop !== (i === head)) strays++;
  }
  return Math.min(strays, 3);
}

/** Gathers the scorers' evidence on the arguments of a predicate. */
export class ArgumentScorer {
  readonly #scorers: Scorers;
  readonly #roles: readonly string[];
  /** Each of the network's roles among the classifier's, or -1. */
  readonly #columns: number[];
  readonly #allowed = new Map<string | undefined, number[]>();

  constructor(scorers: Scorers, roles: readonly string[]) {
    this.#scorers = scorers;
    this.#roles = roles;
    this.#columns = roles.map((role) => scorers.classifiers.roles.indexOf(role));
  }

  /** Takes the predicate that the role layers are set to. */
  gather(tree: Tree, source: TreeSource, predicate: number, sense: string, lambda = PAPER_LAMBDA): Evidence[] {
    const { layers, classifiers } = this.#scorers;
    const { heads: headScores, boundaries } = layers.readSentence(tree, source, sense);
    const heads: number[] = [];
    const floor = minHeadScore(lambda);
    for (let word = 0; word < headScores.length; word++) {
      if (headScores[word] > floor && word !== predicate) heads.push(word);
    }
    if (heads.length === 0) return [];
    const lattice = new SpanLattice(boundaries, predicate);
    const allowed = this.#allowedRoles(sense);
    const shortlists = heads.map((head) => this.#shortlist(layers.roleScores(head), allowed));
    // A role with no rival needs no second opinion.
    const wanted = shortlists.map((roles) =>
      roles.length > 1 ? 1 + Math.max(...roles.map(({ column }) => column)) : 0,
    );
    const { identification, classification } = classifiers.scoreArguments(predicate, sense, heads, wanted);
    return heads.map((head, i) => {
      const roles = shortlists[i].map(({ role, byNetwork, column }) => {
        const isScored = column >= 0 && column < wanted[i];
        const probability = isScored ? classification[i * classifiers.roles.length + column] : UNKNOWN_ROLE;
        return { role, byNetwork, byFeatures: Math.log(probability + 1e-6) };
      });
      const spans = lattice
        .around(head)
        .map(({ span, probability }) => ({ span, probability, strays: straysIn(tree, span, head) }));
      return { head, byNetwork: headScores[head], byFeatures: logit(identification[i]), roles, spans };
    });
  }

  #shortlist(scores: Float32Array, allowed: number[]): { role: string; byNetwork: number; column: number }[] {
    let peak = -Infinity;
    for (const role of allowed) peak = Math.max(peak, scores[role]);
    return allowed
      .filter((role) => scores[role] >= peak - ROLE_MARGIN)
      .map((role) => ({ role: this.#roles[role], byNetwork: scores[role], column: this.#columns[role] }));
  }

  #allowedRoles(sense: string): number[] {
    const coreRoles = this.#scorers.lexicon.coreRoles(sense);
    const key = coreRoles?.join();
    const allowed = this.#allowed.get(key) ?? this.#roles.flatMap((role, i) => (senseAllows(coreRoles, role) ? i : []));
    this.#allowed.set(key, allowed);
    return allowed;
  }
}

/** Mixes the evidence into the variables of the integer program, with their gains under the paper's objective. */
export function weigh(evidence: readonly Evidence[], mixture: Mixture, lambda: number): Candidate[] {
  const candidates: Candidate[] = [];
  for (const { head, byNetwork, byFeatures, roles, spans } of evidence) {
    let best = spans[0];
    let bestWeight = 0;
    let total = 1e-12;
    for (const entry of spans) {
      const weight = entry.probability * Math.exp(-mixture.spanStrays * entry.strays);
      total += weight;
      if (weight <= bestWeight) continue;
      best = entry;
      bestWeight = weight;
    }
    const identification = sigmoid(
      mixture.headNetwork * byNetwork +
        mixture.headFeatures * byFeatures +
        mixture.headSpan * logit(bestWeight) +
        mixture.headBias,
    );
    const probabilities = softmax(
      roles.map((role) => mixture.roleNetwork * role.byNetwork + mixture.roleFeatures * role.byFeatures),
    );
    probabilities.forEach((classification, i) => {
      if (classification < MIN_ROLE_PROBABILITY) return;
      const logOdds =
        mixture.scoreRole * logit(identification * classification) + mixture.scoreSpan * logit(bestWeight / total);
      candidates.push({
        head,
        role: roles[i].role,
        span: best.span,
        gain: paperGain(identification, classification, lambda),
        score: sigmoid(logOdds + mixture.scoreBias),
      });
    });
  }
  return candidates;
}
