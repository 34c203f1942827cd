import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { MODEL_KIND } from "../../src/labeling/open.ts";
import { BUNDLED_MODELS } from "../../src/model/bundled.ts";
import { Pack, writePack } from "../../src/model/pack.ts";
import { createLabeler, modelPath } from "../../src/runtime/node.ts";
import { chromiumPath, launch } from "./chromium.ts";
import { conflictFor } from "./conflict.ts";
import { withLooseScores } from "./scores.ts";
import { serveFolder } from "./static-server.ts";

const BROWSER_MODELS = Object.keys(BUNDLED_MODELS).filter((name) => name !== "large");
const TEXT = "He bought tons of roses yesterday. Zoë didn’t give the 🌹 back to her neighbor.";

/** vitest rewrites `import()` in a test's code, so the page does its own importing. */
const pageImporting = (origin) =>
  `<script type="module">import * as srl from "${origin}/lib/browser.js"; window.srl = srl;</script>`;

describe.skipIf(!chromiumPath)("createLabeler from a plain script tag", () => {
  const bytes = readFileSync(modelPath(BUNDLED_MODELS.default));
  let browser, node, server, page;

  beforeAll(async () => {
    [browser, node] = await Promise.all([launch(), createLabeler()]);
  });
  afterAll(() => browser?.close());
  beforeEach(async () => {
    server = await serveFolder("dist");
    server.files.set("/index.html", pageImporting(""));
    page = await browser.newPage();
    await page.goto(server.url);
  });
  afterEach(async () => {
    await page.close();
    server.close();
  });

  const downloaded = (pattern) =>
    server.requests.filter(({ path }) => pattern.test(path)).reduce((sum, request) => sum + request.bytes, 0);

  /** Loads in a fresh page, and tells the stages passed and the model's name, or the error. */
  async function visit(options = {}) {
    await page.reload();
    server.requests.length = 0;
    return page.evaluate(async (options) => {
      const stages = new Set();
      return srl.createLabeler({ ...options, onProgress: ({ stage }) => stages.add(stage) }).then(
        ({ card }) => ({ name: card.name, stages: [...stages] }),
        (error) => ({ code: error instanceof srl.SrlError && error.code, message: error.message }),
      );
    }, options);
  }

  function renamed(name) {
    const { meta, sections } = new Pack(bytes, MODEL_KIND);
    return writePack(MODEL_KIND, { meta: { ...meta, card: { ...meta.card, name } }, sections });
  }

  test.each([false, true])("answers as Node does, with worker: %s", async (worker) => {
    const answer = await page.evaluate(
      async ([worker, text]) => {
        const labeler = await srl.createLabeler({ worker });
        return {
          isolated: crossOriginIsolated,
          card: labeler.card,
          result: await labeler.label(new Proxy({ text }, {})),
          parsed: await labeler.parse(text),
          meaning: labeler.explain("ARG0", "buy.01"),
          refusal: await labeler.label({ text, lambda: 7 }).catch((e) => [e instanceof srl.SrlError, e.code]),
        };
      },
      [worker, TEXT],
    );
    expect(answer.result.sentences[0].frames[0].sense).toBe("buy.01");
    expect(answer).toEqual({
      isolated: false,
      card: node.card,
      result: await node.label(TEXT).then(withLooseScores),
      parsed: await node.parse(TEXT),
      meaning: node.explain("ARG0", "buy.01"),
      refusal: [true, await node.label({ text: TEXT, lambda: 7 }).catch((error) => error.code)],
    });
    expect(page.workers()).toHaveLength(worker ? 1 : 0);
  });

  test.each([false, true])("fetches HiGHS for a first answer that needs it, with worker: %s", async (worker) => {
    const { request, expected } = await conflictFor(node);
    await page.evaluate(async (worker) => {
      window.labeler = await srl.createLabeler({ worker });
    }, worker);
    expect(downloaded(/highs/)).toBe(0);
    expect(await page.evaluate((request) => labeler.label(request), request)).toEqual(withLooseScores(expected));
    expect(downloaded(/highs\.wasm/)).toBeGreaterThan(0);
  });

  test.each([false, true])("fetches HiGHS when idle, and then needs no server, with worker: %s", async (worker) => {
    const { request, expected } = await conflictFor(node);
    await page.evaluate(async (worker) => {
      window.labeler = await srl.createLabeler({ worker });
      await labeler.label("Hello.");
    }, worker);
    expect(downloaded(/highs|markup|parsers/)).toBe(0);
    // The Web Worker's script holds the loader of HiGHS, which a page gets as a second file.
    const fetched = () => server.requests.filter(({ path }) => /highs|markup|parsers/.test(path)).length;
    await expect.poll(fetched, { timeout: 30_000 }).toBe(worker ? 2 : 3);
    server.requests.length = 0;
    expect(await page.evaluate((request) => labeler.label(request), request)).toEqual(withLooseScores(expected));
    const markup = { text: "He **left**.", format: "markdown" };
    expect((await page.evaluate((request) => labeler.label(request), markup)).sentences[0].text).toBe("He left.");
    expect(server.requests).toEqual([]);
  });

  test.each(BROWSER_MODELS)("downloads only the pack of the model named %s", async (model) => {
    expect(await visit({ model })).toMatchObject({ name: BUNDLED_MODELS[model] });
    const packs = server.requests.map(({ path }) => path).filter((path) => path.endsWith(".bin"));
    expect(packs).toEqual([`/assets/${BUNDLED_MODELS[model]}.bin`]);
    for (const other of BROWSER_MODELS) if (other !== model) await visit({ model: other });
    expect((await visit({ model })).stages).toContain("cached");
  });

  test("labels with the model file that the first release's docs name", async () => {
    const label = async (text) => (await srl.createLabeler({ model: "/assets/en-web-1.bin" })).label(text);
    expect((await page.evaluate(label, TEXT)).sentences[0].frames[0].sense).toBe("buy.01");
  });

  test("says where the large model runs", async () => {
    expect((await visit({ model: "large" })).message).toMatch(/only in Node.*srl serve --model large/);
    expect(downloaded(/large/)).toBe(0);
  });

  test.each([false, true])("aborts a stalled kernel, and a retry passes it by, with worker: %s", async (worker) => {
    const stalled = new Promise((resolve) => server.handlers.set("/assets/network.wasm", resolve));
    await page.evaluate((worker) => {
      window.controller = new AbortController();
      window.first = srl.createLabeler({ worker, signal: controller.signal }).catch((error) => error.name);
    }, worker);
    await stalled;
    server.handlers.clear();
    const outcome = await page.evaluate(async (worker) => {
      controller.abort();
      const stages = [];
      const aborted = await first;
      await srl.createLabeler({ worker, onProgress: ({ stage }) => stages.push(stage) });
      return [aborted, stages];
    }, worker);
    expect(outcome).toEqual(["AbortError", ["cached", "start", "ready"]]);
  });

  test("aborts a call that waits for a stalled HiGHS, and asks for the file again", async () => {
    const { request, expected } = await conflictFor(node);
    const stalled = new Promise((resolve) => server.handlers.set("/assets/highs.wasm", resolve));
    await page.evaluate(async (request) => {
      window.labeler = await srl.createLabeler();
      window.controller = new AbortController();
      window.first = labeler.label(request, { signal: controller.signal }).catch((error) => error.name);
    }, request);
    await stalled;
    expect(await page.evaluate(() => controller.abort() ?? first)).toBe("AbortError");
    server.handlers.clear();
    expect(await page.evaluate((request) => labeler.label(request), request)).toEqual(withLooseScores(expected));
  });

  test.each([
    ["network.wasm", "<!doctype html>", /network\.wasm is not WebAssembly but a web page\. Check/],
    ["network.wasm", "version 1", /network\.wasm cannot be compiled\. Deploy/],
    ["network.wasm", "\0asm", /network\.wasm cannot be compiled\. Check that the file was deployed whole/],
    ["browser-thread.js", 'import "./gone.js";', /browser-thread\.js failed: .*worker-src/],
  ])("names the file and the remedy where %s holds %j", async (name, contents, message) => {
    server.files.set(`/assets/${name}`, contents);
    expect((await visit({ worker: true })).message).toMatch(message);
  });

  test("names what the Content Security Policy lacks", async () => {
    server.headers["content-security-policy"] = "script-src 'self' 'unsafe-inline'";
    expect((await visit()).message).toMatch(/\.wasm cannot be compiled\. Add 'wasm-unsafe-eval'/);
  });

  test("names a script that is loaded on demand and does not come", async () => {
    const { request } = await conflictFor(node);
    await page.route("**/lib/highs-*.js", (route) => route.abort());
    const label = async (request) => (await srl.createLabeler()).label(request).catch((e) => `${e.code} ${e.message}`);
    expect(await page.evaluate(label, request)).toMatch(/^download_failed .*highs-\w+\.js\. Check/);
  });

  test("starts its Web Worker when the package is on another origin", async () => {
    const other = await serveFolder("dist");
    server.files.set("/index.html", pageImporting(other.url));
    expect(await visit({ worker: true })).toMatchObject({ name: node.card.name });
    other.close();
  });

  test("counts the download's bytes up to its total", async () => {
    const events = await page.evaluate(async () => {
      const events = [];
      await srl.createLabeler({ onProgress: (event) => events.push(event) });
      return events;
    });
    expect(events.slice(-3)).toEqual([
      { stage: "download", loaded: bytes.length, total: bytes.length },
      { stage: "start" },
      { stage: "ready" },
    ]);
  });

  test("downloads the bundled model on the first visit only, unless told not to cache", async () => {
    expect((await visit()).stages).toEqual(["download", "start", "ready"]);
    expect((await visit()).stages).toEqual(["cached", "start", "ready"]);
    expect(downloaded(/\.bin$/)).toBe(0);
    expect((await visit({ cache: false })).stages).toContain("download");
  });

  test.each([
    ["of an earlier release", (entry) => new Response(entry.body, { headers: { "x-model-version": "old" } })],
    ["that is damaged", (entry) => new Response("half a model", { headers: entry.headers })],
  ])("replaces a cached model %s", async (_, change) => {
    await visit();
    await page.evaluate(`(async () => {
      const cache = await caches.open((await caches.keys())[0]);
      const [key] = await cache.keys();
      await cache.put(key, (${change})(await cache.match(key)));
    })()`);
    expect((await visit()).stages).toContain("download");
    expect((await visit()).stages).toEqual(["cached", "start", "ready"]);
  });

  test("notices when the model at a URL changes, and does without a server that is away", async () => {
    const options = { model: "my.pack" };
    server.files.set("/my.pack", renamed("first"));
    expect(await visit(options)).toMatchObject({ name: "first" });
    expect(await visit(options)).toEqual({ name: "first", stages: ["cached", "start", "ready"] });
    expect(downloaded(/my\.pack/)).toBe(1024);
    server.files.set("/my.pack", renamed("later"));
    expect(await visit(options)).toMatchObject({ name: "later" });
    server.files.set("/my.pack", gzipSync(renamed("small"), { level: 1 }));
    expect(await visit(options)).toMatchObject({ name: "small" });
    server.files.set("/my.pack", renamed("small"));
    expect((await visit(options)).stages).toContain("cached");
    await page.route("**/my.pack", (route) => route.abort());
    expect(await visit(options)).toMatchObject({ name: "small" });
  });

  test.each(["ranges", "a tag"])("follows a model that has a Content-Encoding, from a server of %s", async (kind) => {
    let gets = 0;
    function serve(name) {
      const file = gzipSync(renamed(name), { level: 0 });
      server.handlers.set("/my.pack", ({ method, headers }, response) => {
        if (method === "GET") gets++;
        response.setHeader("content-encoding", "gzip");
        if (kind === "a tag") return response.setHeader("etag", `"${name}"`).end(file);
        if (!headers.range) return response.end(file);
        response.writeHead(206, { "content-range": `bytes 0-1023/${file.length}` }).end(file.subarray(0, 1024));
      });
    }
    serve("first");
    await visit({ model: "my.pack" });
    expect(await visit({ model: "my.pack" })).toEqual({ name: "first", stages: ["cached", "start", "ready"] });
    if (kind === "a tag") expect(gets).toBe(1);
    serve("later");
    expect(await visit({ model: "my.pack" })).toMatchObject({ name: "later" });
  });

  test("uses the cached model whatever comes in place of a model", async () => {
    server.files.set("/my.pack", bytes);
    await visit({ model: "my.pack" });
    for (const answer of [
      () => {},
      (response) => response.writeHead(200).write("ES"),
      (response) => response.writeHead(429).end(),
      (response) => response.writeHead(200, { "content-type": "text/html" }).end("<!doctype html>Log in"),
    ]) {
      server.handlers.set("/my.pack", (_, response) => answer(response));
      expect((await visit({ model: "my.pack" })).stages).toEqual(["cached", "start", "ready"]);
    }
  });

  test("names a model that is missing or is no pack, and caches neither", async () => {
    expect(await visit({ model: "/gone.pack" })).toEqual({
      code: "download_failed",
      message: `${server.url}/gone.pack could not be downloaded: the server answered 404. Check the address, and that the file was deployed there`,
    });
    expect(await visit({ model: "/index.html", worker: true })).toEqual({
      code: "model_invalid",
      message: `${server.url}/index.html is not an edge-srl pack but a web page. Check that the file was deployed there`,
    });
    expect(await page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length)).toBe(
      0,
    );
  });

  test.each(["download", "start"])("can be aborted at the %s", async (when) => {
    const outcome = await page.evaluate((when) => {
      const controller = new AbortController();
      const onProgress = ({ stage }) => stage === when && controller.abort();
      return srl.createLabeler({ signal: controller.signal, onProgress }).catch((error) => error.name);
    }, when);
    expect(outcome).toBe("AbortError");
  });

  test.each([false, true])("aborts a long call, goes on, and ends when disposed, with worker: %s", async (worker) => {
    const outcome = await page.evaluate(async (worker) => {
      const labeler = await srl.createLabeler({ worker });
      const long = labeler.label("She sold the house. ".repeat(20_000), { signal: AbortSignal.timeout(30) });
      const aborted = await long.then(Boolean, (error) => error.name);
      const { sentences } = await labeler.label("She sold the house.");
      labeler.dispose();
      return [aborted, sentences.length, await labeler.label("Go.").catch((error) => error.code)];
    }, worker);
    expect(outcome).toEqual(["TimeoutError", 1, "disposed"]);
  });
});
