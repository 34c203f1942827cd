// The state of every job, in D1. Each change is one transaction, and making it twice is the same as making it once.
import type { D1Database, D1PreparedStatement } from "@cloudflare/workers-types";
import type { CorpusError, Stage } from "../../client/types.ts";
import { corpusPrefix, workPrefix } from "../corpora/files.ts";
import { scheduleSweep } from "../corpora/removal.ts";
import { type CorpusEnv, setting } from "../env.ts";
import type { JobResult, Output, Round, Step, StepKey, TaskOf } from "./tasks.ts";

const TASKS_A_STATEMENT = 500;

const THE_STEP = "corpus = ?1 AND round = ?2 AND number = ?3";
const IS_RUNNING = "EXISTS (SELECT 1 FROM corpora WHERE id = ?1 AND status = 'running')";

const onStep = (db: D1Database, sql: string, step: StepKey, ...values: unknown[]): D1PreparedStatement =>
  db.prepare(sql).bind(step.corpus, step.round, step.number, ...values);

/** Adds tasks to a round, numbered from `first.number`. */
export function addSteps(db: D1Database, first: StepKey, { stage, tasks }: Round): D1PreparedStatement[] {
  const sql = `
    INSERT OR IGNORE INTO steps (corpus, round, number, stage, task) SELECT ?1, ?2, ?3 + key, ?4, value FROM json_each(?5)
    WHERE EXISTS (SELECT 1 FROM corpora WHERE id = ?1 AND status IN ('uploading', 'running'))`;
  const statements: D1PreparedStatement[] = [];
  for (let start = 0; start < tasks.length; start += TASKS_A_STATEMENT) {
    const json = JSON.stringify(tasks.slice(start, start + TASKS_A_STATEMENT));
    statements.push(onStep(db, sql, { ...first, number: first.number + start }, stage, json));
  }
  return statements;
}

/** Adds the step that plans what follows a round. */
export const addPlan = (db: D1Database, corpus: string, after: number, stage: Stage): D1PreparedStatement[] =>
  addSteps(db, { corpus, round: after + 1, number: 0 }, { stage, tasks: [{ kind: "plan" }] });

/**
 * Marks as sent, and returns, waiting steps of the earliest open round. Only so many of a job's are in the queue at once,
 * so that a large job does not stand in front of small ones.
 */
const releaseSteps = (env: CorpusEnv, corpus: string): D1PreparedStatement =>
  env.DB.prepare(
    `UPDATE steps SET state = 'sent' WHERE ${IS_RUNNING} AND rowid IN (
         SELECT rowid FROM steps WHERE corpus = ?1 AND state != 'done' AND state = 'waiting'
           AND round = (SELECT min(round) FROM steps WHERE corpus = ?1 AND state != 'done')
         ORDER BY number LIMIT max(0, ?2 - (SELECT count(*) FROM steps WHERE corpus = ?1 AND state = 'sent'))
       ) RETURNING corpus, round, number`,
  ).bind(corpus, Math.max(1, Math.floor(setting(env, "STEPS_AT_ONCE"))));

export const markRunning = (db: D1Database, corpus: string): Promise<unknown> =>
  db.prepare("UPDATE corpora SET status = 'running' WHERE id = ? AND status = 'queued'").bind(corpus).run();

/** Starts waiting jobs, and returns the `limit` running ones that the cron has left alone the longest. */
export async function jobsToDrive(db: D1Database, limit: number): Promise<string[]> {
  const [, { results }] = await db.batch<{ id: string }>([
    db.prepare("UPDATE corpora SET status = 'running' WHERE status = 'queued'"),
    db
      .prepare(
        `UPDATE corpora SET touched_at = ? WHERE id IN (
           SELECT id FROM corpora WHERE status = 'running' ORDER BY touched_at LIMIT ?
         ) RETURNING id`,
      )
      .bind(Date.now(), limit),
  ]);
  return results.map(({ id }) => id);
}

/** The steps of a job that should be in the queue. Nothing tells whether they are, and a second copy does no harm. */
export async function dueSteps(env: CorpusEnv, corpus: string): Promise<StepKey[]> {
  const db = env.DB;
  const [, { results }] = await db.batch<StepKey>([
    releaseSteps(env, corpus),
    db
      .prepare("SELECT corpus, round, number FROM steps WHERE corpus = ? AND state = 'sent' AND leased_until <= ?")
      .bind(corpus, Date.now()),
  ]);
  return results;
}

/** Takes a step and counts the attempt, unless it is done, under way elsewhere, or of a job that has ended. */
export async function claimStep(db: D1Database, key: StepKey, leaseMs: number): Promise<Step | undefined> {
  const now = Date.now();
  const claim = `
    UPDATE steps SET attempts = attempts + 1, leased_until = ?5
    WHERE ${THE_STEP} AND state = 'sent' AND leased_until <= ?4 AND ${IS_RUNNING} RETURNING stage, task, attempts`;
  const [step, corpus] = await db.batch<Record<string, string>>([
    onStep(db, claim, key, now, now + leaseMs),
    db.prepare("SELECT name, format, settings, version FROM corpora WHERE id = ?").bind(key.corpus),
  ]);
  const [row] = step.results;
  if (!row) return undefined;
  const [{ settings, ...rest }] = corpus.results;
  return { ...key, ...row, ...rest, settings: JSON.parse(settings), task: JSON.parse(row.task) } as Step;
}

