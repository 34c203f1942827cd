import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { results } from "../../src/cli/corpus-actions.ts";
import { type InputOptions, openUpload } from "../../src/cli/corpus-input.ts";

const folder = mkdtempSync(join(tmpdir(), "srl-corpus-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function sent(name: string, content: string, options: InputOptions = {}) {
  writeFileSync(join(folder, name), content, "latin1");
  const { format, chunks } = await openUpload(join(folder, name), options);
  return [format, gunzipSync(await buffer(chunks)).toString()];
}

test.each([
  ["a.csv", 'id;Body\r\n7;"Zoë left."\r\n'],
  ["a.json", '[{"id": 7, "Body": "Zoë left."}]'],
  ["a.jsonl", '{"id": 7, "Body": "Zoë left."}'],
])("%s is uploaded as JSON Lines in UTF-8", async (name, content) => {
  const options = { textColumn: "Body", encoding: "windows-1252" };
  expect(await sent(name, content, options)).toEqual(["jsonl", '{"id":"7","text":"Zoë left."}\n']);
});

test("a record's markup is named in the upload, and only records can have any", async () => {
  const record = '{"id":"7","format":"html","text":"<b>We</b> left."}\n';
  expect(await sent("m.csv", "id,text\n7,<b>We</b> left.\n", { textFormat: "html" })).toEqual(["jsonl", record]);
  expect(await sent("m.jsonl", '{"id":7,"text":"<b>We</b> left."}', { textFormat: "html" })).toEqual(["jsonl", record]);
  await expect(sent("m.txt", "We left.", { textFormat: "html" })).rejects.toThrow("needs a table, JSON or lines");
});

test("a document in another encoding keeps its format and its line ends", async () => {
  expect(await sent("a.md", "# Zoë\r\n", { encoding: "windows-1252" })).toEqual(["markdown", "# Zoë\r\n"]);
});

test("a table without the text column lists those that it has", async () => {
  await expect(sent("b.csv", "id,body\n7,He left.\n")).rejects.toThrow(/id.*body/);
});

test.each(["clusters.jsonl", "report.html"])("a download of %s that breaks off replaces neither file", async (name) => {
  const server = createServer(({ url = "" }, response) => {
    response.setHeader("content-type", "application/json");
    if (url.endsWith(name)) response.write("new", () => response.destroy());
    else response.end(JSON.stringify({ status: "done", progress: { fraction: 1 } }));
  });
  onTestFinished(() => void server.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const out = mkdtempSync(join(folder, "roles-"));
  for (const file of ["clusters.jsonl", "report.html"]) writeFileSync(join(out, file), "old");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  await expect(results("id", { url, key: "key", out })).rejects.toMatchObject({ code: "download_failed" });
  expect(readdirSync(out).map((file) => readFileSync(join(out, file), "utf8"))).toEqual(["old", "old"]);
});
