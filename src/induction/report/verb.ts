import type { RoleTable } from "../assign.ts";
import type { Node } from "../hierarchy.ts";
import type { VerbRoles } from "../roles.ts";
import type { Sampled, Summary } from "../summary.ts";
import { MIN_POINTS, project } from "./projection.ts";

export const MIN_MAPPED_ARGUMENTS = 30;
const MAP_POINTS = 70;
/** Smaller roles are listed without examples. */
const DETAILED_ROLES = 10;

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
}

interface Clustered {
  summary: Summary;
  roles: VerbRoles;
  table: RoleTable;
  root?: Node;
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

export function reportVerb(clustered: Clustered): ReportVerb {
  const { summary, roles, table, root } = clustered;
  const branchOf = ({ seeds, count, children, distance, united }: Node): Branch => {
    const branch = united ? { count, cluster: table.clusters[seeds[0]][1] } : { count };
    if (children) return { ...branch, distance: Math.round(100 * distance) / 100, children: children.map(branchOf) };
    return { ...branch, name: summary.seeds[seeds[0]].name + (seeds.length > 1 ? ` +${seeds.length - 1}` : "") };
  };
  const shown = roles.roles.map((role) =>
    role.cluster < DETAILED_ROLES ? role : { ...role, positions: [], examples: [] },
  );
  const map = argumentMap(clustered);
  return { ...roles, roles: shown, ...(root && { dendrogram: branchOf(root) }), ...(map && { map }) };
}
