import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import type { Corpus } from "../../src/client/index.ts";
import { UPLOAD_LIMITS } from "../../src/http/limits.ts";
import * as schemas from "../../src/http/schemas.ts";
import { conll09Corpus, conlluCorpus, inducedLocally, srl, textCorpus } from "./corpus-fixtures.ts";
import { eventually, type Service, startService } from "./service.ts";

const small = conlluCorpus(60);
const bold = (open: string, close: string) => textCorpus(60).replace(/\w+ed\b/g, (verb) => open + verb + close);
const records = [...bold("*", "*").split("\n\n").entries()]
  .map(([id, text]) => JSON.stringify({ id, text, author: "Zoë", format: id % 2 ? "markdown" : undefined }))
  .join("\n");
let service: Service;
let done: Corpus;

beforeAll(async () => {
  service = await startService({ vars: { QUOTA_CORPORA: 20, QUOTA_BYTES: 60e6 } });
  done = await service.run((await service.ana.upload(small, { format: "conllu", name: "<b>Zoë's</b> notes" })).id);
});
afterAll(() => service?.kill());

const call = (path: string, key?: string, init: RequestInit = {}) =>
  fetch(`${service.url}/v1/corpora${path}`, {
    ...init,
    headers: { ...(key && { authorization: `Bearer ${key}` }), ...init.headers },
  });

describe("upload, cron, done: the clusters equal those of srl induce", () => {
  test.each([
    ["conllu", "corpus.conllu", conlluCorpus(2000, 18)],
    ["conll09", "corpus.conll09", conll09Corpus(90)],
    ["text", "corpus.txt", textCorpus(60) + `${" ".repeat(1000)}\n`.repeat(90) + textCorpus(50)],
    ["text", "windows.txt", `\ufeff${textCorpus(60).replaceAll("\n", "\r\n")}`],
    ["lines", "corpus.lines", textCorpus(60).replaceAll(". ", ".\r\n")],
    ["jsonl", "corpus.jsonl", records],
    // The marks are two steps' worth of words, and are quick to parse.
    [
      "markdown",
      "corpus.md",
      `# Färm\r\n\n${bold("**", "**")}\n\n${"`x` ———————————————\n\n".repeat(1000)}${bold("[", "](/a)")}`,
    ],
    [
      "html",
      "corpus.html",
      `<title>Farm</title><script>a < b</script><p>${bold("<b>", "</b>").replaceAll("\n\n", "<li>")}`,
    ],
  ] as const)("%s: %s", async (format, name, content) => {
    const { id, status } = await service.ana.upload(gzipSync(content, { level: 1 }), { format, name });
    expect(status).toBe("queued");
    const fractions: number[] = [];
    await service.tick();
    const [corpus, expected] = await Promise.all([
      service.ana.wait(id, { intervalMs: 40, onProgress: ({ progress }) => fractions.push(progress.fraction) }),
      inducedLocally(name, content),
    ]);
    expect(corpus).toMatchObject({ status: "done", bytes: Buffer.byteLength(content) });
    expect(expected.split("\n").length).toBeGreaterThan(90);
    expect(await service.clusters(id)).toBe(expected);
    expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
    await eventually(async () => expect(await service.files(`${id}/work`)).toEqual([]));
    await service.ana.delete(id);
    expect(await service.stored(id)).toEqual([]);
  });

  const half = small.length >> 1;
  test.each([
    ["with a byte-order mark and CRLF", `\ufeff${small.replaceAll("\n", "\r\n")}`],
    ["with no final newline", small.trimEnd()],
    ["as two gzip files joined", Buffer.concat([gzipSync(small.slice(0, half)), gzipSync(small.slice(half))])],
  ])("the same file %s", async (_, content) => {
    const { id } = await service.ana.upload(content, { format: "conllu", name: done.name });
    await service.run(id);
    expect(await service.clusters(id)).toBe(await service.clusters(done.id));
  });
});

