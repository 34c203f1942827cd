import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { SrlError } from "../src/base/errors.ts";

/** What a fresh process does, in this order. */
export interface Job {
  cpuTime: boolean;
  first: string;
  warmUp: string[];
  sentences: string[];
  documents: string[];
  /** How often the documents are labeled. */
  passes: number;
  /** Ours only: time each stage of the documents. */
  stages?: boolean;
}

export interface Times {
  name: string;
  /** Ours counts the import; the peer's does not. */
  firstAnswerMs: number;
  sentenceMs: number[];
  /** Of each pass over the documents. */
  passMs: number[];
  /** Of the sentences again, after several passes. */
  settledMs?: number[];
}

export interface Profile extends Times {
  stageMs: Record<string, number>;
  predicates: number;
  solved: number;
  peakBytes: number;
}

export type Contender<T extends Times = Times> = (job: Job) => T;

const ONE_THREAD = { OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", MKL_NUM_THREADS: "1", BLIS_NUM_THREADS: "1" };

/** Holds a process to one core, its compiler and collector threads included. Empty where Linux's taskset is missing. */
export const PIN: readonly string[] = (() => {
  const status = existsSync("/proc/self/status") ? readFileSync("/proc/self/status", "utf8") : "";
  const core = /^Cpus_allowed_list:.*?(\d+)$/m.exec(status)?.[1];
  return core && spawnSync("taskset", ["-c", core, "true"]).status === 0 ? ["taskset", "-c", core] : [];
})();

function run<T>(interpreter: string, script: string, job: object): T {
  const [program, ...args] = [...PIN, interpreter, fileURLToPath(new URL(script, import.meta.url))];
  const { status, stdout, error } = spawnSync(program, args, {
    input: JSON.stringify(job),
    env: { ...process.env, ...ONE_THREAD, PYTHONUTF8: "1" },
    stdio: ["pipe", "pipe", "inherit"],
    maxBuffer: 2 ** 28,
  });
  if (status === 0) return JSON.parse(stdout.toString());
  throw new SrlError("bench_failed", `${interpreter} could not run bench/${script}`, { cause: error });
}

export const ours =
  (options: { model?: string; onnx?: boolean }): Contender<Profile> =>
  (job) =>
    run(process.execPath, "labeler.mjs", { ...job, ...options });

export const peer =
  (python: string): Contender =>
  (job) =>
    run(python, "peer.py", job);
