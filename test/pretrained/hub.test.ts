import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { afterAll, afterEach, beforeEach, expect, test, vi } from "vitest";
import { ENCODER_FILES, encoderFolder } from "../../src/pretrained/hub.ts";
import { scratch } from "../data/scratch.ts";

const COMMIT = "0123456789".repeat(4);
const contentOf = (file) => Buffer.from(`${file} `.repeat(20_000));

let requests, cutAt;
const server = createServer(({ url, method, headers: { range } }, response) => {
  const [, name, file] = /^\/(.*)\/resolve\/main\/(.*)/.exec(url);
  requests.push([method, file, range].filter(Boolean).join(" "));
  if (name !== "makers/encoder") return response.writeHead(404).end();
  const body = contentOf(file).subarray(Number(/\d+/.exec(range) ?? 0));
  response.writeHead(range ? 206 : 200, { "x-repo-commit": COMMIT, "content-length": body.length });
  if (!cutAt || !file.endsWith(".safetensors")) return response.end(body);
  response.write(body.subarray(0, cutAt), () => setTimeout(() => response.destroy(), 200));
});
await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

beforeEach(() => {
  [requests, cutAt] = [[], 0];
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${server.address().port}`);
  vi.stubEnv("HF_HUB_CACHE", scratch({})("cache"));
  vi.stubEnv("HF_HUB_OFFLINE", "");
});
afterEach(() => vi.unstubAllEnvs());
afterAll(() => server.close());

const expectWhole = (folder) => {
  for (const file of ENCODER_FILES) expect(readFileSync(join(folder, file)).equals(contentOf(file)), file).toBe(true);
};

test("an encoder is downloaded once, with progress", async () => {
  const events = [];
  const folder = await encoderFolder("makers/encoder", { onProgress: (event) => events.push(event) });
  expectWhole(folder);
  const total = contentOf("model.safetensors").length;
  expect(events.at(-1)).toEqual({ stage: "download", loaded: total, total });
  requests = [];
  expect(await encoderFolder("makers/encoder")).toBe(folder);
  expect(requests).toEqual([]);
});

test("a download that is cut off leaves no file under its name, and goes on from where it stopped", async () => {
  cutAt = 100_000;
  await expect(encoderFolder("makers/encoder")).rejects.toMatchObject({
    code: "download_failed",
    message: expect.stringMatching(/run again, which resumes/),
  });
  const snapshot = join(process.env.HF_HUB_CACHE, "models--makers--encoder", "snapshots", COMMIT);
  expect(ENCODER_FILES.map((file) => existsSync(join(snapshot, file)))).toEqual([true, true, false]);
  [requests, cutAt] = [[], 0];
  expectWhole(await encoderFolder("makers/encoder"));
  expect(requests).toEqual(["HEAD config.json", expect.stringMatching(/^GET model\.safetensors bytes=[1-9]\d+-$/)]);
});

test("no network, a wrong name and a folder that lacks a file each say what to do", async () => {
  const offline = () => Promise.reject(new TypeError("fetch failed", { cause: new Error("no route to the hub") }));
  await expect(encoderFolder("makers/encoder", { fetch: offline })).rejects.toThrow(/no route to the hub.*--encoder/);
  await expect(encoderFolder("makers/other")).rejects.toThrow(/makers\/other.*answered 404.*Check its name/);
  const at = scratch({ "config.json": "{}" });
  await expect(encoderFolder(at())).rejects.toThrow(/it lacks tokenizer\.json, model\.safetensors/);
});
