import type { Warning } from "../base/types.ts";
import type { InductionSettings } from "../induction/index.ts";

export type { VerbRoles } from "../induction/index.ts";

export const UPLOAD_FORMATS = ["text", "lines", "markdown", "html", "jsonl", "conllu", "conll09"] as const;
export type UploadFormat = (typeof UPLOAD_FORMATS)[number];
export type CorpusStatus = "queued" | "running" | "done" | "failed";
export type Stage = "analyse" | "merge" | "cluster" | "assign" | "report";

export interface Progress {
  stage: Stage;
  /** Steps of this stage. */
  done: number;
  total: number;
  /** Of the whole job, from 0 to 1: an estimate that never goes back. */
  fraction: number;
}

export interface CorpusError {
  code: string;
  detail: string;
  /** Of the uploaded file, from 1, where one is at fault. */
  line?: number;
}

/** How roles are induced. Each is the flag of `srl induce` with that name, and has its default. */
export type CorpusSettings = InductionSettings;

export interface Corpus {
  id: string;
  name: string;
  format: UploadFormat;
  /** Those that were given. */
  settings: CorpusSettings;
  /** Whether the upload is stored, so that the corpus can be run again. */
  kept: boolean;
  status: CorpusStatus;
  progress: Progress;
  /** Present when the status is `failed`. A job that was cancelled has the code `cancelled`. */
  error?: CorpusError;
  /** The file's size, unpacked. */
  bytes: number;
  /** Present, like `words` and `verbs`, when the status is `done`. */
  sentences?: number;
  words?: number;
  verbs?: number;
  /** Of a corpus that is done, where there are any: `not_english` if most of its words were parsed as English and are not. */
  warnings?: Warning[];
  /** ISO 8601. */
  createdAt: string;
}

export interface PageOptions {
  /** The last page's `next`. */
  cursor?: string;
  limit?: number;
}