describe("results", () => {
  test("the status has the counts, and the list has the corpus", async () => {
    expect(schemas.Corpus.parse(done)).toEqual(done);
    expect(done).toMatchObject({ name: "<b>Zoë's</b> notes", sentences: 60, words: 400, progress: { fraction: 1 } });
    expect((await service.ana.list()).corpora.at(-1)).toEqual(done);
  });

  test("roles come in pages, the most frequent verb first, or for one verb", async () => {
    const all = await service.ana.roles(done.id);
    expect(all.verbs).toHaveLength(done.verbs);
    expect(all.verbs.map((verb) => schemas.VerbRoles.parse(verb))).toEqual(all.verbs);
    expect(all.verbs).toEqual(all.verbs.toSorted((a, b) => b.frames - a.frames));
    const first = await service.ana.roles(done.id, { limit: 4 });
    const rest = await service.ana.roles(done.id, { cursor: first.next });
    expect([first.verbs.length, rest.next]).toEqual([4, null]);
    expect([...first.verbs, ...rest.verbs]).toEqual(all.verbs);
    expect((await service.ana.roles(done.id, { verb: all.verbs[2].verb })).verbs).toEqual([all.verbs[2]]);
    expect((await service.ana.roles(done.id, { verb: "' OR 1=1 --" })).verbs).toEqual([]);
    await expect(service.ana.roles(done.id, { limit: 0 })).rejects.toThrow(/parameter limit/);
  });

  test("the report is sandboxed, and the corpus's name in it is text", async () => {
    const report = await service.ana.report(done.id);
    expect(report.headers.get("content-security-policy")).toMatch(/^sandbox allow-scripts; default-src 'none'/);
    const html = await report.text();
    expect(html).toContain("farmer");
    expect(html).not.toContain("<b>Zoë");
  });

  test("they are refused until the corpus is done", async () => {
    const { id } = await service.ana.upload(small, { format: "conllu" });
    await expect(service.ana.clusters(id)).rejects.toMatchObject({ status: 409, code: "corpus_not_ready" });
    await service.ana.delete(id);
    await expect(service.ana.get(id)).rejects.toMatchObject({ status: 404 });
  });
});

describe("tenants", () => {
  const routes = [
    ["GET", ""],
    ["GET", "/roles"],
    ["GET", "/roles?verb=paint"],
    ["GET", "/clusters.jsonl"],
    ["GET", "/report.html"],
    ["POST", "/rerun"],
    ["POST", "/cancel"],
    ["DELETE", ""],
  ];

  test.each(routes)("a second tenant gets 404 on %s {id}%s, and no key gets 401", async (method, path) => {
    const [foreign, missing] = [
      await call(`/${done.id}${path}`, "key:of:ben", { method }),
      await call(`/none${path}`, "key:of:ben", { method }),
    ];
    expect(foreign.status).toBe(404);
    expect(await foreign.text()).toBe(await missing.text());
    for (const key of [undefined, "ana", "key-of-an", "key-of-anb", "ana:key-of-ana"]) {
      expect((await call(`/${done.id}${path}`, key, { method })).status).toBe(401);
    }
    expect(await service.ana.get(done.id)).toEqual(done);
  });

  test("each has its own list and its own quota, which uploads side by side cannot pass", async () => {
    expect((await service.ben.list()).corpora).toEqual([]);
    const uploads = await Promise.allSettled(
      Array.from({ length: 22 }, () => service.ben.upload("Go.", { format: "text" })),
    );
    expect(uploads.flatMap((upload) => upload.reason?.code ?? [])).toEqual(["quota_exceeded", "quota_exceeded"]);
    await service.ana.delete((await service.ana.upload("Go.", { format: "text" })).id);
    const page = await service.ben.list({ limit: 15 });
    const { corpora } = await service.ben.list({ cursor: page.next });
    expect(corpora).toHaveLength(5);
    for (const { id } of [...page.corpora, ...corpora]) await service.ben.delete(id);
  });

  test("the quota of bytes counts all of a tenant's corpora", async () => {
    const { id } = await service.ben.upload("Go.", { format: "text" });
    await service.db.prepare("UPDATE corpora SET bytes = 59999990 WHERE id = ?").bind(id).run();
    await expect(service.ben.upload(small, { format: "conllu" })).rejects.toMatchObject({
      status: 403,
      code: "quota_exceeded",
    });
    await service.ben.delete(id);
  });
});

