import { logError } from "../../http/log.ts";
import { deleteFiles } from "../corpora/files.ts";
import type { CorpusEnv } from "../env.ts";
import * as ledger from "./ledger.ts";
import type { StepKey } from "./tasks.ts";

export const MESSAGE_VERSION = 1;

export interface StepMessage extends StepKey {
  version: number;
}

export async function send({ STEPS }: CorpusEnv, steps: readonly StepKey[]): Promise<void> {
  if (steps.length === 0) return;
  await STEPS.sendBatch(steps.map((step) => ({ body: { version: MESSAGE_VERSION, ...step } satisfies StepMessage })));
}

/** Starts a job that is queued. Should that fail, the cron starts it. */
export async function startJob(env: CorpusEnv, corpus: string): Promise<void> {
  try {
    await ledger.markRunning(env.DB, corpus);
    await send(env, await ledger.dueSteps(env, corpus));
  } catch (error) {
    logError("drive_failed", error, { corpus });
  }
}

/** Deletes the files that a job no longer needs, if it has ended. */
export async function clearLeftovers(env: CorpusEnv, corpus: string): Promise<void> {
  const prefix = await ledger.leftoverPrefix(env.DB, corpus);
  if (prefix) await deleteFiles(env.CORPORA, prefix);
}
