// The before and after that every way of adapting a model ends with.
import { SrlError } from "../../../src/base/errors.ts";
import { MAX_SENTENCE_WORDS } from "../../../src/base/limits.ts";
import type { CorpusFrame, CorpusSentence } from "../../../src/base/types.ts";
import { formatCount } from "../../../src/runtime/node/progress.ts";
import { createLabeler } from "../../../src/runtime/node.ts";
import { type Counts, f1, randomisationTest, sumCounts } from "../counts.ts";
import { writeAtomically } from "../files.ts";
import type { TestSet } from "./test-sets.ts";

/** F1 in percent, rounded as it is printed, so that the verdict follows from the table. */
export interface Change {
  before: number;
  after: number;
}

export interface Comparison {
  name: string;
  general?: boolean;
  /** How many arguments the set has. */
  size: number;
  arguments: Change;
  senses: Change;
  /** The chance of so large a change in the arguments' F1 between two models that are equally good. */
  p: number;
}

/** The F1 that general text may lose, for a gain on the user's own. */
export const GENERAL_ALLOWANCE = 0.5;
/** On a few sentences one answer moves the figures by points, so a loss of this many answers is put down to chance. */
const FEW_ARGUMENTS = 150;
const CHANCE_ANSWERS = 2.5;
const SENTENCES_PER_CALL = 200;

type Found = Pick<CorpusFrame, "sense" | "arguments">;

/** An argument is matched by its span where the gold has one, and else by its head. */
function countArguments(gold: CorpusFrame, found: Found): Counts {
  const [expected, given] = [gold, found].map((frame) => frame.arguments.filter(({ role }) => role !== "C-V"));
  const right = given.filter((x) =>
    expected.some(
      ({ role, span, head }) => role === x.role && (span ? String(span) === String(x.span) : head === x.head),
    ),
  );
  return { gold: expected.length, found: given.length, right: right.length };
}

const countSense = ({ sense }: CorpusFrame, found: Found): Counts =>
  sense === "" ? sumCounts([]) : { gold: 1, found: 1, right: Number(sense === found.sense) };

/** A count for each sentence. */
type Tally = Record<"arguments" | "senses", Counts[]>;

/** The words and predicates are given, so a frame that the gold leaves out is neither asked for nor scored. */
async function tally(model: Uint8Array, sets: readonly CorpusSentence[][], encoder?: string): Promise<Tally[]> {
  const labeler = await createLabeler({ model, encoder });
  const tallies: Tally[] = [];
  for (const sentences of sets) {
    const counts: Tally = { arguments: [], senses: [] };
    for (let start = 0; start < sentences.length; start += SENTENCES_PER_CALL) {
      const batch = sentences.slice(start, start + SENTENCES_PER_CALL);
      const result = await labeler.label({
        sentences: batch.map(({ tokens, frames = [] }) => ({
          tokens: tokens.map(({ text }) => text),
          predicates: [...new Set(frames.map(({ predicate }) => predicate))],
        })),
      });
      for (const [i, { frames = [] }] of batch.entries()) {
        const answers = new Map<number, Found>(result.sentences[i].frames.map((frame) => [frame.predicate, frame]));
        const sum = (count: typeof countSense): Counts =>
          sumCounts(frames.map((gold) => count(gold, answers.get(gold.predicate) ?? { sense: "", arguments: [] })));
        counts.arguments.push(sum(countArguments));
        counts.senses.push(sum(countSense));
      }
    }
    tallies.push(counts);
  }
  labeler.dispose();
  return tallies;
}

const tenths = (value: number): number => Math.round(10 * value) / 10;
const gainOf = ({ before, after }: Change): number => tenths(after - before);

