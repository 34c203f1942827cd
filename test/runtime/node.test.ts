import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { afterAll, expect, test } from "vitest";
import { createLabeler } from "../../src/index.ts";
import { modelPath } from "../../src/runtime/node.ts";
import { serveFolder } from "../browser/static-server.ts";

const path = modelPath("en-web-2");
const bytes = readFileSync(path);
const zipped = gzipSync(bytes, { level: 0 });
const folder = mkdtempSync(join(tmpdir(), "edge-srl-"));
writeFileSync(join(folder, "my model.pack.gz"), zipped);
writeFileSync(join(folder, "cut.pack.gz"), zipped.subarray(0, 5000));
const server = await serveFolder(folder);
server.files.set("/my.pack", bytes);

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

test.each([
  ["a path", () => path],
  ["a file URL of a gzipped pack", () => pathToFileURL(join(folder, "my model.pack.gz"))],
  ["an HTTP URL", () => `${server.url}/my.pack`],
  ["an ArrayBuffer", () => new Uint8Array(bytes).buffer],
  ["bytes at an odd offset", () => Buffer.concat([Buffer.of(0), bytes]).subarray(1)],
])("loads a model from %s", async (_, model) => {
  const labeler = await createLabeler({ model: model() });
  expect((await labeler.label("He bought roses.")).sentences[0].frames[0].sense).toBe("buy.01");
});

test.each([
  ["model_unreadable", join(folder, "gone.pack"), "gone.pack cannot be read"],
  ["model_unreadable", folder, `${folder} cannot be read`],
  ["model_invalid", "package.json", "package.json is not an edge-srl pack"],
  ["model_invalid", 7, "`model` must be"],
  ["model_damaged", join(folder, "cut.pack.gz"), "cut.pack.gz is damaged"],
  ["download_failed", `${server.url}/gone.pack`, "gone.pack could not be downloaded: the server answered 404"],
])("refuses a bad model with %s", async (code, model, message) => {
  await expect(createLabeler({ model })).rejects.toMatchObject({ code, message: expect.stringContaining(message) });
});

test("downloads with the caller's fetch", async () => {
  const labeler = await createLabeler({ model: `${server.url}/private`, fetch: async () => new Response(bytes) });
  expect(labeler.card.name).toBe("en-web-2");
});

test("rejects with the reason of an aborted signal", async () => {
  await expect(createLabeler({ signal: AbortSignal.abort("enough") })).rejects.toBe("enough");
});
