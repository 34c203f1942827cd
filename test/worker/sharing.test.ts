// One caller's work, or its refusal, must not reach another's requests.
import { Agent, type IncomingMessage, request } from "node:http";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { createClient } from "../../src/client/index.ts";
import { LABEL_LIMITS } from "../../src/http/limits.ts";
import { conlluCorpus, textCorpus } from "./corpus-fixtures.ts";
import { eventually, type Service, startService } from "./service.ts";

let service: Service;

beforeAll(async () => {
  service = await startService({ assets: true, vars: { STEPS_AT_ONCE: 1 } });
});
afterEach(() => service.setFaults({}));
afterAll(() => service?.kill());

const open = (path: string, key: string, options = {}, headers = {}) =>
  request(service.url + path, {
    method: "POST",
    headers: { authorization: `Bearer ${key}`, "content-type": "text/plain", ...headers },
    ...options,
  });

/** Resolves when the request has been written and its answer read. */
const post = (agent: Agent, path: string, body: string | Buffer, key = "key-of-ana") =>
  new Promise((resolve, reject) => {
    let status: number;
    const sending = open(path, key, { agent }).on("error", reject);
    sending.on("response", (response) => {
      status = response.resume().statusCode;
    });
    sending.on("close", () => resolve({ status, reused: sending.reusedSocket })).end(body);
  });

test("small requests are answered, one after another, while a long text is labeled", async () => {
  const client = createClient({ url: service.url });
  await client.label("He left.");
  let ended = false;
  const long = client.label(textCorpus(400)).finally(() => {
    ended = true;
  });
  let answered = 0;
  for (; !ended; answered++) await Promise.all([client.health(), client.label("She sang a song.")]);
  expect((await long).sentences).toHaveLength(400);
  expect(answered).toBeGreaterThan(3);
});

test.each([
  ["a body past the limit", "/v1/label", "a".repeat(3 * LABEL_LIMITS.bodyBytes), "key-of-ana", 413],
  ["an upload that is not text", "/v1/corpora", Buffer.alloc(3e6, 0xe9), "key-of-ana", 400],
  ["a short file of another kind", "/v1/corpora", "%PDF-1.7", "key-of-ana", 400],
  ["an upload with a wrong key", "/v1/corpora", "a".repeat(3e6), "wrong", 401],
])("after %s is refused, its connection serves the next request", async (_, path, body, key, status) => {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  for (let i = 0; i < 3; i++) {
    expect(await post(agent, path, body, key)).toMatchObject({ status });
    expect(await post(agent, "/v1/label", "He left.")).toEqual({ status: 200, reused: true });
  }
  agent.destroy();
});

test("a client that goes away is no failure of the server's", async () => {
  const answered = () => service.logs.filter((line) => /"route":"\/v1\/label","status":400/.test(line)).length;
  const before = answered();
  for (const length of [1000, 100_000]) {
    const sending = open("/v1/label", "key-of-ana", {}, { "content-length": length }).on("error", () => {});
    await new Promise((resolve) => sending.write("He left", resolve));
    await fetch(`${service.url}/v1/health`);
    sending.destroy();
  }
  await eventually(async () => expect(answered()).toBe(before + 2));
  expect(service.logs.join("\n")).not.toContain("request_failed");
});

test("a caller past its share of the work in flight gets 503, and another is served", async () => {
  const blank = " ".repeat(210_000);
  const unfinished = Array.from({ length: 10 }, () => open("/v1/label", "key-of-ana").on("error", () => {}));
  const refusals = unfinished.map(
    (sending) => new Promise<IncomingMessage>((resolve) => sending.on("response", resolve)),
  );
  for (const sending of unfinished) sending.write(blank);
  expect(await Promise.race(refusals)).toMatchObject({ statusCode: 503, headers: { "retry-after": "5" } });
  const label = (key: string) => createClient({ url: service.url, key }).label(blank);
  expect((await label("key:of:ben")).sentences).toEqual([]);
  for (const sending of unfinished) sending.destroy();
  await eventually(() => label("key-of-ana"));
});

describe("jobs", () => {
  test("one enormous line is several steps", async () => {
    const { id, progress } = await service.ana.upload("1|".repeat(120_000), { format: "text" });
    expect(progress.total).toBeGreaterThan(10);
    await service.ana.delete(id);
  });

  test("another tenant's job goes on between the steps of a long one", async () => {
    await service.setFaults({ startAtUpload: true });
    const long = await service.ana.upload(`He left.${" ".repeat(80_000)}\n\n`.repeat(60), { format: "text" });
    const { id } = await service.ben.upload(conlluCorpus(20), { format: "conllu" });
    await eventually(async () => expect((await service.ben.get(id)).progress.stage).not.toBe("analyse"));
    expect(await service.ana.cancel(long.id)).toMatchObject({
      error: { code: "cancelled" },
      progress: { stage: "analyse" },
    });
    expect((await service.ben.wait(id, { intervalMs: 200 })).status).toBe("done");
  });

  test("the queue goes on after a step has kept the runtime busy for seconds", async () => {
    await service.setFaults({ startAtUpload: true, busyMs: 6500 });
    const { id } = await service.ana.upload(conlluCorpus(20), { format: "conllu" });
    await eventually(async () => expect((await service.ana.get(id)).status).toBe("done"));
  });
});
