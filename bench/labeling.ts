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

const median = (values: readonly number[]): number => percentile(values, 0.5);
const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const milliseconds = (ms: number): string => `${ms < 20 ? ms.toFixed(2) : formatCount(ms)} ms`;

function jobOf({ workload: { sentences, warmUp, documents }, cpuTime }: Settings): Job {
  return { cpuTime, first: "He bought tons of roses yesterday.", warmUp, sentences, documents };
}

/** The contenders take turns, so that a change in the machine's load falls on all of them. */
export function compare(settings: Settings, contenders: { us: Contender; peer?: Contender; onnx?: Contender }): string {
  const runs: Record<keyof typeof contenders, Times[]> = { us: [], peer: [], onnx: [] };
  for (let round = 1; round <= settings.rounds; round++) {
    console.error(`Round ${round} of ${settings.rounds}`);
    for (const key of ["us", "peer", "onnx"] as const) {
      const times = contenders[key]?.(jobOf(settings));
      if (times) runs[key].push(times);
    }
  }
  const measures: [name: string, value: (times: Times) => number, format: (value: number) => string][] = [
    ["A sentence of 15 to 25 words, p50", (times) => median(times.sentenceMs), milliseconds],
    ["The same, p99", (times) => percentile(times.sentenceMs, 0.99), milliseconds],
    ["Documents, words/s", (times) => (1000 * settings.workload.words) / times.batchMs, formatCount],
    ["From import to the first answer", (times) => times.firstAnswerMs + (times.importMs ?? 0), milliseconds],
  ];
  if (contenders.peer)
    measures.push(["The same, without spaCy's import", (times) => times.firstAnswerMs, milliseconds]);

  const rows = measures.map(([name, value, format]) => {
    const [us, peer, onnx] = [runs.us, runs.peer, runs.onnx].map((times) => median(times.map(value)));
    const beside = contenders.peer ? [format(peer), (us / peer).toFixed(2)] : [];
    return [name, format(us), ...beside, ...(contenders.onnx ? [format(onnx)] : [])];
  });
  const beside = contenders.peer ? [runs.peer[0].name, "Ratio"] : [];
  return table(["Measure", runs.us[0].name, ...beside, ...(contenders.onnx ? [runs.onnx[0].name] : [])], rows);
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
