import type { UploadFormat } from "../../client/types.ts";
import { shardLines } from "../../induction/index.ts";
import { bodyChunks, checkContentLength } from "../body.ts";
import { type CorpusEnv, setting } from "../env.ts";
import { addPlan, addSteps } from "../jobs/ledger.ts";
import type { Task } from "../jobs/tasks.ts";
import { formatCount, UPLOAD_LIMITS } from "../limits.ts";
import { log } from "../log.ts";
import { HttpError } from "../problem.ts";
import { CorpusFiles, STORAGE_VERSION } from "./files.ts";
import { uploadLines } from "./lines.ts";
import { removeCorpus } from "./removal.ts";
import { retried } from "./retry.ts";
import { unpack } from "./unpack.ts";

/** In characters, for about 15,000 words a step. */
const SHARD_SIZE: Record<UploadFormat, number> = { text: 80_000, conllu: 800_000, conll09: 800_000 };
/** Shards are stored several to a file, which keeps the largest upload within one request's calls to R2 and D1. */
const BLOCK_BYTES = 3 * 1024 * 1024;

export interface Upload {
  tenant: string;
  name: string;
  format: UploadFormat;
}

/** Streams a request's body into R2 and queues its job, or leaves nothing behind. Returns the corpus's id. */
export async function receive(request: Request, env: CorpusEnv, upload: Upload): Promise<string> {
  checkContentLength(request, UPLOAD_LIMITS.bodyBytes);
  const id = crypto.randomUUID();
  await reserve(env, id, upload);
  try {
    const { shards, bytes } = await store(request, env, id, upload);
    if (shards === 0) throw new HttpError(400, "corpus_empty", "The file is empty. Send it as the request's body");
    const enqueue = env.DB.prepare("UPDATE corpora SET status = 'queued' WHERE id = ? AND status = 'uploading'");
    await retried(() => env.DB.batch([...addPlan(env.DB, id, 0, "analyse"), enqueue.bind(id)]));
    log("corpus_uploaded", { corpus: id, tenant: upload.tenant, format: upload.format, bytes, shards });
    return id;
  } catch (error) {
    await removeCorpus(env, id);
    throw error;
  }
}

const overQuota = (quota: string): HttpError =>
  new HttpError(403, "quota_exceeded", `This would pass your quota of ${quota}. Delete a corpus first`);

/** Counts and inserts in one statement, so that uploads side by side cannot pass the quota together. */
async function reserve(env: CorpusEnv, id: string, { tenant, name, format }: Upload): Promise<void> {
  const quota = setting(env, "QUOTA_CORPORA");
  const insert = env.DB.prepare(
    `INSERT OR REPLACE INTO corpora (id, version, tenant, name, format, status, created_at, touched_at)
     SELECT ?1, ?2, ?3, ?4, ?5, 'uploading', ?6, ?6
     WHERE (SELECT count(*) FROM corpora WHERE tenant = ?3 AND id != ?1) < ?7 RETURNING id`,
  ).bind(id, STORAGE_VERSION, tenant, name, format, Date.now(), quota);
  if (!(await retried(() => insert.first()))) throw overQuota(`${formatCount(quota)} corpora`);
}

async function store(request: Request, env: CorpusEnv, id: string, { tenant, format }: Upload) {
  const { DB } = env;
  const files = new CorpusFiles(env.CORPORA, id);
  const quota = setting(env, "QUOTA_BYTES");
  const encoder = new TextEncoder();
  let [shards, bytes, blockBytes] = [0, 0, 0];
  let block: Uint8Array[] = [];
  let tasks: Task[] = [];
  const blockName = (): string => `work/upload/${shards}`;

  async function storeBlock(): Promise<void> {
    const grow = DB.prepare(
      `UPDATE corpora SET bytes = ?2, touched_at = ?3 WHERE id = ?1
       RETURNING (SELECT total(bytes) FROM corpora WHERE tenant = ?4 AND id != ?1 AND status != 'failed') + ?2 AS used`,
    ).bind(id, bytes, Date.now(), tenant);
    const steps = addSteps(DB, { corpus: id, round: 0, number: shards }, { stage: "analyse", tasks });
    const [{ results }] = await retried(() => DB.batch<{ used: number }>([grow, ...steps]));
    if (results.length === 0) throw new HttpError(400, "body_incomplete", "The upload stood still for too long");
    if (results[0].used > quota) throw overQuota(`${formatCount(quota)} bytes, unpacked`);
    await retried(() => files.write(blockName(), block));
    shards += tasks.length;
    [block, tasks, blockBytes] = [[], [], 0];
  }

  async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      bytes += chunk.length;
      yield chunk;
    }
  }

  const fileLines = uploadLines(counted(unpack(bodyChunks(request, UPLOAD_LIMITS.bodyBytes))));
  for await (const { text, firstLine, lines } of shardLines(fileLines, format, { size: SHARD_SIZE[format] })) {
    if (blockBytes >= BLOCK_BYTES) await storeBlock();
    const shard = encoder.encode(text);
    tasks.push({ kind: "analyse", shard: [blockName(), blockBytes, blockBytes + shard.length], firstLine, lines });
    block.push(shard);
    blockBytes += shard.length;
  }
  if (tasks.length > 0) await storeBlock();
  return { shards, bytes };
}
