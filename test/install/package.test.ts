import { execFile, spawn } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify, stripVTControlCharacters } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { CONFLICT } from "../../bench/worker-requests.ts";
import { chromiumPath, launch } from "../browser/chromium.ts";
import { serveFolder } from "../browser/static-server.ts";
import { blocksOf } from "../docs/blocks.ts";
import { fromHub } from "../pretrained/hub-model.ts";

const SENTENCE = "He bought tons of roses yesterday.";

const hasHub = await fromHub("FacebookAI/roberta-base");
const scratch = mkdtempSync(join(tmpdir(), "edge-srl-install-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** A user's shell has neither this repository's npm settings nor vitest's variables. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(config_(local_prefix|onnx|omit)|package|lifecycle)|ONNXRUNTIME|NODE_ENV|VITEST)/.test(name),
  ),
);
const run = async (cwd, command, ...args) => (await promisify(execFile)(command, args, { cwd, env })).stdout;
const tool = (name) => resolve("node_modules/.bin", name);

/** Starts a development server for the length of a test, and gives the address that it prints. */
function serve(cwd, name, ...args) {
  const child = spawn(tool(name), args, { cwd, env, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void child.kill());
  return new Promise((resolve, reject) => {
    let output = "";
    child.stdout.on("data", (data) => {
      output += stripVTControlCharacters(String(data));
      const url = /http:\/\/127\.0\.0\.1:\d+(?=\D)/.exec(output)?.[0];
      if (url) resolve(url);
    });
    child.on("exit", () => reject(new Error(`${name} ended:\n${output}`)));
  });
}

const SOURCES = {
  async "npm pack"() {
    await run(".", "npm", "pack", "--pack-destination", scratch);
    return join(
      scratch,
      readdirSync(scratch).find((name) => name.endsWith(".tgz")),
    );
  },
  // A repository of the files as they are now, committed or not.
  async "a git URL"() {
    const repository = join(scratch, "repository");
    const files = (await run(".", "git", "ls-files", "-zco", "--exclude-standard")).split("\0");
    for (const file of files.filter((name) => existsSync(name))) cpSync(file, join(repository, file));
    await run(repository, "git", "init");
    await run(repository, "git", "add", ".");
    await run(repository, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "-qm", "Test");
    return `git+file://${repository}`;
  },
};

describe.each(Object.keys(SOURCES))("installed in an empty folder from %s", (source) => {
  const app = join(scratch, source.replaceAll(" ", "-"));

  beforeAll(async () => {
    mkdirSync(app);
    writeFileSync(join(app, "package.json"), '{ "type": "module" }');
    await run(app, "npm", "install", "--prefer-offline", "--no-audit", await SOURCES[source]());
    for (const { file, code } of ["docs/library.md", "docs/browser.md"].flatMap(blocksOf)) {
      if (file) writeFileSync(join(app, file), code);
    }
  });

  test("brings no training or development dependency", () => {
    const installed = readdirSync(join(app, "node_modules"));
    expect(installed).toContain("edge-srl");
    expect(installed.filter((name) => /onnx|training|wrangler|cloudflare|esbuild|tsx|buf/.test(name))).toEqual([]);
  });

  test("npx srl label works", async () => {
    writeFileSync(join(app, "input.txt"), SENTENCE);
    const output = await run(app, "npx", "--no", "srl", "label", "input.txt", "--to", "jsonl");
    expect(output).toContain('"sense":"buy.01"');
  });

  test("the imports work in Node", async () => {
    const script = `
      import { createLabeler } from "edge-srl";
      for (const name of ["formats", "induction", "element", "client", "onnx"]) await import("edge-srl/" + name);
      const labeler = await createLabeler();
      await labeler.label(${JSON.stringify(CONFLICT)});
      console.log((await labeler.label("${SENTENCE}")).sentences[0].frames[0].sense, labeler.stats.solved > 0);`;
    expect(await run(app, "node", "--input-type=module", "-e", script)).toBe("buy.01 true\n");
  });

  test("the types resolve", async () => {
    const script = `
      import { createLabeler, type Frame } from "edge-srl";
      import { createClient } from "edge-srl/client";
      import "edge-srl/element";
      import { toAllenNlp } from "edge-srl/formats";
      const result = await (await createLabeler({ worker: true })).label("");
      const frames: Frame[] = (await createClient({ url: "" }).label("")).sentences[0].frames;
      document.createElement("srl-view").result = result;
      // @ts-expect-error: words are strings
      const words: number[] = toAllenNlp(result.sentences[0]).words;
      // @ts-expect-error: there is no such choice
      await (await createLabeler()).label({ text: "", predicates: "nouns" });`;
    writeFileSync(join(app, "typed.ts"), script);
    expect(await run(app, tool("tsc"), "--noEmit", "--strict", "--module", "nodenext", "typed.ts")).toBe("");
  });

  test.skipIf(!chromiumPath).each(["vite", "vite build", "a script tag"])("a page labels with %s", async (how) => {
    if (how === "vite build") await run(app, tool("vite"), "build");
    const files = await serveFolder(how === "vite build" ? join(app, "dist") : app);
    const browser = await launch();
    onTestFinished(() => browser.close().then(files.close));
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    const url = how === "vite" ? await serve(app, "vite", "--host", "127.0.0.1") : files.url;
    await page.goto(how === "a script tag" ? `${url}/plain.html` : url);
    const shown = async () => [...errors, ...(await page.locator('[data-role="V"] .name').allTextContents())];
    await expect.poll(shown, { timeout: 90_000 }).toEqual(["buy.01"]);
  });

  test.each([[[]], [["--compatibility-flags", "nodejs_compat"]]])(
    "a Worker builds and labels with %j",
    async (flags) => {
      await run(app, tool("wrangler"), "deploy", "--dry-run", ...flags);
      const ports = ["--ip", "127.0.0.1", "--port", "0", "--inspector-port", "0"];
      const url = await serve(app, "wrangler", "dev", ...ports, ...flags);
      const label = (request) =>
        fetch(`${url}/srl/v1/label`, { method: "POST", body: new Blob([JSON.stringify(request)]) });
      expect((await (await label({ text: SENTENCE })).json()).sentences[0].frames[0].sense).toBe("buy.01");
      expect((await label(CONFLICT)).status).toBe(200);
      expect(await (await fetch(`${url}/senses?text=${SENTENCE}`)).json()).toEqual(["buy.01"]);
    },
  );

  test.each([
    ["edge-srl", ["en-web-2"]],
    ["edge-srl/small", ["en-web-small-1"]],
    ["edge-srl/bare", []],
  ])("a Worker that imports %s bundles no other model", async (entry, models) => {
    const name = entry.replace("/", "-");
    const script = `
      import { createLabeler } from "${entry}";
      export default { fetch: async () => new Response(await createLabeler().then((l) => l.card.name, (e) => e.code)) };`;
    writeFileSync(join(app, `${name}.js`), script);
    await run(app, tool("wrangler"), "deploy", `${name}.js`, "--dry-run", "--outdir", name);
    expect(readdirSync(join(app, name)).flatMap((file) => /en-web[\w-]+/.exec(file) ?? [])).toEqual(models);
    const url = await serve(
      app,
      "wrangler",
      "dev",
      `${name}.js`,
      "--ip",
      "127.0.0.1",
      "--port",
      "0",
      "--inspector-port",
      "0",
    );
    expect(await (await fetch(url)).text()).toBe(models[0] ?? "model_invalid");
  });

  // Last, since it installs a runtime that the others must do without.
  test.skipIf(source !== "npm pack" || !hasHub)(
    "the docs' steps label with the large model, the second time with no network (skipped without the hub)",
    async () => {
      const [install, label] = blocksOf("docs/model.md")
        .find(({ code }) => code.includes("--model large"))
        .code.trim()
        .split("\n");
      await expect(run(app, "sh", "-c", label)).rejects.toThrow(/npm install onnxruntime-node/);
      await run(app, "sh", "-c", install);
      expect(await run(app, "sh", "-c", label)).toContain("bite.01");
      const hub = await serveFolder(scratch);
      onTestFinished(hub.close);
      expect(await run(app, "sh", "-c", `export HF_ENDPOINT=${hub.url}; ${label}`)).toContain("bite.01");
      expect(hub.requests).toEqual([]);
    },
  );
});
