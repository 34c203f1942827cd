import type { Highs } from "highs";
import { distance, type Evidence, type Group, unite } from "./groups.ts";
import { solveMergeLevels } from "./merge-levels.ts";

/** The LP's time grows with the fourth power of its leaves. */
export const MAX_LEAVES = 16;
/** Past this many groups, a seed that is like none of them still joins the nearest. */
export const MAX_ROLES = 64;

/** A node of a dendrogram. */
export interface Node extends Group {
  children?: [Node, Node];
  /** The distance between its children. */
  distance: number;
  /** Whether all its seeds belong to one role. */
  united: boolean;
}

/**
 * Bounds the LP. The largest seeds become its leaves; each smaller one joins the nearest group that the cut would
 * let it join, or else stays outside the hierarchy as a minor role.
 */
export function premerge(evidence: Evidence, threshold: number): { leaves: Group[]; minor: Group[] } {
  const seeds = evidence.groups();
  const groups = seeds.slice(0, MAX_LEAVES);
  for (const seed of seeds.slice(MAX_LEAVES)) {
    const nearest = groups
      .map((group, index) => ({ index, distance: distance(group, seed) }))
      .sort((a, b) => a.distance - b.distance);
    const fitting = nearest.find((other) => other.distance < threshold && !evidence.apart(groups[other.index], seed));
    const index = fitting?.index ?? (groups.length < MAX_ROLES ? undefined : nearest[0].index);
    if (index === undefined) groups.push(seed);
    else groups[index] = unite(groups[index], seed);
  }
  return { leaves: groups.slice(0, MAX_LEAVES), minor: groups.slice(MAX_LEAVES) };
}

/**
 * Builds the dendrogram and marks where it is cut: two nodes are one role if each is, their centroids are within
 * `threshold`, and they seldom share a frame. With `highs`, nodes merge by average linkage on the LP's levels;
 * without, greedily by distance.
 */
export function buildHierarchy(leaves: Group[], evidence: Evidence, threshold: number, highs?: Highs): Node {
  const distances = leaves.map((a) => leaves.map((b) => distance(a, b)));
  const apart = (a: number, b: number): boolean => evidence.apart(leaves[a], leaves[b]);
  const levels = highs && leaves.length > 2 ? solveMergeLevels(highs, distances, apart)?.levels : undefined;

  const open = leaves.map((leaf, index) => ({
    node: { ...leaf, distance: 0, united: true } as Node,
    members: [index],
  }));
  while (open.length > 1) {
    let best = { a: 0, b: 0, cost: Infinity, gap: 0, united: false };
    for (let b = 1; b < open.length; b++) {
      for (let a = 0; a < b; a++) {
        const [left, right] = [open[a], open[b]];
        const gap = distance(left.node, right.node);
        const united =
          left.node.united && right.node.united && gap < threshold && !evidence.apart(left.node, right.node);
        const between = levels && left.members.flatMap((i) => right.members.map((j) => levels[i][j]));
        // Many pairs share a level, and distance settles those.
        const cost = between
          ? between.reduce((sum, level) => sum + level) / between.length + gap / 1000
          : gap + (united ? 0 : 2);
        if (cost < best.cost) best = { a, b, cost, gap, united };
      }
    }
    const [left, right] = [open[best.a], open.splice(best.b, 1)[0]];
    const children: [Node, Node] = [left.node, right.node];
    const node = { ...unite(...children), children, distance: best.gap, united: best.united };
    open[best.a] = { node, members: [...left.members, ...right.members] };
  }
  return open[0].node;
}

/** The nodes just under the cut. */
export const rolesOf = (node: Node): Node[] =>
  node.united || !node.children ? [node] : node.children.flatMap(rolesOf);
