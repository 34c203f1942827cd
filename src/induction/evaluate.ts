import { SrlError } from "../base/errors.ts";
import type { CorpusSentence, Word } from "../base/types.ts";
import { parseJsonLine } from "../formats/jsonl.ts";
import { LineError, show } from "../formats/place.ts";
import { isVerb, Tree } from "../syntax/tree.ts";
import type { Assignment } from "./assign.ts";
import { headFinder, isOwnRole } from "./frames.ts";
import { type ClusterScores, type ScoredArgument, scoreClusters } from "./metrics.ts";
import { syntacticFunction } from "./positions.ts";

/** What scoring needs of a line of clusters.jsonl. */
export type Clustered = Pick<Assignment, "sentence" | "predicate" | "head"> & {
  cluster: number | string;
  word?: string;
};

type Averages = { weighted: ClusterScores; unweighted: ClusterScores };

export interface ClusterEvaluation {
  /** The gold arguments of verbs, and those of them that have no cluster and so count as wrong. */
  arguments: number;
  missing: number;
  /** The median number of roles of the 50 verbs with most arguments. */
  roles: { induced: number; gold: number };
  /** Clusters by syntactic function, where the gold has trees. */
  baseline?: Averages;
  induced: Averages;
}

const FREQUENT_VERBS = 50;

/** Whether a JSON record is a line of clusters.jsonl. */
export const isClustered = (record: Record<string, unknown>): boolean => "cluster" in record && "head" in record;

/** Reads the lines of clusters.jsonl, as any release wrote them. */
export async function readClusters(
  lines: AsyncIterable<string> | Iterable<string>,
  source?: string,
): Promise<Clustered[]> {
  const found: Clustered[] = [];
  const place = { source, line: 0 };
  for await (const line of lines) {
    place.line++;
    if (line.trim() === "") continue;
    const { sentence, predicate, head, cluster, word } = parseJsonLine(line, place);
    for (const [name, value] of Object.entries({ sentence, predicate, head })) {
      if (!Number.isInteger(value)) throw new LineError(place, `${name} must be a whole number, not ${show(value)}`);
    }
    if (typeof cluster !== "number" && typeof cluster !== "string") {
      throw new LineError(place, `cluster must be a number or a string, not ${show(cluster)}`);
    }
    found.push({ sentence, predicate, head, cluster, word } as Clustered);
  }
  return found;
}

function medianRoles(items: ScoredArgument[]): ClusterEvaluation["roles"] {
  const verbs = new Map<string, { size: number; induced: Set<unknown>; gold: Set<unknown> }>();
  for (const { verb, role, cluster } of items) {
    const entry = verbs.get(verb) ?? { size: 0, induced: new Set(), gold: new Set() };
    verbs.set(verb, entry);
    entry.size++;
    entry.gold.add(role);
    if (cluster !== undefined) entry.induced.add(cluster);
  }
  const frequent = [...verbs.values()].sort((a, b) => b.size - a.size).slice(0, FREQUENT_VERBS);
  const median = (field: "induced" | "gold"): number =>
    frequent.map((entry) => entry[field].size).sort((a, b) => a - b)[frequent.length >> 1];
  return { induced: median("induced"), gold: median("gold") };
}

/**
 * Scores clusters against the roles of the corpus that they were induced from, which must have the same sentences
 * and words. Continuations and references (`C-`, `R-`) are no roles of their own, and are left out.
 * @example
 * const { induced } = evaluateClusters(readCorpus(text, "conllu"), await readClusters(lines));
 * induced.weighted.f1;
 */
export function evaluateClusters(gold: readonly CorpusSentence[], clusters: Iterable<Clustered>): ClusterEvaluation {
  const clusterOf = new Map<string, Clustered["cluster"]>();
  for (const { sentence, predicate, head, cluster, word } of clusters) {
    const token = gold[sentence]?.tokens[head];
    if (token === undefined || (word !== undefined && word !== token.text)) {
      const ours = `word ${head} of sentence ${sentence}${word === undefined ? "" : ` as ${show(word)}`}`;
      const theirs = token === undefined ? "no such word" : show(token.text);
      const remedy = "induce the gold file itself, or one with the same sentences and words";
      throw new SrlError("corpus_mismatch", `the clusters have ${ours}, and the gold has ${theirs}: ${remedy}`);
    }
    clusterOf.set(`${sentence} ${predicate} ${head}`, cluster);
  }
  const induced: ScoredArgument[] = [];
  const baseline: ScoredArgument[] = [];
  for (const [sentence, { tokens, frames = [] }] of gold.entries()) {
    const hasTree = tokens.every(({ head, deprel }) => head !== undefined && deprel !== undefined);
    const tree = hasTree ? new Tree(tokens as Word[]) : undefined;
    const headOf = headFinder(tree);
    for (const frame of frames) {
      const { predicate } = frame;
      const { upos, xpos, lemma, text } = tokens[predicate];
      if ((upos ?? xpos) !== undefined && !isVerb({ upos, xpos })) continue;
      const verb = (lemma ?? text).toLowerCase();
      for (const argument of frame.arguments.filter(({ role }) => isOwnRole(role))) {
        const [role, head] = [argument.role, headOf(argument)];
        if (head === undefined) continue;
        induced.push({ verb, role, cluster: clusterOf.get(`${sentence} ${predicate} ${head}`) });
        if (tree) baseline.push({ verb, role, cluster: syntacticFunction(tree, predicate, head) });
      }
    }
  }
  if (induced.length === 0) {
    throw new SrlError("no_arguments", "the gold has no verb whose arguments have a role and a head word");
  }
  return {
    arguments: induced.length,
    missing: induced.filter(({ cluster }) => cluster === undefined).length,
    roles: medianRoles(induced),
    ...(baseline.length === induced.length && { baseline: scoreClusters(baseline) }),
    induced: scoreClusters(induced),
  };
}