describe("bad input", () => {
  test("a malformed corpus ends as failed, with the line and the cause", async () => {
    const lines = conlluCorpus(400, 1.5).split("\n");
    const at = lines.findLastIndex((line) => line.includes("\tobj\t"));
    lines[at] = lines[at].replace("\t3\tobj", "\tthree\tobj");
    const { id } = await service.ana.upload(lines.join("\n"), { format: "conllu", name: "bad.conllu" });
    const { status, error } = await service.run(id);
    expect(status).toBe("failed");
    expect(error).toMatchObject({ line: at + 1, detail: expect.stringMatching(/^bad.conllu, line \d+: .*three/) });
    await expect(service.ana.report(id)).rejects.toMatchObject({ status: 409, code: "corpus_failed" });
    await eventually(async () => expect(await service.files(id)).toEqual([]));
  });

  test("a corpus without verbs says so", async () => {
    const { id } = await service.ana.upload("1\tRoses\trose\tNOUN\tNNS\t_\t0\troot\t_\t_\n", { format: "conllu" });
    expect((await service.run(id)).error?.code).toBe("no_verbs");
  });

  const megabyte = gzipSync(`${"a".repeat(1022)}\n\n`.repeat(1024));
  const damaged = gzipSync(small);
  damaged[damaged.length - 6] ^= 1;
  test.each([
    ["a gzip bomb", Buffer.concat(Array(1000).fill(megabyte)), 413, /more than 250 times its size/],
    ["an overlong line", `One.\n${"a".repeat(UPLOAD_LIMITS.lineCharacters + 1)}\n`, 413, /Line 2 is longer/],
    ["a bomb of one line", gzipSync(Buffer.alloc(10e6, "a")), 413, /Line 1 is longer/],
    ["gzip that is cut short", gzipSync(small).subarray(0, -20), 400, /ends early/],
    ["gzip with a wrong checksum", damaged, 400, /damaged/],
    ["UTF-16", Buffer.from("\ufeffHe left.", "utf16le"), 400, /not UTF-8/],
    ["UTF-16 with no mark", Buffer.from("He left.", "utf16le"), 400, /Line 1 holds a NUL.*UTF-16/],
    ["a PDF", "%PDF-1.7\n1 0 obj\n", 400, /a PDF/],
    ["a gzipped .docx", gzipSync("PK\x03\x04\x14\0"), 400, /\.docx/],
    ["a gzip of newlines", gzipSync("\n".repeat(20e6)), 413, /more than 250 times/],
    ["a small gzip of newlines", gzipSync("\n".repeat(1e6)), 400, /empty/],
    ["an empty body", "", 400, /empty/],
    ["a form", new FormData(), 415, /file itself/],
  ])("%s is refused and leaves nothing", async (_, body, status, detail) => {
    const before = await service.stored();
    await expect(service.ana.upload(body, { format: "text" })).rejects.toMatchObject({
      status,
      message: expect.stringMatching(detail),
    });
    expect(await service.stored()).toEqual(before);
  });

  test("an unknown format and a name with control characters are named", async () => {
    await expect(service.ana.upload(small, { format: "csv" })).rejects.toThrow(/parameter format.*conllu/);
    await expect(service.ana.upload(small, { format: "text", name: "a\u001b[2J" })).rejects.toThrow(/parameter name/);
  });

  const open = (length: number) => {
    const headers = { authorization: "Bearer key-of-ana", "content-length": length };
    return request(`${service.url}/v1/corpora?format=conllu`, { method: "POST", headers }).on("error", () => {});
  };

  test("an upload is stored as it arrives, and leaves nothing when it breaks off", async () => {
    const [rows, files] = [await service.stored(), await service.files()];
    const upload = open(50e6);
    upload.write(conlluCorpus(1000, 7));
    await eventually(async () => expect((await service.files()).length).toBeGreaterThan(files.length));
    upload.destroy();
    await eventually(async () => expect(await service.stored()).toEqual(rows));
  });

  test("a body past the limit is refused before it is sent", async () => {
    const upload = open(UPLOAD_LIMITS.bodyBytes + 1);
    const response = await new Promise((resolve) => upload.on("response", resolve).write("#"));
    upload.destroy();
    expect(response.statusCode).toBe(413);
  });
});

test("srl corpus uploads, follows, downloads and deletes", async () => {
  const folder = mkdtempSync(join(tmpdir(), "srl-corpus-"));
  const corpus = (...args: string[]) => srl(["corpus", ...args], { SRL_URL: service.url, SRL_KEY: "key:of:ben" });
  try {
    writeFileSync(join(folder, "farm.conllu.gz"), gzipSync(small));
    const id = (await corpus("upload", join(folder, "farm.conllu.gz"))).stdout.trim();
    await service.tick();
    await corpus("results", id, "--out", join(folder, "roles"));
    expect(readFileSync(join(folder, "roles/clusters.jsonl"), "utf8")).toBe(
      (await service.clusters(done.id)).replaceAll(done.name, "farm.conllu.gz"),
    );
    expect(readFileSync(join(folder, "roles/report.html"), "utf8")).toContain("farm.conllu.gz");
    expect((await corpus("status")).stdout).toBe(`${id}\tdone\tfarm.conllu.gz\t400 words, ${done.verbs} verbs\n`);
    writeFileSync(join(folder, "guide.txt"), "place: here, there\n");
    const flags = ["--guide", join(folder, "guide.txt"), "--threshold", "0.5", "--no-coupling"];
    const again = (await corpus("rerun", id, ...flags)).stdout.trim();
    await corpus("cancel", again);
    const { error, settings } = await service.ben.get(again);
    expect([error.code, settings]).toEqual([
      "cancelled",
      { guide: '{"place":["here","there"]}', threshold: 0.5, coupling: false },
    ]);
    await corpus("delete", id, again);
    await expect(corpus("status", id)).rejects.toMatchObject({
      stdout: "",
      stderr: expect.stringMatching(/^.*no corpus.*\n$/),
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test("the logs are JSON, and carry no text, name, verb or key of a user's", () => {
  const ours = service.logs.filter((line) => line.startsWith("{"));
  expect(ours.map((line) => JSON.parse(line).event)).toEqual(
    expect.arrayContaining(["request", "job_done", "job_failed"]),
  );
  expect(service.logs.join("\n")).not.toMatch(/farmer|paint|three|Zo|bad\.conllu|key.of/);
});
