import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";

const COPIED = ["scripts", "build", "migrations", "package.json", "tsconfig.json", "wrangler.toml"];
const LINKED = ["assembly", "models", "node_modules", "src"];

test("npm start prints the key of an earlier run, which the corpus routes take", async () => {
  // A clone of its own, so that the developer's .dev.vars is left alone.
  const root = mkdtempSync(join(tmpdir(), "edge-srl-start-"));
  for (const name of COPIED) cpSync(name, join(root, name), { recursive: true });
  for (const name of LINKED) symlinkSync(resolve(name), join(root, name));
  writeFileSync(join(root, ".dev.vars"), "API_KEYS=local:key-of-an-earlier-run\n");

  const args = [join(root, "scripts/start.mjs"), "--port", "0"];
  const server = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(server, "exit");
  onTestFinished(async () => {
    server.kill();
    await ended;
    rmSync(root, { recursive: true, force: true, maxRetries: 10 });
  });
  let key, url;
  for await (const line of createInterface({ input: server.stdout })) {
    key ??= /export SRL_KEY=(\S+)/.exec(line)?.[1];
    url = /Ready on (\S+)/.exec(line)?.[1];
    if (url) break;
  }
  expect(key).toBe("key-of-an-earlier-run");
  expect((await fetch(`${url}/v1/corpora`, { headers: { authorization: `Bearer ${key}` } })).status).toBe(200);
});
