import type { Message, MessageBatch } from "@cloudflare/workers-types";
import { SrlError } from "../../base/errors.ts";
import type { CorpusError } from "../../client/types.ts";
import { LineError } from "../../formats/place.ts";
import { log, logError } from "../../http/log.ts";
import { isInputError } from "../../http/problem.ts";
import { Gate } from "../../http/turns.ts";
import { forgetUsage } from "../budget.ts";
import { STORAGE_VERSION } from "../corpora/files.ts";
import { sweep } from "../corpora/removal.ts";
import { type CorpusEnv, type GetLabeler, setting } from "../env.ts";
import { clearLeftovers, MESSAGE_VERSION, type StepMessage, send } from "./dispatch.ts";
import * as ledger from "./ledger.ts";
import { runStep } from "./steps.ts";
import type { Step, StepKey } from "./tasks.ts";

/** The first delivery and wrangler.toml's `max_retries`. */
const MAX_ATTEMPTS = 5;
/** Each takes two of an invocation's 1,000 queries. */
const JOBS_A_TICK = 100;
const DEAD_LETTERS = /-dead$/;

/** The cron: starts waiting jobs, sends again what may have been lost, and clears what is left of deleted corpora. */
export async function tick(env: CorpusEnv): Promise<void> {
  for (const corpus of await ledger.jobsToDrive(env.DB, JOBS_A_TICK)) {
    try {
      await send(env, await ledger.dueSteps(env, corpus));
    } catch (error) {
      logError("drive_failed", error, { corpus });
    }
  }
  await sweep(env);
  await forgetUsage(env);
}

/** The consumer of both queues. */
export async function consume(batch: MessageBatch, env: CorpusEnv, getLabeler: GetLabeler): Promise<void> {
  for (const message of batch.messages) {
    const { version, corpus, round, number } = (message.body ?? {}) as StepMessage;
    // A message is only a hint to look at D1. The cron sends one of this version for whatever is still to do.
    if (version !== MESSAGE_VERSION) continue;
    const key = { corpus, round, number };
    try {
      if (DEAD_LETTERS.test(batch.queue)) await giveUp(env, key);
      else if (!(await oneAtATime(() => attempt(env, key, message, getLabeler)))) continue;
      // The job may have ended, or been deleted, while this step was writing.
      await clearLeftovers(env, corpus);
    } catch (error) {
      logError("message_failed", error, key);
      message.retry({ delaySeconds: backoffSeconds(env, message.attempts) });
    }
  }
}

const backoffSeconds = (env: CorpusEnv, attempts: number): number =>
  Math.ceil((setting(env, "STEP_LEASE_SECONDS") * attempts) / MAX_ATTEMPTS);

/** Returns whether the step was this consumer's to run. */
async function attempt(env: CorpusEnv, key: StepKey, message: Message, getLabeler: GetLabeler): Promise<boolean> {
  const step = await ledger.claimStep(env.DB, key, setting(env, "STEP_LEASE_SECONDS") * 1000);
  if (!step) return false;
  // Attempts that died with their isolate, and those that the cron sent, never reach the dead-letter queue.
  if (step.attempts > MAX_ATTEMPTS) {
    await giveUp(env, key);
    return true;
  }
  const fields = { ...key, kind: step.task.kind, attempt: step.attempts };
  let released: StepKey[] = [];
  try {
    released = await perform(env, step, getLabeler);
    log("step_done", fields);
  } catch (error) {
    if (isInputError(error)) {
      await fail(env, key, corpusError(error));
    } else {
      logError("step_failed", error, fields);
      const delaySeconds = backoffSeconds(env, step.attempts);
      const reason = error instanceof Error ? error.message : String(error);
      // The lease ends a second early, lest the retry arrive first.
      await ledger.postponeStep(env.DB, key, reason.slice(0, 500), Date.now() + (delaySeconds - 1) * 1000);
      message.retry({ delaySeconds });
    }
  }
  await send(env, released);
  return true;
}

async function perform(env: CorpusEnv, step: Step, getLabeler: GetLabeler): Promise<StepKey[]> {
  if (step.version !== STORAGE_VERSION) {
    throw new SrlError("job_outdated", "Another release of the server began this job. Upload the corpus again");
  }
  const { output = {}, next, result } = await runStep(env, step, getLabeler);
  if (!result) return ledger.completeStep(env, step, output, next);
  await ledger.finishJob(env.DB, step.corpus, result);
  log("job_done", { corpus: step.corpus, words: result.words, verbs: result.verbs });
  return [];
}

const corpusError = (error: SrlError): CorpusError => ({
  code: error.code,
  detail: error.message.slice(0, 1000),
  ...(error instanceof LineError && { line: error.line }),
});

async function fail(env: CorpusEnv, key: StepKey, error: CorpusError): Promise<void> {
  await ledger.failJob(env.DB, key, error);
  log("job_failed", { ...key, code: error.code });
}

/** Fails the job of a step that has had its attempts. A message that died because D1 was away is left to the cron. */
async function giveUp(env: CorpusEnv, key: StepKey): Promise<void> {
  const step = await ledger.openStep(env.DB, key);
  if (!step || step.attempts < MAX_ATTEMPTS) return;
  const reason = step.lastError ?? "it was stopped each time, as happens when CPU time or memory runs out";
  const detail = `A step of the ${step.stage} stage failed ${MAX_ATTEMPTS} times: ${reason}`;
  await fail(env, key, { code: "step_failed", detail });
}

/** Steps in one isolate take turns, since they share its memory. */
const steps = new Gate({ running: 1, held: Number.POSITIVE_INFINITY });

async function oneAtATime<T>(work: () => Promise<T>): Promise<T> {
  const place = steps.enter("");
  try {
    place.weigh(1);
    await place.turn();
    return await work();
  } finally {
    place.leave();
  }
}
