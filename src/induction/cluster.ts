import type { Host } from "../runtime/host.ts";
import { loadHighs } from "../solver/highs.ts";
import type { Arg2vec } from "./arg2vec.ts";
import type { RoleTable } from "./assign.ts";
import { Evidence, type Group, type Representation, SeedSpace, vectorOf } from "./groups.ts";
import { buildHierarchy, MAX_LEAVES, type Node, premerge, rolesOf } from "./hierarchy.ts";
import { MIN_MAPPED_ARGUMENTS, type ReportVerb, reportVerb } from "./report/verb.ts";
import { describeRole, type VerbRoles } from "./roles.ts";
import type { InductionSettings } from "./settings.ts";
import type { Sampled, Summary } from "./summary.ts";
import { requireVersion, STEP_VERSION } from "./version.ts";

/** Where the dendrogram is cut, as a distance between centroids. Each was chosen on EWT's development set. */
const THRESHOLDS: Record<Representation, number> = { arg2vec: 0.1, word2vec: 0.1, words: 0.3 };

export type Method = Pick<InductionSettings, "clustering" | "vectors" | "coupling" | "threshold">;

export interface ClustererOptions extends InductionSettings {
  model: Arg2vec;
  /** The pooled summaries of all shards, merged. */
  pooled: Summary;
  host: Pick<Host, "highs">;
  /** Whether to draw each frequent verb's argument map for the report, as is done by default. */
  maps?: boolean;
}

export interface VerbResult {
  roles: VerbRoles;
  table: RoleTable;
  report: ReportVerb;
}

export interface Clusterer {
  /** Induces one verb's roles from its summary over the whole corpus. */
  cluster(summary: Summary): Promise<VerbResult>;
}

/** About how many milliseconds of CPU the verb takes to cluster, for filling batches. */
export function clusterCost({ seeds, arguments: count }: Summary): number {
  const leaves = Math.min(seeds.length, MAX_LEAVES);
  return 1 + seeds.length / 4 + 120 * (leaves / MAX_LEAVES) ** 4 + (count >= MIN_MAPPED_ARGUMENTS ? 80 : 0);
}

/**
 * Prepares to cluster the verbs of one corpus (section 3.2), in any order and in any number of processes.
 * @example
 * const { roles } = await createClusterer({ model, pooled, host }).cluster(summary);
 */
export function createClusterer(options: ClustererOptions): Clusterer {
  const { model, host, clustering = "lp", vectors = "arg2vec", coupling = true, maps = true } = options;
  const { threshold = THRESHOLDS[vectors] } = options;
  requireVersion(options.pooled);
  const vector = (argument: Sampled): Float32Array => vectorOf(model, vectors, argument);
  const pooled = coupling ? new SeedSpace(options.pooled, vector) : undefined;

  async function merge(summary: Summary): Promise<{ groups: Group[]; root?: Node }> {
    const evidence = new Evidence(new SeedSpace(summary, vector), pooled);
    if (clustering === "none" || summary.seeds.length === 0) return { groups: evidence.groups() };
    const { leaves, minor } = premerge(evidence, threshold);
    const highs = clustering === "lp" && leaves.length > 2 ? await loadHighs(host) : undefined;
    const root = buildHierarchy(leaves, evidence, threshold, highs);
    return { groups: [...rolesOf(root), ...minor].sort((a, b) => b.count - a.count), root };
  }

  return {
    async cluster(summary) {
      requireVersion(summary);
      const { verb, frames, seeds, arguments: total } = summary;
      const { groups, root } = await merge(summary);
      const described = groups.map((group, cluster) =>
        describeRole(
          cluster,
          group.seeds.map((seed) => seeds[seed]),
          group.count,
          total,
        ),
      );
      const unseeded = total - groups.reduce((sum, { count }) => sum + count, 0);
      if (unseeded > 0) {
        const rest = { name: "other", count: unseeded, positions: [], sample: [], examples: [] };
        described.push(describeRole(groups.length, [rest], unseeded, total));
      }
      const clusterOf = new Map(groups.flatMap((group, cluster) => group.seeds.map((seed) => [seed, cluster])));
      const clusters = seeds.map(({ name }, seed): [string, number] => [name, clusterOf.get(seed) as number]);
      const roles = { version: STEP_VERSION, verb, frames, arguments: total, roles: described };
      const table = {
        version: STEP_VERSION,
        verb,
        clusters,
        rest: groups.length,
        names: described.map(({ name }) => name),
      };
      return { roles, table, report: reportVerb({ summary, roles, table, root, vector: maps ? vector : undefined }) };
    },
  };
}
