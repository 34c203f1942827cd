import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { blocksOf } from "../docs/blocks.ts";
import { chromiumPath, launch } from "./chromium.ts";
import { firefoxPath, sensesInFirefox } from "./firefox.ts";
import { serveFolder } from "./static-server.ts";

const POLICY = /`(default-src [^`]+)`/.exec(readFileSync("docs/browser.md", "utf8"))[1];

describe("the examples of docs/browser.md", () => {
  const app = mkdtempSync(join(tmpdir(), "edge-srl-embedding-"));
  afterAll(() => rmSync(app, { recursive: true }));
  beforeAll(async () => {
    mkdirSync(join(app, "node_modules"));
    symlinkSync(resolve("."), join(app, "node_modules/edge-srl"));
    for (const { file, code } of blocksOf("docs/browser.md")) if (file) writeFileSync(join(app, file), code);
    // Which files are small enough to be inlined changes with the kernels, so here they all are.
    await build({
      root: app,
      logLevel: "error",
      build: { assetsInlineLimit: (file) => /(network|features)\.wasm$/.test(file) },
    });
  });

  async function serve(folder) {
    const server = await serveFolder(join(app, folder));
    onTestFinished(server.close);
    if (folder === "dist") server.headers["content-security-policy"] = POLICY;
    return server;
  }

  test.skipIf(!chromiumPath)("run from Vite's build under the documented policy", async () => {
    const [server, browser] = await Promise.all([serve("dist"), launch()]);
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.goto(server.url);
    expect(await page.locator('[data-role="V"] .name').textContent()).toBe("buy.01");
    expect(server.requests.filter(({ path }) => path.includes("network"))).toEqual([]);
  });

  test.skipIf(!firefoxPath).each([
    ["dist", "index.html"],
    [".", "plain.html"],
  ])("run in Firefox: %s/%s", async (folder, file) => {
    expect(await sensesInFirefox(await serve(folder), readFileSync(join(app, folder, file), "utf8"))).toEqual([
      "buy.01",
    ]);
  });
});
