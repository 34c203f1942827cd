import type { D1Database, D1PreparedStatement } from "@cloudflare/workers-types";
import type { CorpusEnv } from "../env.ts";
import { corpusPrefix, deleteFiles, workPrefix } from "./files.ts";
import { retried } from "./retry.ts";

/** Cloudflare ends a queue consumer after 15 minutes, so no step can write later than this. */
const LAST_WRITE_MS = 20 * 60_000;
/** An upload that has stored no block for this long has lost its Worker. */
const ABANDONED_MS = 15 * 60_000;
const SWEEPS_A_TICK = 10;

/** Has the cron keep a prefix empty for as long as anything might write there, if the corpus has gone or has `status`. */
export const scheduleSweep = (db: D1Database, id: string, status?: "done" | "failed"): D1PreparedStatement =>
  db
    .prepare(
      `INSERT OR REPLACE INTO sweeps (prefix, until)
       SELECT iif((SELECT status = 'done' OR kept FROM corpora WHERE id = ?1), ?2, ?3), ?4
       WHERE NOT EXISTS (SELECT 1 FROM corpora WHERE id = ?1 AND status IS NOT ?5)`,
    )
    .bind(id, workPrefix(id), corpusPrefix(id), Date.now() + LAST_WRITE_MS, status ?? null);

/** Removes a corpus's rows and files. Should it be cut short, the cron removes the rest. */
export async function removeCorpus({ DB, CORPORA }: CorpusEnv, id: string): Promise<void> {
  await retried(() => DB.batch([DB.prepare("DELETE FROM corpora WHERE id = ?").bind(id), scheduleSweep(DB, id)]));
  await retried(() => deleteFiles(CORPORA, corpusPrefix(id)));
}

/** The cron's share: uploads whose Worker died, and files that were written after their corpus had gone. */
export async function sweep(env: CorpusEnv): Promise<void> {
  const { DB, CORPORA } = env;
  const now = Date.now();
  const abandoned = await DB.prepare("SELECT id FROM corpora WHERE status = 'uploading' AND touched_at < ? LIMIT ?")
    .bind(now - ABANDONED_MS, SWEEPS_A_TICK)
    .all<{ id: string }>();
  for (const { id } of abandoned.results) await removeCorpus(env, id);

  const due = await DB.prepare(
    `UPDATE sweeps SET swept_at = ?1
     WHERE prefix IN (SELECT prefix FROM sweeps ORDER BY until >= ?1, swept_at LIMIT ?2) RETURNING prefix, until`,
  )
    .bind(now, SWEEPS_A_TICK)
    .all<{ prefix: string; until: number }>();
  for (const { prefix, until } of due.results) {
    await deleteFiles(CORPORA, prefix);
    if (until < now) await DB.prepare("DELETE FROM sweeps WHERE prefix = ? AND until = ?").bind(prefix, until).run();
  }
}
