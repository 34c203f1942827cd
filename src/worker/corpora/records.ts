import type { D1Database } from "@cloudflare/workers-types";
import type { Corpus, CorpusStatus, Progress, Stage, UploadFormat } from "../../client/types.ts";
import type { JobResult } from "../jobs/tasks.ts";

/** A corpus as its tenant sees it, and where its results are. */
export interface CorpusRecord {
  corpus: Corpus;
  result?: JobResult;
}

interface Row {
  id: string;
  name: string;
  format: UploadFormat;
  status: CorpusStatus;
  bytes: number;
  result: string | null;
  error: string | null;
  settings: string;
  kept: number;
  created_at: number;
  progress: string;
}

/** The share of a job that lies before each stage. Merging plans its steps as it goes, so it counts only once over. */
const FRACTIONS: Record<Stage, [from: number, to: number]> = {
  analyse: [0, 0.6],
  merge: [0.6, 0.6],
  cluster: [0.65, 0.92],
  assign: [0.92, 0.97],
  report: [0.97, 0.97],
};

const SELECT = `
  SELECT id, name, format, status, bytes, result, error, settings, kept, created_at, CASE WHEN status != 'done' THEN (
    SELECT json_object('stage', stage, 'done', sum(state = 'done'), 'total', count(*)) FROM steps
    WHERE corpus = corpora.id AND stage = (
      SELECT stage FROM steps WHERE corpus = corpora.id AND state != 'done' ORDER BY round LIMIT 1
    )
  ) END AS progress
  FROM corpora WHERE tenant = ? AND status != 'uploading'`;

function progressOf(row: Row): Progress {
  if (row.status === "done") return { stage: "report", done: 1, total: 1, fraction: 1 };
  const { stage, done, total }: Progress = JSON.parse(row.progress);
  const [from, to] = FRACTIONS[stage];
  return { stage, done, total, fraction: Math.round(1000 * (from + ((to - from) * done) / total)) / 1000 };
}

function toRecord(row: Row): CorpusRecord {
  const { id, name, format, status, bytes } = row;
  const result: JobResult | undefined = row.result ? JSON.parse(row.result) : undefined;
  const corpus: Corpus = {
    id,
    name,
    format,
    settings: JSON.parse(row.settings),
    kept: row.kept === 1,
    status,
    progress: progressOf(row),
    ...(row.error && { error: JSON.parse(row.error) }),
    bytes,
    ...(result && { sentences: result.sentences, words: result.words, verbs: result.verbs }),
    ...(result?.warnings && { warnings: result.warnings }),
    createdAt: new Date(row.created_at).toISOString(),
  };
  return { corpus, result };
}

export async function findCorpus(db: D1Database, tenant: string, id: string): Promise<CorpusRecord | undefined> {
  const row = await db.prepare(`${SELECT} AND id = ?`).bind(tenant, id).first<Row>();
  return row ? toRecord(row) : undefined;
}

export async function listCorpora(db: D1Database, tenant: string, offset: number, limit: number): Promise<Corpus[]> {
  const { results } = await db
    .prepare(`${SELECT} ORDER BY created_at DESC, id LIMIT ? OFFSET ?`)
    .bind(tenant, limit, offset)
    .all<Row>();
  return results.map((row) => toRecord(row).corpus);
}
