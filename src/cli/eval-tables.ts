import type { Score } from "../evaluation/evaluate.ts";
import type { ClusterEvaluation } from "../induction/evaluate.ts";
import { formatCount } from "../runtime/node/progress.ts";

const CLUSTER_MEASURES = ["purity", "collocation", "f1", "homogeneity", "completeness", "v1"] as const;

const toTable = (rows: string[][], [first, other]: [number, number]): string =>
  rows.map(([name, ...cells]) => name.padEnd(first) + cells.map((cell) => cell.padStart(other)).join("")).join("\n");

export function labelsTable(scores: Record<string, Score>): string {
  const rows = Object.entries(scores).map(([measure, { p, r, f1, n }]) => [
    measure,
    ...[p, r, f1].map((value) => value.toFixed(2)),
    formatCount(n),
  ]);
  return toTable([["measure", "precision", "recall", "F1", "gold"], ...rows], [16, 11]);
}

export function clustersTable({ arguments: count, missing, roles, induced, baseline }: ClusterEvaluation): string {
  const sides = baseline ? [induced, baseline] : [induced];
  const rows = CLUSTER_MEASURES.map((measure) => [
    measure.replace(/^.1$/, (name) => name.toUpperCase()),
    ...sides.map(({ weighted }) => weighted[measure].toFixed(2)),
  ]);
  return `${toTable([["measure", "induced", ...(baseline ? ["baseline"] : [])], ...rows], [16, 11])}

${formatCount(count)} gold arguments, of which ${formatCount(missing)} have no cluster and count as wrong.
A frequent verb has ${roles.induced} induced role(s), and ${roles.gold} in the gold.`;
}
