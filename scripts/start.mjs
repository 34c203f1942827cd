// `npm start`: builds what the Worker needs, prepares its local state, and serves it in workerd through wrangler.
import { spawn, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { parseArgs, stripVTControlCharacters } from "node:util";

/** wrangler fires no cron by itself. This is more often than in production, so that an upload starts soon. */
const CRON_MS = 10_000;
/** One local process runs all steps, so a lease need only cover a restart. */
const LEASE_SECONDS = 5;

const root = fileURLToPath(new URL("..", import.meta.url));
const wrangler = join(root, "node_modules/wrangler/bin/wrangler.js");
const env = {
  ...process.env,
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  ...(process.stdout.isTTY && !process.env.NO_COLOR && { FORCE_COLOR: "1" }),
};

const defaults = { ip: "127.0.0.1", port: "8787", "persist-to": join(root, ".wrangler/state") };
const options = Object.fromEntries(Object.keys(defaults).map((name) => [name, { type: "string" }]));
const { values, tokens } = parseArgs({ options, strict: false, tokens: true });
const { ip, port, "persist-to": folder } = { ...defaults, ...values };
if (typeof ip !== "string" || typeof folder !== "string" || !/^\d+$/.test(port)) {
  console.error("Usage: npm start -- [--port N] [--persist-to DIR] [other options of wrangler dev]");
  process.exit(1);
}
const ours = tokens
  .filter(({ name }) => name in defaults)
  .flatMap((t) => (t.inlineValue ? t.index : [t.index, t.index + 1]));
const others = process.argv.slice(2).filter((_, i) => !ours.includes(i));
const persist = ["--persist-to", resolve(process.env.INIT_CWD ?? ".", folder)];

function run(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, env, encoding: "utf8" });
  if (status === 0) return;
  console.error(stdout + stderr);
  process.exit(status ?? 1);
}

function ensureKey() {
  const path = join(root, ".dev.vars");
  const vars = existsSync(path) ? readFileSync(path, "utf8") : "";
  const keys = /^\s*(?:export\s+)?API_KEYS\s*=\s*["']?(.*?)["']?\s*$/m.exec(vars)?.[1];
  if (keys !== undefined)
    return `The key for the corpus routes, from .dev.vars:\n  export SRL_KEY=${/:\s*([^,\s]+)/.exec(keys)?.[1]}`;
  const key = randomBytes(24).toString("hex");
  appendFileSync(path, `${/[^\n]$/.test(vars) ? "\n" : ""}API_KEYS=local:${key}\n`, { mode: 0o600 });
  return `Wrote a key for the corpus routes to .dev.vars:\n  export SRL_KEY=${key}`;
}

let cron;
function fireCron(url) {
  clearInterval(cron);
  // A tick that fails is in wrangler's log, and another follows.
  cron = setInterval(() => fetch(`${url}/__scheduled`, { method: "HEAD" }).catch(() => {}), CRON_MS);
}

console.log("Building...");
run("scripts/build.mjs", "playground");
run(wrangler, "d1", "migrations", "apply", "DB", "--local", ...persist);
console.log(ensureKey());

const local = ["--test-scheduled", "--var", `STEP_LEASE_SECONDS:${LEASE_SECONDS}`];
const server = spawn(process.execPath, [wrangler, "dev", "--ip", ip, "--port", port, ...persist, ...local, ...others], {
  cwd: root,
  env,
  stdio: ["ignore", "pipe", "inherit"],
});

createInterface({ input: server.stdout }).on("line", (line) => {
  const plain = stripVTControlCharacters(line);
  const url = /Ready on (http\S+)/.exec(plain)?.[1];
  if (url) fireCron(url);
  if (!plain.includes("/__scheduled 200")) console.log(line);
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => server.kill("SIGTERM"));
server.on("exit", (code) => process.exit(code ?? 0));
