import { mapPacked } from "../base/packed.ts";
import { argmax, logit, sigmoid, softmax } from "../base/probability.ts";
import type { Span } from "../base/types.ts";
import type { PredicateQuery } from "../model/model.ts";
import { withoutStrayMarks } from "../syntax/stray-marks.ts";
import type { HeadEvidence } from "./evidence.ts";
import type { Choice } from "./joint/constraints.ts";
import { likelihoodGain, paperGain } from "./joint/gains.ts";
import type { Mixture } from "./mixture.ts";
import type { Policy } from "./policy.ts";
import type { ChosenSense } from "./predicates.ts";

/** A word, a role and a span that joint inference may choose. */
export interface Candidate extends Choice {
  span: Span;
  score: number;
}

/** What the scorers have said of one predicate. */
export interface ScoredPredicate {
  query: PredicateQuery;
  sense: ChosenSense;
  evidence: HeadEvidence[];
}

/** Less likely roles and spans than these are not offered to the program. */
const MIN_ROLE_PROBABILITY = 0.1;
const MIN_RIVAL_PROBABILITY = 0.03;

/** Mixes the evidence into the variables of the integer program, with their gains. */
function weigh(evidence: readonly HeadEvidence[], mixture: Mixture, lambda: number, { rivals }: Policy): Candidate[] {
  const candidates: Candidate[] = [];
  for (const { head, byNetwork, byFeatures, roles, spans } of evidence) {
    const weights = mapPacked(spans, ({ probability, strays }) => probability * Math.exp(-mixture.spanStrays * strays));
    const total = weights.reduce((sum, weight) => sum + weight, 1e-12);
    const best = argmax(weights);
    const identification = sigmoid(
      mixture.headNetwork * byNetwork +
        mixture.headFeatures * byFeatures +
        mixture.headSpan * logit(weights[best]) +
        mixture.headBias,
    );
    const probabilities = softmax(
      mapPacked(roles, (role) => mixture.roleNetwork * role.byNetwork + mixture.roleFeatures * role.byFeatures),
    );
    const likeliest = probabilities[argmax(probabilities)];
    probabilities.forEach((classification, i) => {
      if (classification < (rivals ? MIN_RIVAL_PROBABILITY : MIN_ROLE_PROBABILITY)) return;
      for (let j = 0; j < spans.length; j++) {
        if (j !== best && !(rivals && weights[j] >= MIN_RIVAL_PROBABILITY * total)) continue;
        const logOdds =
          mixture.scoreRole * logit(identification * classification) + mixture.scoreSpan * logit(weights[j] / total);
        const gain = rivals
          ? likelihoodGain(
              identification,
              classification,
              likeliest,
              j === best ? 1 : weights[j] / weights[best],
              lambda,
            )
          : paperGain(identification, classification, lambda);
        candidates.push({
          head,
          role: roles[i].role,
          span: spans[j].span,
          gain,
          score: sigmoid(logOdds + mixture.scoreBias),
        });
      }
    });
  }
  return candidates;
}

/**
 * A word that is part of the sense, as "on" is of egg_on.02, is no argument too, and the "rear" of "a van rear-ended"
 * is not the subject's.
 */
export function withoutParticle(
  candidates: Candidate[],
  predicate: number,
  { particle }: ChosenSense,
  { wholeVerbs }: Policy,
): Candidate[] {
  if (particle === undefined || !wholeVerbs) return candidates;
  const trimmed = (candidate: Candidate): Candidate => {
    const { head, span } = candidate;
    const takesPrefix = span[0] < particle && particle < predicate && particle < span[1];
    return takesPrefix ? { ...candidate, head: Math.min(head, particle - 1), span: [span[0], particle] } : candidate;
  };
  const others = candidates.filter(
    ({ role, span }) => role === "C-V" || span[0] !== particle || span[1] > particle + 1,
  );
  return mapPacked(others, trimmed);
}

/** What joint inference chooses among, for the labeler, a teacher and the tuning of the mixture alike. */
export function candidatesOf(
  { query, sense, evidence }: ScoredPredicate,
  mixture: Mixture,
  lambda: number,
  policy: Policy,
): Candidate[] {
  const candidates = weigh(evidence, mixture, lambda, policy);
  if (policy.wholePairs) for (const one of candidates) one.span = withoutStrayMarks(query.tree, one.head, one.span);
  return withoutParticle(candidates, query.word, sense, policy);
}
