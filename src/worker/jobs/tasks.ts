import type { Warning } from "../../base/types.ts";
import type { CorpusSettings, Stage, UploadFormat } from "../../client/types.ts";
import type { Shard } from "../../induction/index.ts";
import type { FileRange } from "../corpora/files.ts";
import type { PassageRun } from "../corpora/markup.ts";
import type { StepParser } from "./parsing.ts";

/** What a step is to do. Each names its inputs, and writes only files that are named after its own place in the job. */
export type Task =
  /** Parses one shard of the upload, or a run of the passages of a document of markup, and sums up its verbs. */
  | ({ kind: "analyse"; shard: FileRange; passages?: PassageRun } & Omit<Shard, "format" | "text">)
  /** Merges the summaries of one part of the verbs, from a group of files. */
  | { kind: "merge"; sources: FileRange[]; part: number; parts: number }
  /** Merges the summaries of all verbs together, from a group of files. */
  | { kind: "pool"; sources: string[] }
  | { kind: "cluster"; summaries: FileRange; pooled: string }
  /** Writes the lines of clusters.jsonl for a run of shards. */
  | { kind: "assign"; shards: { file: string; firstSentence: number }[] }
  /** Lays out the next round from the outputs of the last. */
  | { kind: "plan" }
  | { kind: "report"; result: JobResult };

export type TaskOf<Kind> = Extract<Task, { kind: Kind }>;

/** A file of verb summaries, all of one `part` of the `parts` that verbs are hashed into. */
export interface SummaryFile {
  name: string;
  part: number;
  parts: number;
  /** The file is ordered by finer parts. These are the offsets of each, and of the end. */
  offsets: number[];
}

export interface Output {
  summaries?: SummaryFile;
  /** Runs of `summaries` that are a step's work to cluster. */
  batches?: FileRange[];
  pooled?: string;
  arguments?: string;
  sentences?: number;
  words?: number;
  foreign?: StepParser["foreign"];
  verbs?: number;
  assignments?: number;
  clusterBytes?: number;
}

export interface JobResult {
  sentences: number;
  words: number;
  verbs: number;
  assignments: number;
  clusterParts: number;
  clusterBytes: number;
  warnings?: Warning[];
}

/** A step's place in its job. It is all that a queue message says. */
export interface StepKey {
  corpus: string;
  round: number;
  number: number;
}

export interface Step extends StepKey {
  stage: Stage;
  task: Task;
  attempts: number;
  /** Of the corpus. */
  name: string;
  format: UploadFormat;
  settings: CorpusSettings;
  version: number;
}

/** Steps that can run side by side. */
export interface Round {
  stage: Stage;
  tasks: Task[];
}
