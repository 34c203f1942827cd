import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Miniflare, type WorkerOptions } from "miniflare";
import { root, workerOptions, wrangler } from "../../scripts/workerd.mjs";

export { root };

process.env.WRANGLER_LOG = "warn";

export interface WorkerdOptions {
  /** The Worker's main module, from the repository's root. */
  entry?: string;
  /** Laid over wrangler.toml's variables. */
  vars?: Record<string, string | number | boolean>;
  /** Laid over wrangler.toml's bindings, or `false` for a Worker that has none. */
  bindings?: Partial<WorkerOptions> | false;
  /** A folder in which R2 and D1 outlive the runtime. */
  persist?: string;
  /** Lays down what an earlier release had stored. */
  beforeMigrations?: (miniflare: Miniflare) => Promise<void>;
  inspect?: boolean;
  /** Whether requests pass the router of static assets, as under `npm start`. */
  assets?: boolean;
  onLog?: (line: string) => void;
}

export interface Workerd {
  miniflare: Miniflare;
  url: string;
  /** Fires the cron. */
  tick(): Promise<void>;
  /** Ends the runtime's process with SIGKILL. */
  kill(): Promise<void>;
}

/** Runs the Worker in real workerd, with the bindings, queues and variables of wrangler.toml and the migrations applied. */
export async function startWorkerd(options: WorkerdOptions = {}): Promise<Workerd> {
  const { entry, vars, bindings, persist, inspect, assets, onLog } = options;
  const parts = await workerOptions(entry);
  const miniflare = new Miniflare({
    ...parts.script,
    ...(bindings !== false && { ...parts.storage, ...bindings }),
    ...(assets && { assets: parts.assets }),
    bindings: { ...(bindings !== false && parts.vars), ...vars },
    defaultPersistRoot: persist,
    ...(inspect && { inspectorPort: 0, unsafeInspectorProxy: true }),
    unsafeTriggerHandlers: true,
    handleStructuredLogs: ({ message }: { message: string }) => void onLog?.(message),
  } as ConstructorParameters<typeof Miniflare>[0]);
  const { origin } = await miniflare.ready;
  await options.beforeMigrations?.(miniflare);
  if (bindings !== false) await migrate(miniflare);
  return {
    miniflare,
    url: origin,
    tick: async () => void (await (await fetch(`${origin}/__scheduled`)).text()),
    kill: () => miniflare.dispose(),
  };
}

/** Applies the migrations that the database has not had, and notes them as wrangler does. */
async function migrate(miniflare: Miniflare): Promise<void> {
  const db = await miniflare.getD1Database("DB");
  await db.prepare("CREATE TABLE IF NOT EXISTS d1_migrations (name TEXT)").run();
  const applied = (await db.prepare("SELECT name FROM d1_migrations").raw()).flat();
  for (const name of readdirSync(join(root, "migrations")).sort()) {
    if (applied.includes(name)) continue;
    const statements = wrangler.unstable_splitSqlQuery(readFileSync(join(root, "migrations", name), "utf8"));
    const note = db.prepare("INSERT INTO d1_migrations (name) VALUES (?)").bind(name);
    await db.batch([...statements.map((sql: string) => db.prepare(sql)), note]);
  }
}
