import { once } from "node:events";
import { createInterface } from "node:readline";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Client, createClient } from "../../src/client/index.ts";
import { createLabeler } from "../../src/runtime/node.ts";
import { textCorpus } from "../worker/corpus-fixtures.ts";
import { srl, start } from "./srl.ts";

let server: ReturnType<typeof start>;
let url: string;
let client: Client;

beforeAll(async () => {
  server = start(["serve", "--port", "0"], { API_KEYS: "ana:key", REQUIRE_KEY: "true" });
  const [line] = await Promise.race([
    once(createInterface({ input: server.child.stdout }), "line"),
    server.stderr.then((message) => Promise.reject(new Error(message))),
  ]);
  url = /http\S+/.exec(line)[0];
  client = createClient({ url, key: "key" });
});
afterAll(() => server?.child.kill());

test("it listens on loopback, and gives the library's result and card", async () => {
  expect(new URL(url).hostname).toBe("127.0.0.1");
  const labeler = await createLabeler();
  const request = { text: `<p>🚣 ${textCorpus(60)}`, format: "html", offsets: "codepoint", triples: true } as const;
  expect(await client.label(request)).toEqual(await labeler.label(request));
  expect(await client.model()).toEqual(labeler.card);
});

test("it refuses as the Worker does, and goes on", async () => {
  await expect(createClient({ url }).label("He left.")).rejects.toMatchObject({ status: 401 });
  await expect(client.label({ text: "a", lambda: 2 })).rejects.toMatchObject({ status: 400, code: "request_invalid" });
  await expect(client.label("a ".repeat(40_001))).rejects.toMatchObject({ status: 413, code: "request_too_large" });
  await expect(client.label("a".repeat(2e6))).rejects.toMatchObject({ status: 413, code: "body_too_large" });
  const { paths } = await (await fetch(`${url}/openapi.json`)).json();
  expect(Object.keys(paths)).toEqual(["/v1/label", "/predict", "/predict_batch", "/v1/health", "/v1/model"]);
});

test("a short request does not wait for a long one on the same thread", async () => {
  let ended = false;
  const long = client.label(textCorpus(400)).finally(() => {
    ended = true;
  });
  let answered = 0;
  for (; !ended; answered++) await client.label("She sang a song.");
  expect((await long).sentences).toHaveLength(400);
  expect(answered).toBeGreaterThan(3);
});

test("a port in use and a missing model each get one line", async () => {
  const busy = await srl(["serve", "--port", new URL(url).port]);
  expect(busy).toMatchObject({ status: 1, stderr: expect.stringMatching(/^srl: .*port is in use.*\n$/) });
  const missing = await srl(["serve", "--port", "0", "--model", "none.pack"]);
  expect(missing).toMatchObject({ status: 1, stderr: expect.stringMatching(/^srl: .*none\.pack.*\n$/) });
});
