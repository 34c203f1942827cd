import { formatCount } from "../src/runtime/node/progress.ts";
import { splitWords } from "../src/text/split.ts";
import type { Contender, Job, Profile, Times } from "./contenders.ts";
import { percentile, table } from "./report.ts";
import type { Workload } from "./workload.ts";

export interface Settings {
  workload: Workload;
  rounds: number;
  cpuTime: boolean;
}

const SCALING_CHARACTERS = 25_000;
const SAMPLE_STEP = 5;

const median = (values: readonly number[]): number => percentile(values, 0.5);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const milliseconds = (ms: number): string => `${ms < 20 ? ms.toFixed(2) : formatCount(ms)} ms`;

export function jobOf({ workload: { sentences, warmUp, documents }, cpuTime }: Settings): Job {
  return { cpuTime, first: "He bought tons of roses yesterday.", warmUp, sentences, documents, passes: 1 };
}

type Measure = [name: string, value: (times: Times, words: number) => number, format: (value: number) => string];

const MEASURES: Measure[] = [
  ["A sentence of 15 to 25 words, p50", (times) => median(times.sentenceMs), milliseconds],
  ["The same, p99", (times) => percentile(times.sentenceMs, 0.99), milliseconds],
  ["Documents, words/s", (times, words) => (1000 * words) / times.passMs[0], formatCount],
  ["From import to the first answer", (times) => times.firstAnswerMs, milliseconds],
];

/** V8 is still compiling during the first two passes, on the same core. */
const PASSES = 3;
const SETTLED: Measure[] = [
  ["The documents a third time, words/s", (times, words) => (1000 * words) / times.passMs[PASSES - 1], formatCount],
  ["The sentences again after that, p99", (times) => percentile(times.settledMs ?? [], 0.99), milliseconds],
];

/**
 * The contenders take turns, so that a change in the machine's load falls on all of them. Each of our figures has its
 * ratio to the peer's beside it, and the peer's first answer leaves out its import.
 */
export function compare(settings: Settings, ours: readonly Contender[], peer?: Contender): string {
  const contenders = peer ? [...ours, peer] : ours;
  const runs = contenders.map((): Times[] => []);
  for (let round = 1; round <= settings.rounds; round++) {
    console.error(`Round ${round} of ${settings.rounds}`);
    for (const [i, contender] of contenders.entries()) runs[i].push(contender({ ...jobOf(settings), passes: PASSES }));
  }
  const rows = [...MEASURES, ...SETTLED].map(([name, value, format]) => {
    const values = runs.map((own) => median(own.map((times) => value(times, settings.workload.words))));
    const ratio = (i: number): string =>
      peer && i < ours.length ? ` (${(values[i] / values[ours.length]).toFixed(2)})` : "";
    return [name, ...values.map((own, i) => format(own) + ratio(i))];
  });
  return table(["Measure", ...runs.map(([{ name }]) => name)], rows);
}

/** A model on a pretrained encoder is too slow for rounds, so it runs once, on every fifth text. */
export function once({ workload, cpuTime }: Settings, us: Contender<Profile>): string {
  const some = (texts: string[]): string[] => texts.filter((_, i) => i % SAMPLE_STEP === 0);
  const documents = some(workload.documents);
  const words = documents.reduce((sum, text) => sum + splitWords(text).length, 0);
  const sample = { words, documents, sentences: some(workload.sentences), warmUp: some(workload.warmUp) };
  const times = us(jobOf({ workload: sample, rounds: 1, cpuTime }));
  const rows = MEASURES.map(([name, value, format]) => [name, format(value(times, words))]);
  return table(["Measure", times.name], [...rows, ["Most memory", `${formatCount(times.peakBytes / 1e6)} MB`]]);
}

/** A run of its own, since reading the clock at every stage takes time. */
export function profile(settings: Settings, us: Contender<Profile>): string {
  const { stageMs, predicates, solved } = us({ ...jobOf(settings), stages: true });
  const total = Object.values(stageMs).reduce((sum, ms) => sum + ms, 0);
  const rows = Object.entries(stageMs).map(([stage, ms]) => [stage, percent(ms / total)]);
  const share = percent(predicates > 0 ? solved / predicates : 0);
  const solver = `${formatCount(solved)} of ${formatCount(predicates)} predicates (${share}) reached HiGHS.`;
  return `${table(["Stage", "Share of the time"], rows)}\n${solver}\n`;
}

/** Times one text, and the same text ten times over, each as a single request. */
export function scaling(settings: Settings, us: Contender): string {
  const short = settings.workload.documents.join("\n\n").slice(0, SCALING_CHARACTERS);
  const texts = [short, Array(10).fill(short).join("\n\n")];
  const sentences = Array.from({ length: settings.rounds }, () => texts).flat();
  const { sentenceMs } = us({ ...jobOf(settings), warmUp: [short, short, short], sentences, documents: [] });
  const times = texts.map((_, which) => median(sentenceMs.filter((_, i) => i % 2 === which)));
  const rows = texts.map((text, i) => [
    formatCount(splitWords(text).length),
    milliseconds(times[i]),
    (times[i] / times[0]).toFixed(1),
  ]);
  return table(["Words in one request", "Time", "Ratio"], rows);
}
