import type { RoleTable } from "../assign.ts";
import type { Node } from "../hierarchy.ts";
import { type ClusterScores, scoreClusters } from "../metrics.ts";
import type { VerbRoles } from "../roles.ts";
import type { Sampled, Summary } from "../summary.ts";
import { MIN_POINTS, project } from "./projection.ts";

export const MIN_MAPPED_ARGUMENTS = 30;
const MAP_POINTS = 70;
/** Smaller roles are listed without examples. */
const DETAILED_ROLES = 12;

/** A dendrogram's leaf has a name; a node under the cut has a cluster. */
export interface Branch {
  count: number;
  name?: string;
  cluster?: number;
  distance?: number;
  children?: Branch[];
}

/** All that the report shows of a verb. */
export interface ReportVerb extends VerbRoles {
  dendrogram?: Branch;
  map?: [x: number, y: number, cluster: number, label: string][];
  /** Against the corpus's own roles, which this many of the verb's arguments have. */
  scores?: ClusterScores & { arguments: number };
}

interface Clustered {
  summary: Summary;
  roles: VerbRoles;
  table: RoleTable;
  root?: Node;
  /** Whether the corpus tells its arguments' roles apart, and does not only mark them. */
  hasRoles: boolean;
  /** Without it, no map is drawn. */
  vector?: (argument: Sampled) => Float32Array;
}

/** Figure 4: distinct arguments, with more from the larger seeds. */
function argumentMap({ summary, table, vector }: Clustered): ReportVerb["map"] {
  if (!vector || summary.arguments < MIN_MAPPED_ARGUMENTS) return undefined;
  const candidates = summary.seeds.flatMap(({ sample, count }, seed) => {
    const distinct = new Map(sample.map((argument) => [`${argument[2]} ${argument[4]}`.trim(), argument]));
    const cluster = table.clusters[seed][1];
    return [...distinct].map(([label, argument], turn) => ({
      label,
      argument,
      cluster,
      order: (turn + 1) / count ** 0.7,
    }));
  });
  const points = candidates.sort((a, b) => a.order - b.order).slice(0, MAP_POINTS);
  if (points.length < MIN_POINTS) return undefined;
  const places = project(
    points.map(({ argument }) => vector(argument)),
    100,
  );
  return points.map(({ cluster, label }, index) => [...places[index], cluster, label]);
}

function scoresOf({ summary: { verb, seeds }, table }: Clustered): ReportVerb["scores"] {
  const items = seeds.flatMap(({ gold = [] }, seed) =>
    gold.map(([role, count]) => ({ verb, role, count, cluster: table.clusters[seed][1] })),
  );
  if (items.length === 0) return undefined;
  // Rounded, since hosts' logarithms may differ in the last place.
  const scores = Object.entries(scoreClusters(items).weighted).map(([name, value]) => [
    name,
    Math.round(100 * value) / 100,
  ]);
  return { ...Object.fromEntries(scores), arguments: items.reduce((sum, { count }) => sum + count, 0) };
}

export function reportVerb(clustered: Clustered): ReportVerb {
  const { summary, roles, table, root } = clustered;
  const branchOf = ({ seeds, count, children, distance, united }: Node): Branch => {
    const branch = united ? { count, cluster: table.clusters[seeds[0]][1] } : { count };
    if (children) return { ...branch, distance: Math.round(100 * distance) / 100, children: children.map(branchOf) };
    const { name } = summary.seeds[seeds[0]];
    // The seeds of one preposition start as one leaf.
    return { ...branch, name: seeds.length > 1 ? `${name.replace(/ \(.*/, "")} +${seeds.length - 1}` : name };
  };
  const shown = roles.roles.map((role) =>
    role.cluster < DETAILED_ROLES ? role : { ...role, positions: [], examples: [] },
  );
  const map = argumentMap(clustered);
  const scores = clustered.hasRoles && scoresOf(clustered);
  return {
    ...roles,
    roles: shown,
    ...(scores && { scores }),
    ...(root && { dendrogram: branchOf(root) }),
    ...(map && { map }),
  };
}
