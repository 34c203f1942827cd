import type { CorpusSettings, UploadFormat } from "../../client/types.ts";
import { formatCount } from "../../http/limits.ts";
import { HttpError } from "../../http/problem.ts";
import { type CorpusEnv, setting } from "../env.ts";
import { addPlan, addSteps } from "../jobs/ledger.ts";
import type { TaskOf } from "../jobs/tasks.ts";
import { CorpusFiles, STORAGE_VERSION, uploadFile } from "./files.ts";
import { removeCorpus } from "./removal.ts";
import { retried, retriedWrite } from "./retry.ts";

export interface NewCorpus {
  tenant: string;
  name: string;
  format: UploadFormat;
  settings: CorpusSettings;
  /** Whether the upload outlives the job. */
  keep: boolean;
}

/** Shards that are stored in one file. */
export interface Block {
  content: readonly Uint8Array[];
  /** A task for each shard, given the name of that file. */
  tasks(file: string): TaskOf<"analyse">[];
  /** The size of the upload so far, unpacked. */
  bytes: number;
  /** The work of its shards, as budgets count it. */
  units: number;
}

const overQuota = (quota: string): HttpError =>
  new HttpError(403, "quota_exceeded", `This would pass your quota of ${quota}. Delete a corpus first`);

/** Stores a corpus block by block and queues its job, or leaves nothing behind. */
export async function createCorpus(
  env: CorpusEnv,
  corpus: NewCorpus,
  blocks: AsyncIterable<Block>,
): Promise<{ id: string; shards: number }> {
  const id = crypto.randomUUID();
  await reserve(env, id, corpus);
  try {
    let shards = 0;
    for await (const block of blocks) shards += await store(env, id, corpus, block, shards);
    if (shards === 0)
      throw new HttpError(400, "corpus_empty", "The file is empty, or has no prose. Send it as the request's body");
    const enqueue = env.DB.prepare("UPDATE corpora SET status = 'queued' WHERE id = ? AND status = 'uploading'");
    await retried(() => env.DB.batch([...addPlan(env.DB, id, 0, "analyse"), enqueue.bind(id)]));
    return { id, shards };
  } catch (error) {
    await removeCorpus(env, id);
    throw error;
  }
}

/** Counts and inserts in one statement, so that uploads side by side cannot pass the quota together. */
async function reserve(env: CorpusEnv, id: string, { tenant, name, format, settings, keep }: NewCorpus): Promise<void> {
  const quota = setting(env, "QUOTA_CORPORA");
  const insert = env.DB.prepare(
    `INSERT OR REPLACE INTO corpora (id, version, tenant, name, format, status, created_at, touched_at, settings, kept)
     SELECT ?1, ?2, ?3, ?4, ?5, 'uploading', ?6, ?6, ?8, ?9
     WHERE (SELECT count(*) FROM corpora WHERE tenant = ?3 AND id != ?1) < ?7 RETURNING id`,
  ).bind(id, STORAGE_VERSION, tenant, name, format, Date.now(), quota, JSON.stringify(settings), Number(keep));
  if (!(await retried(() => insert.first()))) throw overQuota(`${formatCount(quota)} corpora`);
}

/** Returns the number of shards stored. */
async function store(env: CorpusEnv, id: string, corpus: NewCorpus, block: Block, first: number): Promise<number> {
  const { DB } = env;
  const file = uploadFile(first, corpus.keep);
  const tasks = block.tasks(file);
  const grow = DB.prepare(
    `UPDATE corpora SET bytes = ?2, touched_at = ?3 WHERE id = ?1 RETURNING ?2 + (
       SELECT total(bytes) FROM corpora WHERE tenant = ?4 AND id != ?1 AND (status != 'failed' OR kept)
     ) AS used`,
  ).bind(id, block.bytes, Date.now(), corpus.tenant);
  const steps = addSteps(DB, { corpus: id, round: 0, number: first }, { stage: "analyse", tasks });
  const [{ results }] = await retried(() => DB.batch<{ used: number }>([grow, ...steps]));
  if (results.length === 0) throw new HttpError(400, "body_incomplete", "The upload stood still for too long");
  const quota = setting(env, "QUOTA_BYTES");
  if (results[0].used > quota) throw overQuota(`${formatCount(quota)} bytes, unpacked`);
  await retriedWrite(() => new CorpusFiles(env.CORPORA, id).write(file, block.content));
  return tasks.length;
}
