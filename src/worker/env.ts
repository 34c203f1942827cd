import type { D1Database, Queue, R2Bucket, RateLimit } from "@cloudflare/workers-types";
import type { Labeler } from "../base/types.ts";
import type { AccessSettings } from "../http/access.ts";
import { SettingError } from "../http/log.ts";

/** The Worker's bindings and settings. Labeling needs none of them. */
export interface Env extends AccessSettings {
  /** Uploads, intermediate files and results. */
  CORPORA?: R2Bucket;
  /** The one record of every job's state. */
  DB?: D1Database;
  STEPS?: Queue;
  RATE_LIMITER?: RateLimit;
  /** The units of work that all callers together may spend in a day. There is no limit where it is unset. */
  DAILY_BUDGET?: string | number;
  CALLER_DAILY_BUDGET?: string | number;
  /** The rate limiter's period, which the binding does not tell. */
  RETRY_AFTER_SECONDS?: string | number;
  QUOTA_CORPORA?: string | number;
  /** A tenant's corpora together, unpacked. */
  QUOTA_BYTES?: string | number;
  /** How long a started step is left alone before the cron takes it for lost. */
  STEP_LEASE_SECONDS?: string | number;
  /** How many of one job's steps may be in the queue. */
  STEPS_AT_ONCE?: string | number;
}

export type GetLabeler = () => Promise<Labeler>;

export type CorpusEnv = Env & Required<Pick<Env, "CORPORA" | "DB" | "STEPS">>;

export const hostsCorpora = (env: Env): env is CorpusEnv => Boolean(env.CORPORA && env.DB && env.STEPS);

const DEFAULTS = {
  DAILY_BUDGET: Number.POSITIVE_INFINITY,
  CALLER_DAILY_BUDGET: Number.POSITIVE_INFINITY,
  RETRY_AFTER_SECONDS: 10,
  QUOTA_CORPORA: 100,
  QUOTA_BYTES: 2e9,
  STEP_LEASE_SECONDS: 60,
  STEPS_AT_ONCE: 16,
};

/** Variables are numbers in wrangler.toml and strings in .dev.vars and the dashboard. */
export function setting(env: Env, name: keyof typeof DEFAULTS): number {
  const value = env[name] === undefined || env[name] === "" ? DEFAULTS[name] : Number(env[name]);
  if (!(value >= 0)) throw new SettingError(`The variable ${name} must be a number of at least 0`);
  return value;
}
