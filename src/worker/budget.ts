// What callers may spend, in units of work: in each period of the rate limiter, and in a day.
import { formatCount } from "../http/limits.ts";
import { logError } from "../http/log.ts";
import { HttpError } from "../http/problem.ts";
import { type Env, setting } from "./env.ts";

const DAY_MS = 86_400_000;
const EVERYONE = "";
const BUDGETS = ["CALLER_DAILY_BUDGET", "DAILY_BUDGET"] as const;
/** A row written costs as much as a unit of work, so an isolate gathers this many units, or for this long. */
const BATCH_UNITS = 100;
const BATCH_MS = 10_000;
/** Work of this size waits to learn what other isolates have spent. Smaller work goes by what was last learnt. */
const CHECKED_UNITS = 20;
const CALLERS_KNOWN = 10_000;

const ADD = `
  INSERT INTO usage (day, caller, units) SELECT ?1, key, value FROM json_each(?2) WHERE true
  ON CONFLICT DO UPDATE SET units = units + excluded.units RETURNING caller, units`;

const today = (): number => Math.floor(Date.now() / DAY_MS);

/** This isolate's view of the day. `spent` includes `unsaved`. */
const newDay = () => ({
  day: today(),
  spent: new Map<string, number>(),
  unsaved: new Map<string, number>(),
  savedAt: 0,
});
let usage = newDay();

function add(counts: Map<string, number>, caller: string, units: number): void {
  counts.set(caller, (counts.get(caller) ?? 0) + units);
}

/** Adds this isolate's units to the day's, and learns the totals. While D1 is away, the isolate counts by itself. */
async function save({ DB }: Env): Promise<void> {
  const { day, spent, unsaved } = usage;
  const batch = [...unsaved];
  unsaved.clear();
  usage.savedAt = Date.now();
  try {
    const saved = await DB?.prepare(ADD)
      .bind(day, JSON.stringify(Object.fromEntries(batch)))
      .raw<[string, number]>();
    for (const [caller, units] of saved ?? []) {
      spent.set(caller, Math.max(spent.get(caller) ?? 0, units + (unsaved.get(caller) ?? 0)));
    }
  } catch (error) {
    logError("usage_unsaved", error);
  }
}

/** Refuses a caller whose budget, or the server's, was spent before the last `recent` units. */
export function checkBudget(env: Env, caller: string, recent = 0): void {
  if (usage.day !== today()) usage = newDay();
  for (const name of BUDGETS) {
    const account = name === "DAILY_BUDGET" ? EVERYONE : caller;
    const budget = setting(env, name);
    if ((usage.spent.get(account) ?? 0) - recent < budget) continue;
    const whose = account === EVERYONE ? "The server's" : "Your";
    const detail = `${whose} budget of ${formatCount(budget)} units a day (${name}) is spent. It starts anew at 00:00 UTC`;
    const seconds = Math.ceil(((usage.day + 1) * DAY_MS - Date.now()) / 1000);
    throw new HttpError(429, "budget_spent", detail, { "retry-after": String(seconds) });
  }
}

/** Counts work against the day's budgets, or refuses it. `later` keeps a promise alive past the response. */
export async function spend(env: Env, caller: string, units: number, later: (saving: Promise<void>) => void) {
  // Nothing is counted without a budget: a Worker that mounts the app may have a `DB` of its own.
  if (BUDGETS.every((name) => setting(env, name) === Number.POSITIVE_INFINITY)) return;
  checkBudget(env, caller);
  const { spent, unsaved, savedAt } = usage;
  // D1 tells a forgotten caller's total again.
  if (spent.size > CALLERS_KNOWN) for (const known of spent.keys()) if (known !== EVERYONE) spent.delete(known);
  for (const counts of [spent, unsaved]) for (const account of [caller, EVERYONE]) add(counts, account, units);
  if (units >= CHECKED_UNITS) {
    await save(env);
    checkBudget(env, caller, units);
  } else if ((unsaved.get(EVERYONE) ?? 0) >= BATCH_UNITS || Date.now() - savedAt >= BATCH_MS) {
    later(save(env));
  }
}

/** Takes one unit from the caller's rate, or refuses it. */
export async function checkRate(env: Env, caller: string): Promise<void> {
  if (!env.RATE_LIMITER || (await env.RATE_LIMITER.limit({ key: caller })).success) return;
  const seconds = String(setting(env, "RETRY_AFTER_SECONDS"));
  const detail = `Too much work in a short time. Try again in ${seconds} seconds`;
  throw new HttpError(429, "rate_limited", detail, { "retry-after": seconds });
}

/** The limiter counts calls, so each unit is one. They hold up later requests, not this one, which any rate must admit. */
export const chargeRate = (env: Env, caller: string, units: number): Promise<unknown> =>
  Promise.all(Array.from({ length: units }, () => env.RATE_LIMITER?.limit({ key: caller })));

/** The cron's share. Rows name addresses, so none outlasts the day after its own. */
export const forgetUsage = ({ DB }: Required<Pick<Env, "DB">>): Promise<unknown> =>
  DB.prepare("DELETE FROM usage WHERE day < ?")
    .bind(today() - 1)
    .run();