/** Scores two packs on each set that has a frame to score. */
export async function comparePacks(
  before: Uint8Array,
  after: Uint8Array,
  sets: readonly TestSet[],
  { encoder }: { encoder?: string } = {},
): Promise<Comparison[]> {
  const scored = sets.map(({ sentences }) =>
    sentences.filter(({ tokens, frames }) => frames?.length && tokens.length <= MAX_SENTENCE_WORDS),
  );
  const [old, fresh] = [await tally(before, scored, encoder), await tally(after, scored, encoder)];
  return sets.flatMap(({ name, general }, i) => {
    if (scored[i].length === 0) return [];
    const change = (measure: keyof Tally): Change => ({
      before: tenths(100 * f1(sumCounts(old[i][measure]))),
      after: tenths(100 * f1(sumCounts(fresh[i][measure]))),
    });
    const size = sumCounts(old[i].arguments).gold;
    const p = randomisationTest(old[i].arguments, fresh[i].arguments, 1);
    return [{ name, general, size, arguments: change("arguments"), senses: change("senses"), p }];
  });
}

/**
 * What makes the new model worse, in words; nothing if it is not. Any loss of arguments counts, but for a small one on
 * general text that buys a gain on the user's own. Senses, which are fewer and so noisier, may always lose that little.
 */
export function losses(comparisons: readonly Comparison[]): string[] {
  const hasGain = comparisons.some((set) => !set.general && Math.max(gainOf(set.arguments), gainOf(set.senses)) > 0);
  return comparisons.flatMap((set) =>
    (["arguments", "senses"] as const).flatMap((measure) => {
      const allowed = measure === "senses" || (set.general && hasGain) ? GENERAL_ALLOWANCE : 0;
      const loss = -gainOf(set[measure]);
      const isChance = set.size < FEW_ARGUMENTS && (loss / 100) * set.size <= CHANCE_ANSWERS;
      return loss > allowed && !isChance ? [`${loss.toFixed(1)} F1 on the ${measure} of ${set.name}`] : [];
    }),
  );
}

export function formatComparisons(comparisons: readonly Comparison[]): string {
  if (comparisons.length === 0) return "There are no labeled sentences to test on, so the new model is not measured.\n";
  const cells = (change: Change): string[] => [
    change.before.toFixed(1),
    change.after.toFixed(1),
    `${gainOf(change) > 0 ? "+" : ""}${gainOf(change).toFixed(1)}`,
  ];
  const rows = [
    ["Tested on", "Arguments", "F1 before", "after", "change", "p", "Senses before", "after", "change"],
    ...comparisons.map((set) => [
      set.name,
      formatCount(set.size),
      ...cells(set.arguments),
      set.p < 0.001 ? "<0.001" : set.p.toFixed(3),
      ...cells(set.senses),
    ]),
  ];
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  const pad = (cell: string, column: number): string => cell[column ? "padStart" : "padEnd"](widths[column]);
  return rows.map((row) => `${row.map(pad).join("  ")}\n`).join("");
}

export interface Adaptation {
  before: Uint8Array;
  after: Uint8Array;
  sets: readonly TestSet[];
  out: string;
  force?: boolean;
}

/**
 * Prints the before and after, and writes the new pack to `out`. If it is worse and not forced, throws `model_worse`
 * instead: remove a run's steps only after this returns, so that the same command with `--force` is quick.
 */
export function conclude(
  comparisons: readonly Comparison[],
  after: Uint8Array,
  { out, force }: Pick<Adaptation, "out" | "force">,
): void {
  process.stdout.write(formatComparisons(comparisons));
  const lost = losses(comparisons);
  if (lost.length > 0) {
    const verdict = `This run made the model worse: it loses ${lost.join(", and ")}`;
    if (!force) throw new SrlError("model_worse", `${verdict}. ${out} was not written; --force writes it anyway`);
    process.stdout.write(`${verdict}.\n`);
  }
  writeAtomically(out, after);
  process.stdout.write(`Wrote ${out}\n`);
}

/** Compares the two packs on the sets, and concludes. */
export async function writeUnlessWorse(adaptation: Adaptation): Promise<Comparison[]> {
  const { before, after, sets } = adaptation;
  const comparisons = await comparePacks(before, after, sets);
  conclude(comparisons, after, adaptation);
  return comparisons;
}
