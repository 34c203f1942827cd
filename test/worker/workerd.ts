import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { Miniflare, type WorkerOptions } from "miniflare";

export const root = fileURLToPath(new URL("../..", import.meta.url));

Object.assign(process.env, {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_LOG: "warn",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
});
const wrangler: typeof import("wrangler") = createRequire(import.meta.url)("wrangler");

export interface WorkerdOptions {
  /** The Worker's main module, from the repository's root. */
  entry?: string;
  /** Laid over wrangler.toml's variables. */
  vars?: Record<string, string | number | boolean>;
  /** Laid over wrangler.toml's bindings, or `false` for a Worker that has none. */
  bindings?: Partial<WorkerOptions> | false;
  /** A folder in which R2 and D1 outlive the runtime. */
  persist?: string;
  inspect?: boolean;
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

const MODULE_TYPES = { js: "ESModule", wasm: "CompiledWasm", pack: "Data" } as const;

async function bundle(entry: string) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: [entry],
    outdir: "bundle",
    write: false,
    bundle: true,
    format: "esm",
    target: "es2024",
    conditions: ["workerd", "worker", "browser"],
    external: ["node:*"],
    loader: { ".wasm": "copy", ".pack": "copy" },
  });
  return outputFiles
    .map(({ path, contents, text }) => {
      const type = MODULE_TYPES[path.split(".").at(-1) as keyof typeof MODULE_TYPES];
      return { type, path, contents: type === "ESModule" ? text : new Uint8Array(contents) };
    })
    .sort((a, b) => Number(b.type === "ESModule") - Number(a.type === "ESModule"));
}

/** Runs the Worker in real workerd, with the bindings, queues and variables of wrangler.toml and the migrations applied. */
export async function startWorkerd(options: WorkerdOptions = {}): Promise<Workerd> {
  const { entry = "src/worker/main.ts", vars, bindings, persist, inspect, onLog } = options;
  mkdirSync(join(root, "dist/public"), { recursive: true });
  const config = join(root, "wrangler.toml");
  const { workerOptions } = wrangler.unstable_getMiniflareWorkerOptions(config);
  // The variables in `workerOptions` have the developer's .dev.vars laid over them.
  const defaults = wrangler.unstable_readConfig({ config }).vars;
  const { compatibilityDate, r2Buckets, d1Databases, queueProducers, queueConsumers, ratelimits } = workerOptions;
  const miniflare = new Miniflare({
    name: "edge-srl",
    modules: await bundle(entry),
    modulesRoot: join(root, "bundle"),
    compatibilityDate,
    ...(bindings !== false && { r2Buckets, d1Databases, queueProducers, queueConsumers, ratelimits, ...bindings }),
    bindings: { ...(bindings !== false && defaults), ...vars },
    cf: false,
    defaultPersistRoot: persist,
    ...(inspect && { inspectorPort: 0, unsafeInspectorProxy: true }),
    unsafeTriggerHandlers: true,
    handleStructuredLogs: ({ message }: { message: string }) => void onLog?.(message),
  } as ConstructorParameters<typeof Miniflare>[0]);
  const { origin } = await miniflare.ready;
  if (bindings !== false) await migrate(miniflare);
  return {
    miniflare,
    url: origin,
    tick: async () => void (await (await fetch(`${origin}/cdn-cgi/handler/scheduled`)).text()),
    kill: () => miniflare.dispose(),
  };
}

async function migrate(miniflare: Miniflare): Promise<void> {
  const db = await miniflare.getD1Database("DB");
  if (await db.prepare("SELECT 1 FROM sqlite_master WHERE name = 'corpora'").first()) return;
  for (const name of readdirSync(join(root, "migrations")).sort()) {
    const statements = wrangler.unstable_splitSqlQuery(readFileSync(join(root, "migrations", name), "utf8"));
    await db.batch(statements.map((sql) => db.prepare(sql)));
  }
}
