import { execFile, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify, stripVTControlCharacters } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { chromiumPath, launch } from "../browser/chromium.ts";
import { serveFolder } from "../browser/static-server.ts";
import { blocksOf } from "../docs/blocks.ts";

/** The version in package.json is tried in package.test.ts. */
const VERSIONS = [6, 7];

const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(config_local_prefix|package)|NODE_ENV|VITEST)/.test(name)),
);
const run = (cwd, command, ...args) => promisify(execFile)(command, args, { cwd, env });

describe.skipIf(!chromiumPath)("in an npm workspace, which installs the package above the app", () => {
  const root = mkdtempSync(join(tmpdir(), "edge-srl-vite-"));
  const appOf = (version) => join(root, "apps", `vite-${version}`);
  const viteOf = (version) =>
    join(createRequire(join(appOf(version), "package.json")).resolve(`vite-${version}/package.json`), "../bin/vite.js");
  let browser;

  beforeAll(async () => {
    await run(".", "npm", "pack", "--ignore-scripts", "--pack-destination", root);
    const tarball = `file:${join(root, readdirSync(root)[0])}`;
    writeFileSync(join(root, "package.json"), JSON.stringify({ private: true, workspaces: ["apps/*"] }));
    for (const version of VERSIONS) {
      const dependencies = { "edge-srl": tarball, [`vite-${version}`]: `npm:vite@${version}` };
      mkdirSync(appOf(version), { recursive: true });
      writeFileSync(join(appOf(version), "package.json"), JSON.stringify({ type: "module", dependencies }));
      for (const { file, code } of blocksOf("docs/browser.md"))
        if (file) writeFileSync(join(appOf(version), file), code);
    }
    await run(root, "npm", "install", "--prefer-offline", "--no-audit");
    browser = await launch();
  });
  afterAll(async () => {
    await browser?.close();
    rmSync(root, { recursive: true, force: true });
  });

  async function expectExample(url) {
    const page = await browser.newPage();
    onTestFinished(() => page.close());
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.goto(url);
    const shown = async () => [...errors, ...(await page.locator('[data-role="V"] .name').allTextContents())];
    await expect.poll(shown, { timeout: 90_000 }).not.toEqual([]);
    expect(await shown()).toEqual(["buy.01"]);
  }

  test.each(VERSIONS.flatMap((version) => ["/", "/app/"].map((base) => [version, base])))(
    "Vite %i serves the example at %s",
    async (version, base) => {
      const args = [viteOf(version), "--host", "127.0.0.1", "--port", "0", "--base", base];
      const vite = spawn(process.execPath, args, { cwd: appOf(version), env, stdio: ["ignore", "pipe", "inherit"] });
      onTestFinished(() => void vite.kill());
      let output = "";
      vite.stdout.on("data", (data) => (output += stripVTControlCharacters(String(data))));
      const address = () => /http:\/\/127\.0\.0\.1:\d+\S*(?=\s)/.exec(output)?.[0];
      await expect.poll(address, { timeout: 90_000 }).toBeDefined();
      await expectExample(address());
    },
  );

  test.each(VERSIONS)("Vite %i builds the example, which runs under a strict policy", async (version) => {
    await run(appOf(version), process.execPath, viteOf(version), "build");
    const server = await serveFolder(join(appOf(version), "dist"));
    onTestFinished(server.close);
    server.headers["content-security-policy"] = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
    await expectExample(server.url);
  });
});
