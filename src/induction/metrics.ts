/** An argument with its true role and the cluster that it was given. One without a cluster counts as wrong. */
export interface ScoredArgument {
  verb: string;
  role: string;
  cluster?: string | number;
  /** How many arguments it stands for; 1 by default. */
  count?: number;
}

/** Percentages. F1 is the harmonic mean of the two before it, and so is V1. */
export interface ClusterScores {
  purity: number;
  collocation: number;
  f1: number;
  homogeneity: number;
  completeness: number;
  v1: number;
}

type Table = Map<unknown, Map<unknown, number>>;

const sum = (numbers: Iterable<number>): number => [...numbers].reduce((total, number) => total + number, 0);
const harmonic = (a: number, b: number): number => (a + b > 0 ? (2 * a * b) / (a + b) : 0);

/** Entropy times the number of items. */
function information(counts: number[]): number {
  const total = sum(counts);
  return -sum(counts.map((count) => count * Math.log(count / total)));
}

function add(table: Table, row: unknown, column: unknown, count: number): void {
  const cells = table.get(row) ?? new Map<unknown, number>();
  table.set(row, cells.set(column, (cells.get(column) ?? 0) + count));
}

/** How many items are in their row's largest cell, and how many items' worth of the columns' entropy the rows explain. */
function agreement(table: Table, transposed: Table): [majority: number, explained: number] {
  const rows = [...table.values()].map((cells) => [...cells.values()]);
  const columns = [...transposed.values()].map((cells) => sum(cells.values()));
  const total = information(columns);
  const explained = total > 0 ? 1 - sum(rows.map(information)) / total : 1;
  return [sum(rows.map((row) => row.reduce((a, b) => Math.max(a, b)))), explained * sum(columns)];
}

/**
 * Scores clusters verb by verb (section 4.2), and averages with verbs weighted by their arguments, and evenly.
 * @example
 * scoreClusters([{ verb: "buy", role: "ARG0", cluster: 0 }, { verb: "buy", role: "ARG1", cluster: 1 }]).weighted.f1; // 100
 */
export function scoreClusters(items: Iterable<ScoredArgument>): { weighted: ClusterScores; unweighted: ClusterScores } {
  const verbs = new Map<string, { size: number; byCluster: Table; byRole: Table }>();
  for (const { verb, role, cluster, count = 1 } of items) {
    const entry = verbs.get(verb) ?? { size: 0, byCluster: new Map(), byRole: new Map() };
    verbs.set(verb, entry);
    entry.size += count;
    if (cluster === undefined) continue;
    add(entry.byCluster, cluster, role, count);
    add(entry.byRole, role, cluster, count);
  }
  const scored = [...verbs.values()].map(({ size, byCluster, byRole }) => ({
    size,
    measures: [...agreement(byCluster, byRole), ...agreement(byRole, byCluster)].map((value) => value / size),
  }));
  const average = (weightOf: (size: number) => number): ClusterScores => {
    const total = sum(scored.map(({ size }) => weightOf(size))) || 1;
    const [purity, homogeneity, collocation, completeness] = [0, 1, 2, 3].map(
      (index) => (100 * sum(scored.map(({ size, measures }) => measures[index] * weightOf(size)))) / total,
    );
    const [f1, v1] = [harmonic(purity, collocation), harmonic(homogeneity, completeness)];
    return { purity, collocation, f1, homogeneity, completeness, v1 };
  };
  return { weighted: average((size) => size), unweighted: average(() => 1) };
}
