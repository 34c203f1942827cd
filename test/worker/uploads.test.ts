import { gzipSync } from "node:zlib";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { seededRandom } from "../../src/base/random.ts";
import { createClient } from "../../src/client/index.ts";
import { conlluCorpus, inducedLocally, srl, textCorpus } from "./corpus-fixtures.ts";
import { eventually, type Service, startService } from "./service.ts";

const small = conlluCorpus(60);
let service: Service;

beforeAll(async () => {
  service = await startService();
});
afterEach(() => service.setFaults({}));
afterAll(() => service?.kill());

describe("an upload that is cut off", () => {
  const text = Buffer.from(textCorpus(300));
  const member = gzipSync(text);

  /** A client whose requests reach the server with only their first bytes, and no sign of the break. */
  const cutAt = (bytes: number) =>
    createClient({
      url: service.url,
      key: "key-of-ana",
      async fetch(url, init) {
        const body = (await new Response(init.body).blob()).slice(0, bytes).stream();
        return fetch(url, { ...init, body });
      },
    }).corpora;

  test.each([
    ["plain", text, []],
    ["gzipped", Buffer.concat([member, member]), [member.length]],
  ])("at any byte stores nothing: %s", async (_, file, more) => {
    const random = seededRandom(17);
    const cuts = [1, file.length - 1, ...more, ...Array.from({ length: 12 }, () => Math.floor(random() * file.length))];
    for (const [i, cut] of cuts.entries()) {
      const body = [file, new Blob([file]), new Blob([file]).stream()][i % 3];
      await expect(cutAt(cut).upload(body, { format: "text" })).rejects.toMatchObject({ code: "body_incomplete" });
    }
    expect(await service.stored()).toEqual([]);
  });

  test("a body longer than declared is refused too", async () => {
    const upload = service.ana.upload(new Blob([text]).stream(), { format: "text", length: 10 });
    await expect(upload).rejects.toMatchObject({ code: "length_wrong" });
    expect(await service.stored()).toEqual([]);
  });

  test("a body of no declared length is taken, as curl sends it from a pipe", async () => {
    const init = { method: "POST", headers: { authorization: "Bearer key-of-ana" }, duplex: "half" };
    const response = await fetch(`${service.url}/v1/corpora`, { ...init, body: new Blob([text]).stream() });
    const { id, bytes } = await response.json();
    expect([bytes, response.headers.get("location")]).toEqual([text.length, `/v1/corpora/${id}`]);
    await service.ana.delete(id);
  });
});

test("a job starts at its upload, with no cron", async () => {
  await service.setFaults({ startAtUpload: true });
  const { id } = await service.ana.upload(small, { format: "conllu", keep: false });
  expect(await service.ana.wait(id, { intervalMs: 40 })).toMatchObject({ status: "done", kept: false });
  const results = [`${id}/clusters/0`, `${id}/report.html`];
  await eventually(async () => expect(await service.files(id)).toEqual(results));
  await expect(service.ana.rerun(id)).rejects.toMatchObject({ status: 409, code: "upload_gone" });
});

test("a failed write to R2 is tried again no sooner than a second later", async () => {
  await service.setFaults({ failFirstWrite: true });
  await service.ana.delete((await service.ana.upload(small, { format: "conllu" })).id);
  const [[key, first], [sameKey, second]] = await (await fetch(`${service.url}/writes`)).json();
  expect(sameKey).toBe(key);
  expect(second - first).toBeGreaterThanOrEqual(1000);
});

test("a cancelled corpus runs again with other settings, and outlives the first", async () => {
  const corpus = conlluCorpus(400, 5);
  const first = await service.ana.upload(corpus, { format: "conllu", name: "farm", settings: { threshold: 1 } });
  await service.setFaults({ stallWrites: "work/0/0/" });
  await service.tick();
  await eventually(async () => expect((await service.counts()).stalled).toBeGreaterThan(0));
  const cancelled = { status: "failed", error: { code: "cancelled" }, kept: true, settings: { threshold: 1 } };
  expect(await service.ana.cancel(first.id)).toMatchObject(cancelled);
  await service.setFaults({});
  await eventually(async () => expect((await service.counts()).consuming).toBe(0));
  expect(await service.files(`${first.id}/work`)).toEqual([]);

  const settings = { seeds: "surface", clustering: "none", coupling: false } as const;
  const second = await service.ana.rerun(first.id, { settings });
  expect(second).toMatchObject({ name: "farm", bytes: corpus.length });
  expect(second.settings).toEqual(settings);
  await service.ana.delete(first.id);
  await service.run(second.id);
  const flags = ["--seeds", "surface", "--clustering", "none", "--no-coupling"];
  expect(await service.clusters(second.id)).toBe(await inducedLocally("farm", corpus, "--from", "conllu", ...flags));
  expect((await service.ana.cancel(second.id)).status).toBe("done");
});

test("with a guide too, a corpus of several shards has the clusters of srl induce", async () => {
  const modifiers = ["yesterday", "in the barn", "quickly", "on Monday", "because it rained"];
  const text = textCorpus(20).replace(/\./g, (_, at) => ` ${modifiers[at % modifiers.length]}.`);
  const corpus = text + `${" ".repeat(1000)}\n`.repeat(90) + text;
  const { id } = await service.ana.upload(corpus, { format: "text", name: "farm", settings: { guide: "english" } });
  const [expected] = await Promise.all([inducedLocally("farm", corpus, "--guide", "english"), service.run(id)]);
  expect(expected).toContain("yesterday");
  expect(await service.clusters(id)).toBe(expected);
});

test.each([{ threshold: 3 }, { threshold: "" }, { coupling: "maybe" }, { guide: "french" }])(
  "the wrong setting %o is named",
  (settings) =>
    expect(service.ana.upload(small, { format: "conllu", settings })).rejects.toThrow(Object.keys(settings)[0]),
);

test("a corpus that is mostly in another language is warned of, and one that quotes it is not", async () => {
  const french = "Le chat est sur la table et il ne veut pas descendre de là. ";
  const warningsOf = async (text: string) =>
    (await service.run((await service.ana.upload(text, { format: "text" })).id)).warnings;
  expect(await warningsOf(textCorpus(4) + french.repeat(4))).toMatchObject([{ code: "not_english" }]);
  expect(await warningsOf(textCorpus(4) + french)).toBeUndefined();
});

test("srl corpus prints a corpus's terminal escapes as text", async () => {
  const { id } = await service.ana.upload(small.replaceAll("farmer", "far\u001b[2Jmer"), { format: "conllu" });
  await service.run(id);
  const env = { SRL_URL: service.url, SRL_KEY: "key-of-ana" };
  const { stdout } = await srl(["corpus", "results", id, "--verb", "paint"], env);
  expect(stdout).toMatch(/far\ufffd\[2jmer/i);
  expect(stdout).not.toContain("\u001b");
});
