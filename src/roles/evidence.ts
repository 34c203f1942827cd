import { mapPacked } from "../base/packed.ts";
import { logit } from "../base/probability.ts";
import type { Span } from "../base/types.ts";
import type { ArgumentScores, PredicateQuery } from "../model/model.ts";
import type { Tree } from "../syntax/tree.ts";
import { senseAllows } from "./joint/constraints.ts";
import { PAPER_LAMBDA } from "./joint/gains.ts";
import type { Effort } from "./policy.ts";
import type { Scorers } from "./scorers.ts";
import { type ScoredSpan, SpanLattice } from "./spans.ts";

/** All that the scorers say of one word that may head an argument. Where the classifiers are not asked, the network speaks for them. */
export interface HeadEvidence {
  head: number;
  byNetwork: number;
  byFeatures: number;
  /** The roles worth weighing, with the log-probability that each scorer gives them. */
  roles: { role: string; byNetwork: number; byFeatures: number }[];
  spans: (ScoredSpan & { strays: number })[];
}

/** Words with lower log-odds from the network are not considered. A sure role pays at odds of λ, so the floor sinks with λ. */
export const minHeadScore = (lambda = PAPER_LAMBDA): number =>
  Math.max(-4.5, -2 + Math.min(0, Math.log(lambda / PAPER_LAMBDA)));

/** Stands for the probability of a role that the classifier does not have. */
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
  readonly #lattice = new SpanLattice();
  readonly #allowed = new Map<string | undefined, number[]>();

  /** `roles` are the columns of the model's scores. */
  constructor(scorers: Scorers, roles: readonly string[]) {
    this.#scorers = scorers;
    this.#roles = roles;
  }

  /** `effort` is what the predicate's sentence has left, and is spent. */
  gather(query: PredicateQuery, sense: string, { heads, boundaries }: ArgumentScores, effort: Effort): HeadEvidence[] {
    if (heads.length === 0) return [];
    const lattice = this.#lattice.read(boundaries, query.word);
    const allowed = this.#allowedRoles(sense);
    const evidence = mapPacked(heads, ({ word: head, logOdds, roles }) => ({
      head,
      byNetwork: logOdds,
      byFeatures: logOdds,
      roles: this.#shortlist(roles, allowed),
      spans: mapPacked(lattice.around(head), ({ span, probability }) => ({
        span,
        probability,
        strays: straysIn(query.tree, span, head),
      })),
    }));
    if (effort.opinions > 0 && this.#askClassifiers(query, sense, evidence)) effort.opinions--;
    return evidence;
  }

  /** Gets a second opinion on a head near even odds and on a role that has a rival, and says whether there was any. */
  #askClassifiers({ tree, word }: PredicateQuery, sense: string, evidence: HeadEvidence[]): boolean {
    const isUnsureHead = ({ byNetwork }: HeadEvidence): boolean => Math.abs(byNetwork) < this.#scorers.policy.sureHead;
    const unsure = evidence.filter((entry) => isUnsureHead(entry) || entry.roles.length > 1);
    const classifiers = unsure.length > 0 && this.#scorers.classifiersFor(tree.words);
    if (!classifiers) return false;
    const columns = mapPacked(unsure, ({ roles }) =>
      roles.length > 1 ? mapPacked(roles, ({ role }) => classifiers.roles.indexOf(role)) : [],
    );
    const { identification, classification } = classifiers.scoreArguments(
      word,
      sense,
      mapPacked(unsure, ({ head }) => head),
      mapPacked(columns, (own) => 1 + Math.max(-1, ...own)),
    );
    unsure.forEach((entry, i) => {
      if (isUnsureHead(entry)) entry.byFeatures = logit(identification[i]);
      columns[i].forEach((column, j) => {
        const probability = column >= 0 ? classification[i * classifiers.roles.length + column] : UNKNOWN_ROLE;
        entry.roles[j].byFeatures = Math.log(probability + 1e-6);
      });
    });
    return true;
  }

  #shortlist(scores: Float32Array, allowed: readonly number[]): HeadEvidence["roles"] {
    let peak = -Infinity;
    for (const role of allowed) peak = Math.max(peak, scores[role]);
    const least = peak - this.#scorers.policy.roleMargin;
    const roles: HeadEvidence["roles"] = [];
    for (const role of allowed) {
      if (scores[role] >= least)
        roles.push({ role: this.#roles[role], byNetwork: scores[role], byFeatures: scores[role] });
    }
    return roles;
  }

  #allowedRoles(sense: string): number[] {
    const coreRoles = this.#scorers.lexicon.coreRoles(sense);
    const key = coreRoles?.join();
    const allowed = this.#allowed.get(key) ?? this.#roles.flatMap((role, i) => (senseAllows(coreRoles, role) ? i : []));
    this.#allowed.set(key, allowed);
    return allowed;
  }
}
