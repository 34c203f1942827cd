import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { startWorkerd } from "../worker/workerd.ts";
import { blocksOf, PAGES } from "./blocks.ts";

const KEY = "key-of-the-reader";
const LINKS = {
  "edge-srl": ".",
  "onnxruntime-web": "node_modules/onnxruntime-web",
  ".bin/srl": "dist/lib/srl.js",
  ".bin/srl-train": "training/bin/srl-train.mjs",
};

const scratch = mkdtempSync(join(tmpdir(), "edge-srl-docs-"));
let workerd, cron;

beforeAll(async () => {
  workerd = await startWorkerd({ vars: { API_KEYS: `reader:${KEY}` } });
  cron = setInterval(() => workerd.tick().catch(() => {}), 1000);
});
afterAll(async () => {
  clearInterval(cron);
  await workerd?.kill();
  rmSync(scratch, { recursive: true, force: true });
});

/** An empty folder in which the package is installed. */
function project(name) {
  const folder = join(scratch, name);
  for (const [link, target] of Object.entries(LINKS)) {
    const path = join(folder, "node_modules", link);
    mkdirSync(dirname(path), { recursive: true });
    symlinkSync(resolve(target), path);
  }
  return folder;
}

function run({ language, code }, cwd) {
  const source = code
    .replace(/(127\.0\.0\.1|localhost):8787/g, new URL(workerd.url).host)
    .replaceAll("/__scheduled", "/cdn-cgi/handler/scheduled");
  const env = {
    ...process.env,
    PATH: join(cwd, "node_modules/.bin") + delimiter + process.env.PATH,
    SRL_KEY: KEY,
    SRL_URL: workerd.url,
    // npx must never look in a registry for a command that is missing here.
    npm_config_offline: "true",
  };
  const [command, ...args] =
    language === "js" ? [process.execPath, "--input-type=module", "-e"] : ["bash", "-eo", "pipefail", "-c"];
  const running = promisify(execFile)(command, [...args, source], { cwd, env, timeout: 110_000 });
  running.child.stdin.end();
  return running;
}

for (const page of PAGES) {
  const blocks = blocksOf(page).filter((block) => block.runs);
  if (blocks.length === 0) continue;
  describe(page, () => {
    const folder = project(page);
    test.each(blocks)("the $language example at line $line runs", async (block) => {
      const { stdout } = await run(block, folder);
      // curl succeeds whatever the server says, so an example that shows a refusal must say so.
      if (!/refus|problem|error/i.test(block.code)) expect(stdout).not.toMatch(/"status": ?[45]\d\d\b/);
      for (const [, shown] of block.code.matchAll(/console\.log\(.*\/\/ => (.*)/g)) expect(stdout).toContain(shown);
    });
  });
}