/** Records a step's output and the round that it planned, if any. Returns the steps that may now run. */
export async function completeStep(env: CorpusEnv, step: StepKey, output: Output, next?: Round): Promise<StepKey[]> {
  const db = env.DB;
  const { corpus } = step;
  const round = step.round + 1;
  const complete = `UPDATE steps SET state = 'done', output = ?4 WHERE ${THE_STEP} AND state = 'sent'`;
  const results = await db.batch<StepKey>([
    onStep(db, complete, step, JSON.stringify(output)),
    ...(next ? addSteps(db, { corpus, round, number: 0 }, next) : []),
    ...(next && next.stage !== "report" ? addPlan(db, corpus, round, next.stage) : []),
    releaseSteps(env, corpus),
  ]);
  return results[results.length - 1].results;
}

/** Notes why an attempt failed, and keeps the cron off the step until `retryAt`. */
export async function postponeStep(db: D1Database, step: StepKey, reason: string, retryAt: number): Promise<void> {
  await onStep(
    db,
    `UPDATE steps SET last_error = ?4, leased_until = ?5 WHERE ${THE_STEP}`,
    step,
    reason,
    retryAt,
  ).run();
}

export function openStep(db: D1Database, key: StepKey) {
  const sql = `SELECT stage, attempts, last_error AS lastError FROM steps WHERE ${THE_STEP} AND state = 'sent'`;
  return onStep(db, sql, key).first<{ stage: Stage; attempts: number; lastError: string | null }>();
}

export async function outputsOf(db: D1Database, corpus: string, round: number): Promise<Output[]> {
  const rows = await db
    .prepare("SELECT output FROM steps WHERE corpus = ? AND round = ? ORDER BY number")
    .bind(corpus, round)
    .raw<[string]>();
  return rows.map(([output]) => JSON.parse(output));
}

export async function uploadTasks(db: D1Database, corpus: string): Promise<TaskOf<"analyse">[]> {
  const sql = "SELECT task FROM steps WHERE corpus = ? AND round = 0 ORDER BY number";
  return (await db.prepare(sql).bind(corpus).raw<[string]>()).map(([task]) => JSON.parse(task));
}

/** The first round's steps say where each shard is, so they stay as long as the upload does. */
export async function finishJob(db: D1Database, corpus: string, result: JobResult): Promise<void> {
  const isSpent = "round >= (SELECT kept FROM corpora WHERE id = ?1)";
  await db.batch([
    db.prepare(`DELETE FROM steps WHERE corpus = ?1 AND ${isSpent} AND ${IS_RUNNING}`).bind(corpus),
    db
      .prepare("UPDATE corpora SET status = 'done', result = ? WHERE id = ? AND status = 'running'")
      .bind(JSON.stringify(result), corpus),
    scheduleSweep(db, corpus, "done"),
  ]);
}

function clearFailed(db: D1Database, corpus: string): D1PreparedStatement[] {
  const hasFailed = "EXISTS (SELECT 1 FROM corpora WHERE id = ?1 AND status = 'failed')";
  const verbs = db.prepare(`DELETE FROM verbs WHERE corpus = ?1 AND ${hasFailed}`).bind(corpus);
  return [verbs, scheduleSweep(db, corpus, "failed")];
}

/** Fails a job for one of its steps, unless another copy of that step has succeeded. The steps stay, for its progress. */
export async function failJob(db: D1Database, step: StepKey, error: CorpusError): Promise<void> {
  const fail = `
    UPDATE corpora SET status = 'failed', error = ?4, kept = 0
    WHERE id = ?1 AND status = 'running' AND EXISTS (SELECT 1 FROM steps WHERE ${THE_STEP} AND state = 'sent')`;
  await db.batch([onStep(db, fail, step, JSON.stringify(error)), ...clearFailed(db, step.corpus)]);
}

/** Ends a job that has not ended yet. It counts as failed, a status at which every release's client stops waiting. */
export async function cancelJob(db: D1Database, corpus: string): Promise<void> {
  const error: CorpusError = { code: "cancelled", detail: "The job was cancelled" };
  const cancel = "UPDATE corpora SET status = 'failed', error = ? WHERE id = ? AND status IN ('queued', 'running')";
  await db.batch([db.prepare(cancel).bind(JSON.stringify(error), corpus), ...clearFailed(db, corpus)]);
}

/** Which of a corpus's files have outlived their use: none while it runs, and all once nothing can come of them. */
export async function leftoverPrefix(db: D1Database, corpus: string): Promise<string | undefined> {
  const sql = "SELECT status, kept FROM corpora WHERE id = ?";
  const row = await db.prepare(sql).bind(corpus).first<{ status: string; kept: number }>();
  if (row && row.status !== "done" && row.status !== "failed") return undefined;
  return row?.status === "done" || row?.kept ? workPrefix(corpus) : corpusPrefix(corpus);
}
