import type { Host } from "../runtime/host.ts";
import { loadHighs } from "../solver/highs.ts";
import type { Arg2vec } from "./arg2vec.ts";
import type { RoleTable } from "./assign.ts";
import { distance, Evidence, type Group, type Metric, SeedSpace } from "./groups.ts";
import { buildHierarchy, MAX_LEAVES, type Node, premerge, rolesOf } from "./hierarchy.ts";
import { Modifiers } from "./modifiers.ts";
import { ownName } from "./names.ts";
import { alternation, byPosition, ownMetric } from "./own-roles.ts";
import { MIN_MAPPED_ARGUMENTS, type ReportVerb, reportVerb } from "./report/verb.ts";
import { describeRole, type VerbRoles } from "./roles.ts";
import { isSurface } from "./seed-kinds.ts";
import type { InductionSettings } from "./settings.ts";
import type { Sampled, Summary } from "./summary.ts";
import { type Representation, type Vector, Vectors } from "./vectors.ts";
import { requireVersion, STEP_VERSION } from "./version.ts";

/** The distance at which the dendrogram is cut by default. */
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

/** A role as indices into its verb's seeds. Only a modifier comes with its name. */
interface Found {
  seeds: number[];
  count: number;
  modifier?: string;
}

/** About how many milliseconds of CPU the verb takes to cluster, for filling batches. */
export function clusterCost({ seeds, arguments: count }: Summary): number {
  const leaves = Math.min(seeds.length, MAX_LEAVES);
  return 1 + seeds.length / 4 + 120 * (leaves / MAX_LEAVES) ** 4 + (count >= MIN_MAPPED_ARGUMENTS ? 15 : 0);
}

/**
 * Prepares to cluster the verbs of one corpus (section 3.2), in any order and in any number of processes.
 * @example
 * const { roles } = await createClusterer({ model, pooled, host }).cluster(summary);
 */
export function createClusterer(options: ClustererOptions): Clusterer {
  const { model, host, clustering = "lp", vectors: representation = "arg2vec", coupling = true, maps = true } = options;
  const scale = THRESHOLDS[representation];
  const { threshold = scale } = options;
  requireVersion(options.pooled);
  const deep = !options.pooled.seeds.some(isSurface);
  const vectors = new Vectors(model, representation);
  const argumentVector = (argument: Sampled): Float32Array => vectors.ofArgument(argument);
  // Deep seeds are compared across positions, so their vectors leave the position out.
  const vector = deep ? ([, , , , word]: Sampled): Vector => vectors.ofWord(word) : argumentVector;
  const corpus = new SeedSpace(options.pooled, vector);
  const pooled = coupling ? corpus : undefined;
  const modifiers =
    deep && clustering !== "none"
      ? new Modifiers(corpus, options.pooled.frames, vectors, threshold / scale)
      : undefined;
  const hasRoles = new Set(options.pooled.seeds.flatMap(({ gold = [] }) => gold.map(([role]) => role))).size > 1;

  async function merge(summary: Summary): Promise<{ found: Found[]; root?: Node }> {
    const { seeds } = summary;
    if (clustering === "none") return { found: seeds.map(({ count }, seed) => ({ seeds: [seed], count })) };
    const shared = new Map<string, Found>();
    const own: number[] = [];
    const roles = modifiers?.rolesOf(summary) ?? [];
    for (const [seed, { count }] of seeds.entries()) {
      const modifier = roles[seed];
      if (modifier === undefined) own.push(seed);
      else {
        const role = shared.get(modifier) ?? { seeds: [], count: 0, modifier };
        shared.set(modifier, role);
        role.seeds.push(seed);
        role.count += count;
      }
    }
    if (own.length === 0) return { found: [...shared.values()] };

    const space = new SeedSpace(summary, vector);
    const evidence = new Evidence(space, pooled);
    const groups: Group[] = deep ? byPosition(evidence.groups(own), seeds) : evidence.groups(own);
    const metric: Metric = deep
      ? ownMetric(space, evidence, alternation(space, pooled, vectors), scale)
      : { distance, apart: (a, b) => evidence.apart(a, b) };
    const { leaves, minor } = premerge(groups, metric, threshold);
    const highs = clustering === "lp" && leaves.length > 2 ? await loadHighs(host) : undefined;
    const root = buildHierarchy(leaves, metric, threshold, highs);
    return { found: [...rolesOf(root), ...minor, ...shared.values()], root };
  }

  return {
    async cluster(summary) {
      requireVersion(summary);
      const { verb, frames, seeds, arguments: total } = summary;
      const { found, root } = await merge(summary);
      found.sort((a, b) => b.count - a.count);
      const taken = new Set(found.flatMap(({ modifier }) => modifier ?? []));
      const described = found.map(({ seeds: indices, count, modifier }, cluster) => {
        const members = indices.map((seed) => seeds[seed]);
        const name = modifier ?? ownName(members, taken);
        taken.add(name);
        return describeRole({ cluster, name, modifier: modifier !== undefined, count }, members, total);
      });
      const count = total - found.reduce((sum, role) => sum + role.count, 0);
      if (count > 0) {
        described.push(
          describeRole({ cluster: found.length, name: "rare positions", modifier: false, count }, [], total),
        );
      }
      const clusterOf = new Map(found.flatMap((role, cluster) => role.seeds.map((seed) => [seed, cluster])));
      const clusters = seeds.map(({ name }, seed): [string, number] => [name, clusterOf.get(seed) as number]);
      const roles = { version: STEP_VERSION, verb, frames, arguments: total, roles: described };
      const names = described.map(({ name }) => name);
      const table = { version: STEP_VERSION, verb, clusters, rest: found.length, names };
      const report = reportVerb({ summary, roles, table, root, hasRoles, vector: maps ? argumentVector : undefined });
      return { roles, table, report };
    },
  };
}
