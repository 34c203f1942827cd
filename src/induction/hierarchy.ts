import type { Highs } from "highs";
import { type Group, type Metric, unite } from "./groups.ts";
import { CUT_LEVEL, solveMergeLevels } from "./merge-levels.ts";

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
 * Bounds the LP. The largest of `seeds`, which come first, become its leaves; each smaller one joins the nearest group
 * within the threshold, or else stays outside the hierarchy as a minor role.
 */
export function premerge(seeds: Group[], metric: Metric, threshold: number): { leaves: Group[]; minor: Group[] } {
  const groups = seeds.slice(0, MAX_LEAVES);
  for (const seed of seeds.slice(MAX_LEAVES)) {
    const nearest = groups
      .map((group, index) => ({ index, distance: metric.distance(group, seed) }))
      .sort((a, b) => a.distance - b.distance);
    const fitting = nearest.find((other) => other.distance < threshold && !metric.apart(groups[other.index], seed));
    const index = fitting?.index ?? (groups.length < MAX_ROLES ? undefined : nearest[0].index);
    if (index === undefined) groups.push(seed);
    else groups[index] = unite(groups[index], seed);
  }
  return { leaves: groups.slice(0, MAX_LEAVES), minor: groups.slice(MAX_LEAVES) };
}

function mergeLevels(leaves: Group[], metric: Metric, threshold: number, highs: Highs): number[][] | undefined {
  // From 0 to 2, and 1 at the threshold: the LP has few levels, and should spend them near the cut.
  const squash = (distance: number): number => (threshold > 0 ? (2 * distance) / (distance + threshold) : 2);
  const distances = leaves.map((a) => leaves.map((b) => (a === b ? 0 : squash(metric.distance(a, b)))));
  return solveMergeLevels(highs, distances, (a, b) => metric.apart(leaves[a], leaves[b]), 1)?.levels;
}

/**
 * Builds the dendrogram and marks where it is cut. Two nodes are one role if each is, they seldom share a frame, and
 * they are near: with `highs`, if the mean of the LP's levels between them is under `CUT_LEVEL`; without, if their
 * distance is under `threshold`.
 */
export function buildHierarchy(leaves: Group[], metric: Metric, threshold: number, highs?: Highs): Node {
  const levels = highs && leaves.length > 2 ? mergeLevels(leaves, metric, threshold, highs) : undefined;
  const open = leaves.map((leaf, index) => ({
    node: { ...leaf, distance: 0, united: true } as Node,
    members: [index],
  }));
  while (open.length > 1) {
    let best = { a: 0, b: 0, cost: Infinity, gap: 0, united: false };
    for (let b = 1; b < open.length; b++) {
      for (let a = 0; a < b; a++) {
        const [left, right] = [open[a], open[b]];
        const gap = metric.distance(left.node, right.node);
        let [height, near] = [gap, gap < threshold];
        if (levels) {
          let level = 0;
          for (const i of left.members)
            for (const j of right.members) level += levels[i][j] * leaves[i].count * leaves[j].count;
          level /= left.node.count * right.node.count;
          // Many pairs share a level, and distance settles those.
          [height, near] = [level + gap / 1000, level < CUT_LEVEL];
        }
        const united = near && left.node.united && right.node.united && !metric.apart(left.node, right.node);
        const cost = height + (united ? 0 : 10);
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
