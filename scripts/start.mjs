// `npm start`: builds what the Worker needs, prepares its local state, and serves it in workerd.
import { spawn, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { parseArgs, stripVTControlCharacters } from "node:util";
import { Log, LogLevel, Miniflare } from "miniflare";
import { root, workerOptions } from "./workerd.mjs";

/** workerd fires no cron by itself. This is more often than in production, so that jobs go on soon after a restart. */
const CRON_MS = 10_000;
/** One local process runs all steps: a lease need only cover a restart, and more in the queue only hold up other jobs. */
const LOCAL_VARS = ["STEP_LEASE_SECONDS:5", "STEPS_AT_ONCE:1"];
const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"];

const wrangler = join(root, "node_modules/wrangler/bin/wrangler.js");

const defaults = { ip: "127.0.0.1", port: "8787", "persist-to": join(root, ".wrangler/state") };
const options = {
  ...Object.fromEntries([...Object.keys(defaults), "inspector-port"].map((name) => [name, { type: "string" }])),
  var: { type: "string", multiple: true, default: [] },
};
const { values, tokens } = parseArgs({ options, strict: false, tokens: true });
const { ip, port, "persist-to": folder, "inspector-port": inspectorPort } = { ...defaults, ...values };
const vars = [...LOCAL_VARS, ...values.var];
if ([ip, folder, ...vars].some((value) => typeof value !== "string") || !/^\d+$/.test(port)) {
  fail("Usage: npm start -- [--port N] [--ip ADDRESS] [--persist-to DIR] [--var NAME:VALUE] [options of wrangler dev]");
}
const state = resolve(process.env.INIT_CWD ?? ".", folder);

function fail(message, status = 1) {
  console.error(message);
  process.exit(status);
}

function run(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: root, encoding: "utf8" });
  if (status !== 0) fail(stdout + stderr, status ?? 1);
}

function ensureKey() {
  const path = join(root, ".dev.vars");
  const text = existsSync(path) ? readFileSync(path, "utf8") : "";
  if (/^\s*(export\s+)?API_KEYS\s*=/m.test(text)) return;
  const line = `API_KEYS=local:${randomBytes(24).toString("hex")}\n`;
  appendFileSync(path, /[^\n]$/.test(text) ? `\n${line}` : line, { mode: 0o600 });
}

let cron;
function fireCron(url) {
  clearInterval(cron);
  // A tick that fails is in the log, and another follows.
  cron = setInterval(() => fetch(`${url}/__scheduled`, { method: "HEAD" }).catch(() => {}), CRON_MS);
}

/** Clients reach workerd itself. wrangler's proxy answers 503 whenever it finds one of its own connections closed. */
async function serve({ script, storage, assets }, bindings) {
  const miniflare = new Miniflare({
    ...script,
    ...storage,
    assets,
    bindings,
    host: ip,
    port: Number(port),
    inspectorPort: inspectorPort && Number(inspectorPort),
    defaultPersistRoot: join(state, "v3"),
    log: new Log(LogLevel.WARN),
    handleStructuredLogs({ level, message }) {
      // workerd reports each client that goes away as a fault of its own.
      if (/^workerd\/|^kj\//.test(message) && /disconnected|Network connection lost/.test(message)) return;
      (level === "error" ? console.error : console.log)(message);
    },
  });
  const { origin } = await miniflare.ready.catch((error) =>
    fail(error.code === "ERR_ADDRESS_IN_USE" ? `Port ${port} is in use. Choose another: npm start -- --port N` : error),
  );
  fireCron(origin);
  console.log(`Ready on ${origin}`);
}

function serveThroughWrangler() {
  const ours = tokens
    .filter(({ name }) => name in defaults)
    .flatMap((token) => (token.inlineValue ? token.index : [token.index, token.index + 1]));
  const others = process.argv.slice(2).filter((_, i) => !ours.includes(i));
  const local = ["--ip", ip, "--port", port, "--persist-to", state, "--test-scheduled"];
  local.push(...LOCAL_VARS.flatMap((pair) => ["--var", pair]));
  const server = spawn(process.execPath, [wrangler, "dev", ...local, ...others], {
    cwd: root,
    env: { ...process.env, ...(process.stdout.isTTY && !process.env.NO_COLOR && { FORCE_COLOR: "1" }) },
    stdio: ["ignore", "pipe", "inherit"],
  });
  createInterface({ input: server.stdout }).on("line", (line) => {
    const plain = stripVTControlCharacters(line);
    const url = /Ready on (http\S+)/.exec(plain)?.[1];
    if (url) fireCron(url);
    if (!plain.includes("/__scheduled 200")) console.log(line);
  });
  for (const signal of SIGNALS) process.on(signal, () => server.kill("SIGTERM"));
  server.on("exit", (code) => process.exit(code ?? 0));
}

console.log("Building...");
run("scripts/build.mjs", "playground");
run(wrangler, "d1", "migrations", "apply", "DB", "--local", "--persist-to", state);
ensureKey();
const worker = await workerOptions();
const bindings = { ...worker.devVars, ...Object.fromEntries(vars.map((pair) => pair.split(/:(.*)/s))) };
const key = /:\s*([^,\s]+)/.exec(bindings.API_KEYS)?.[1];
console.log(
  key ? `The key for the corpus routes:\n  export SRL_KEY=${key}` : "API_KEYS in .dev.vars has no tenant:key pair.",
);

if (tokens.every(({ name }) => name in options)) {
  // Miniflare ends workerd at an exit, and itself handles only the first two signals.
  process.on("SIGHUP", () => process.exit(129));
  await serve(worker, bindings);
} else {
  serveThroughWrangler();
}
