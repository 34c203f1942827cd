import { formatCount } from "../../../src/runtime/node/progress.ts";
import { addCounts, type Counts, f1, randomisationTest, sumCounts } from "../counts.ts";
import type { Audit } from "./audit.ts";
import { type Additions, ARGUMENT_TASKS, type CoTrainedSystem } from "./systems.ts";

/** One method's counts on one test set, a sentence at a time. */
export interface Result {
  name: string;
  against?: string;
  /** The same method without co-training. */
  without?: string;
  seen: Counts[];
  unseen: Counts[];
}

const SIGNIFICANCE = 0.05;

const percent = (share: number): string => (100 * (share || 0)).toFixed(1);
const row = (cells: string[]): string => `| ${cells.join(" | ")} |\n`;
const table = (header: string[], rows: string[]): string =>
  `${row(header)}${"|---".repeat(header.length)}|\n${rows.join("")}`;
const subsets = ({ seen, unseen }: Result): Counts[][] => [seen.map((c, i) => addCounts(c, unseen[i])), seen, unseen];

/** The columns of the paper's Table 4, then those of its Table 3. A star marks a significant difference in F1. */
export function formatResults(title: string, results: Result[], seed: number): string {
  const rows = results.map((result) => {
    const reference = results.find(({ name }) => name === result.against);
    const cells = subsets(result).flatMap((counts, i) => {
      const total = sumCounts(counts);
      const differs = reference && randomisationTest(counts, subsets(reference)[i], seed) < SIGNIFICANCE;
      return [
        percent(total.right / total.found),
        percent(total.right / total.gold),
        percent(f1(total)) + (differs ? "\\*" : ""),
      ];
    });
    return row([result.name, ...cells]);
  });
  const [, seen, unseen] = subsets(results[0]).map((counts) => formatCount(sumCounts(counts).gold));
  const header = ["Method", "P", "R", "F1", "Seen P", "R", "F1", "Unseen P", "R", "F1"];
  const heading = `${title}: ${seen} senses and arguments of seen predicates, ${unseen} of unseen ones\n\n`;
  return heading + table(header, rows);
}

/** What co-training alone changes in F1, and the p-value of that. */
export function formatGains(results: Result[], seed: number): string {
  const rows = results.flatMap((result) => {
    const reference = results.find(({ name }) => name === result.without);
    if (!reference) return [];
    const cells = subsets(result).flatMap((counts, i) => {
      const before = subsets(reference)[i];
      const gain = f1(sumCounts(counts)) - f1(sumCounts(before));
      return [(gain > 0 ? "+" : "") + (100 * gain).toFixed(2), randomisationTest(counts, before, seed).toFixed(3)];
    });
    return [row([`${result.name} over ${reference.name}`, ...cells])];
  });
  return table(["Gain of", "All", "p", "Seen", "p", "Unseen", "p"], rows);
}

const countNew = (added: Additions["added"]): string => formatCount(added.filter(({ isNew }) => isNew).length);

export function describeAdditions(additions: CoTrainedSystem["additions"]): string {
  const parts = ARGUMENT_TASKS.map((task) => {
    const { added, offered } = additions[task];
    const share = `${formatCount(added.length)} of ${formatCount(offered)}`;
    return `${share} instances for ${task} (${countNew(added)} with a new label)`;
  });
  return `added ${parts.join(" and ")}`;
}

/** One method's selection for one task, as it bears on one test set. */
export interface Selection extends Audit {
  name: string;
  /** What it added from the unlabeled text for the lemmas that are unseen in that set. */
  forUnseen: Additions["added"];
}

export function formatSelections(selections: Selection[]): string {
  const rows = selections.map(({ name, forUnseen, selected, right, changed, mended, broken }) =>
    row([
      name,
      formatCount(forUnseen.length),
      countNew(forUnseen),
      ...[selected, right, changed, mended, broken].map(formatCount),
    ]),
  );
  const fromText = ["Added for its unseen lemmas", "New label"];
  return table(["Selection of", ...fromText, "Selected in it", "Right", "New label", "Mended", "Broken"], rows);
}
