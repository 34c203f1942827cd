import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { MODEL_KIND } from "../../src/labeling/open.ts";
import { Pack, writePack } from "../../src/model/pack.ts";
import { createLabeler, modelPath } from "../../src/runtime/node.ts";
import { chromiumPath, launch } from "./chromium.ts";
import { withLooseScores } from "./scores.ts";
import { serveFolder } from "./static-server.ts";

const TEXT = "He bought tons of roses yesterday. Zoë didn’t give the 🌹 back to her neighbor.";

/** vitest rewrites `import()` in a test's code, so the page does its own importing. */
const pageImporting = (origin) =>
  `<script type="module">import * as srl from "${origin}/lib/browser.js"; window.srl = srl;</script>`;

describe.skipIf(!chromiumPath)("createLabeler from a plain script tag", () => {
  const bytes = readFileSync(modelPath("en-web-1"));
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

  test.each([false, true])("fetches HiGHS only once a predicate needs it, with worker: %s", async (worker) => {
    const request = { text: "He gave her the book the pen the cup and she told him that it was sold.", lambda: 0 };
    const solved = node.stats.solved;
    const expected = await node.label(request);
    expect(node.stats.solved).toBeGreaterThan(solved);
    await page.evaluate(async (worker) => {
      window.labeler = await srl.createLabeler({ worker });
    }, worker);
    expect(downloaded(/highs/)).toBe(0);
    expect(await page.evaluate((request) => labeler.label(request), request)).toEqual(withLooseScores(expected));
    expect(downloaded(/highs\.wasm/)).toBeGreaterThan(0);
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
    await page.route("**/my.pack", (route) => route.abort());
    expect(await visit(options)).toMatchObject({ name: "small" });
  });

  test("names a model that is missing or is no pack, and caches neither", async () => {
    expect(await visit({ model: "/gone.pack" })).toEqual({
      code: "download_failed",
      message: `${server.url}/gone.pack could not be downloaded: the server answered 404`,
    });
    expect(await visit({ model: "/index.html", worker: true })).toEqual({
      code: "model_invalid",
      message: `${server.url}/index.html is not an edge-srl pack`,
    });
    expect(await page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length)).toBe(
      0,
    );
  });

  test("says so when the Web Worker's script is missing", async () => {
    server.files.set("/assets/browser-thread.js", 'import "./gone.js";');
    expect(await visit({ worker: true })).toMatchObject({ code: "worker_failed" });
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
