// Lines 6 to 22 of Algorithm 1 of Do, Bethard and Moens (2016), apart from any one task.

export const SELECTIONS = ["disagreement", "agreement"] as const;

export interface CoTrainingOptions {
  /** `disagreement` is the paper's: one view is confident and the other uncertain. `agreement` is the classical one. */
  selection: (typeof SELECTIONS)[number];
  /** A view is confident above t1, and uncertain between t3 and t2. */
  thresholds: [t1: number, t2: number, t3: number];
  /** k, the most that one iteration adds, as a share of the original labeled instances. */
  cap: number;
}

export const PAPER_OPTIONS: CoTrainingOptions = { selection: "disagreement", thresholds: [0.8, 0.5, 0.3], cap: 0.5 };

/** A score for each class. */
export type Scores = ArrayLike<number>;

export interface Labeled<T> {
  instance: T;
  label: number;
}

/** Takes a selected instance, and returns those that may now join the labeled ones. */
export type Balance<T> = (selected: Labeled<T>) => Labeled<T>[];

/** Line 14. Where several classes pass, the one with the most confident view wins. */
export function selectClass(a: Scores, b: Scores, { selection, thresholds }: CoTrainingOptions): number | undefined {
  const [t1, t2, t3] = thresholds;
  let best: number | undefined;
  let bestScore = t1;
  for (let label = 0; label < a.length; label++) {
    const high = Math.max(a[label], b[label]);
    const low = Math.min(a[label], b[label]);
    if (high <= bestScore || !(selection === "agreement" ? low > t1 : t3 < low && low < t2)) continue;
    best = label;
    bestScore = high;
  }
  return best;
}

/** For identification: an instance of one of the two classes waits until one of the other comes. */
export function equalBalance<T>(): Balance<T> {
  const waiting: Labeled<T>[] = [];
  return (selected) => {
    if (waiting.length > 0 && waiting[0].label !== selected.label) return [waiting.pop() as Labeled<T>, selected];
    waiting.push(selected);
    return [];
  };
}

const MAX_GROWTH = 2;

/** For classification: the ratio of a main role to the rest may at most double. `counts` are the labeled data's. */
export function ratioBalance<T>(counts: readonly number[], mainRoles: readonly number[]): Balance<T> {
  const current = [...counts];
  let total = counts.reduce((sum, count) => sum + count, 0);
  const limits = counts.map((count) => (MAX_GROWTH * count) / (total - count));
  return (selected) => {
    const { label } = selected;
    if (mainRoles.includes(label) && (current[label] + 1) / (total - current[label]) > limits[label]) return [];
    current[label]++;
    total++;
    return [selected];
  };
}

export interface CoTrainingTask<T> {
  labeledCount: number;
  unlabeled: Iterable<T>;
  balance: Balance<T>;
  /** Trains both views on the labeled instances and those added so far, and returns what scores an instance by each. */
  trainViews(added: readonly Labeled<T>[]): Promise<(instance: T) => [Scores, Scores]>;
}

/** The unlabeled instances that co-training adds to the labeled ones. */
export async function coTrain<T>(task: CoTrainingTask<T>, options: CoTrainingOptions): Promise<Labeled<T>[]> {
  const k = Math.max(1, Math.floor(options.cap * task.labeledCount));
  const remaining = task.unlabeled[Symbol.iterator]();
  const added: Labeled<T>[] = [];
  let next = remaining.next();
  // An iteration ends early only by adding k, so the paper's test that the last one added something always holds.
  while (!next.done) {
    const score = await task.trainViews(added);
    const limit = added.length + k;
    for (; !next.done && added.length < limit; next = remaining.next()) {
      const label = selectClass(...score(next.value), options);
      if (label !== undefined) added.push(...task.balance({ instance: next.value, label }));
    }
  }
  return added;
}
