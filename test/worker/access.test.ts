import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { createClient } from "../../src/client/index.ts";
import { API_KEYS } from "./corpus-fixtures.ts";
import { startWorkerd, type Workerd } from "./workerd.ts";

describe("a closed server", () => {
  let workerd: Workerd;
  beforeAll(async () => {
    workerd = await startWorkerd({
      vars: { API_KEYS, REQUIRE_KEY: "true", CORS_ORIGINS: "https://a.example, https://b.example/" },
      bindings: { ratelimits: { RATE_LIMITER: { simple: { limit: 3, period: 60 } } } },
    });
  });
  afterAll(() => workerd?.kill());

  test.each(["/v1/label", "/predict", "/predict_batch"])("%s needs a key", async (path) => {
    const response = await fetch(workerd.url + path, { method: "POST", body: "He left." });
    expect([response.status, response.headers.get("www-authenticate")]).toEqual([401, "Bearer"]);
  });

  test("a tenant over the rate gets 429 with Retry-After, and another does not", async () => {
    const label = (key: string) => createClient({ url: workerd.url, key }).label("He left.");
    const refusals = [];
    // The limiter's window may turn over once.
    for (let i = 0; i < 7; i++) await label("key-of-ana").catch((error) => refusals.push(error));
    expect(refusals[0]).toMatchObject({ status: 429, code: "rate_limited", retryAfter: 10 });
    expect((await label("key:of:ben")).sentences).toHaveLength(1);
  });

  test.each(["/v1/label", "/v1/corpora"])(
    "only the listed origins may call %s, and can read its refusals",
    async (path) => {
      const allowed = async (origin: string, method: string) => {
        const response = await fetch(workerd.url + path, { method, headers: { origin } });
        return [response.status, response.headers.get("access-control-allow-origin")];
      };
      expect(await allowed("https://b.example", "OPTIONS")).toEqual([204, "https://b.example"]);
      expect(await allowed("https://a.example", "POST")).toEqual([401, "https://a.example"]);
      expect(await allowed("https://c.example", "OPTIONS")).toEqual([204, null]);
    },
  );
});

describe("the app mounted in another Worker that has no bindings", () => {
  let workerd: Workerd;
  beforeAll(async () => {
    workerd = await startWorkerd({ entry: "test/worker/mounting-worker.ts", bindings: false, vars: { API_KEYS } });
  });
  afterAll(() => workerd?.kill());

  test("labels, and leaves that Worker's routes alone", async () => {
    const { sentences } = await createClient({ url: `${workerd.url}/srl` }).label("He bought roses.");
    expect(sentences[0].frames[0].sense).toBe("buy.01");
    expect(await (await fetch(`${workerd.url}/srl/mine`)).text()).toBe("mine");
    expect((await (await fetch(`${workerd.url}/srl/openapi.json`)).json()).servers).toEqual([
      { url: `${workerd.url}/srl` },
    ]);
  });

  test("says what the corpus routes lack", async () => {
    const { corpora } = createClient({ url: `${workerd.url}/srl`, key: "key-of-ana" });
    await expect(corpora.list()).rejects.toMatchObject({ status: 501, code: "corpora_unavailable" });
  });

  test("takes a pack of its own, and a damaged one is the server's fault", async () => {
    const client = createClient({ url: `${workerd.url}/damaged` });
    await expect(client.label("He left.")).rejects.toMatchObject({ status: 500, code: "model_invalid" });
  });
});
