import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { analyseShard, shardLines } from "../../src/induction/index.ts";
import { induce, loadArg2vec } from "../../src/runtime/node-induction.ts";
import { file, folder, jsonLines, srl } from "../cli/srl.ts";
import { clustersOf, marketCorpus, parseLines } from "./sentences.ts";

test("every argument of a folder of mixed files can be found again in its document", async () => {
  mkdirSync(join(folder, "papers"));
  const documents = {
    "papers/a.txt": "😀 Ana sold the old boat.\r\n\r\n  Ben bought\r\nthe car.\r\n",
    "papers/b.md": "# Sales\n\nThe farmer sold **the** horse.",
    "papers/c.html": "<p>Cy sold <b>the salt</b> &amp; pepper.</p>",
    r1: "Di sold the house.",
    "papers/d.csv:3": "Eve bought the farm.",
    "papers/e.lines:2": "  Flo sold the bike.",
    "12345678901234567890": "Gil bought the shop.",
    "papers/g.json:1": "Hal sold the land.",
  };
  for (const name of ["papers/a.txt", "papers/b.md", "papers/c.html"]) file(name, documents[name]);
  file("papers/d.csv", `id,Text\nr1,${documents.r1}\n,${documents["papers/d.csv:3"]}\n`);
  file("papers/e.lines", `\r\n${documents["papers/e.lines:2"]}\r\n`);
  file("papers/f.jsonl", '{"id": 12345678901234567890, "text": "Gil bought the shop."}\n');
  file("papers/g.json", JSON.stringify([{ text: documents["papers/g.json:1"] }]));
  const run = async () => {
    expect(await srl(["induce", "papers", "--out", "papers/roles", "-q"])).toMatchObject({ status: 0, stderr: "" });
    return jsonLines(readFileSync(join(folder, "papers/roles/clusters.jsonl"), "utf8"));
  };
  const lines = await run();
  expect([...new Set(lines.map(({ document }) => document))]).toEqual(Object.keys(documents));
  const sources = { "the horse": "the** horse", "the salt & pepper": "the salt</b> &amp; pepper" };
  for (const { document, start, end, text, word, role } of lines) {
    expect(documents[document].slice(start, end)).toBe(sources[text] ?? text);
    expect(text).toContain(word);
    expect(role).toMatch(/subject|object/);
  }
  expect(lines.map(({ text }) => text)).toEqual(expect.arrayContaining(["the old boat", ...Object.keys(sources)]));
  expect(await run()).toEqual(lines);
});

/** Finds "we sell" without a model, so that long texts cost nothing. */
const labeler = async () => ({
  parse: async ({ text }) =>
    Array.from(text.matchAll(/we sell/g), ({ index }) => ({
      text: "we sell",
      tokens: [
        { text: "we", lemma: "we", upos: "PRON", xpos: "PRP", head: 1, deprel: "nsubj", start: index, end: index + 2 },
        {
          text: "sell",
          lemma: "sell",
          upos: "VERB",
          xpos: "VBP",
          head: null,
          deprel: "root",
          start: index + 3,
          end: index + 7,
        },
      ],
    })),
});

test.each(["text", "lines", "jsonl"])("offsets hold across the pieces of a line of %s that is cut", async (format) => {
  const text = `we sell things. ${"1|".repeat(2000)} `.repeat(40);
  const result = await induce([format === "jsonl" ? JSON.stringify({ text }) : text], { format, labeler });
  const starts = parseLines(await clustersOf(result)).map(({ start }) => start);
  expect(starts).toEqual(Array.from(text.matchAll(/we/g), ({ index }) => index));
});

test("a scheduler is not given markup that is too much for one step", async () => {
  const lines = ["", JSON.stringify({ text: "1|".repeat(20_000), format: "html" })];
  await expect(shardLines(lines, "jsonl")[Symbol.asyncIterator]().next()).rejects.toThrow(/line 2: .*markup/);
});

test("later shards of a CoNLL-U Plus file know its columns", async () => {
  const sentence = "1\twe\tPRON\t2\tnsubj\n2\tsell\tVERB\t0\troot\n\n";
  const corpus = `# global.columns = ID FORM UPOS HEAD DEPREL\n${sentence.repeat(3)}`;
  const model = await loadArg2vec();
  const found = [];
  for await (const shard of shardLines(corpus.trim().split("\n"), "conllu", { size: 1 })) {
    found.push((await analyseShard(shard, { model })).pooled.arguments);
  }
  expect(found).toEqual([1, 1, 1]);
});

test("runs into one folder at once leave a whole result, and a blocked report leaves no new clusters", async () => {
  const runs = [20, 30].map((count) => srl(["induce", file(`${count}.conllu`, marketCorpus(count)), "--out", "both"]));
  expect((await Promise.all(runs)).map(({ status }) => status)).toEqual([0, 0]);
  expect(readdirSync(join(folder, "both")).sort()).toEqual(["clusters.jsonl", "report.html"]);
  const [{ document }] = jsonLines(readFileSync(join(folder, "both/clusters.jsonl"), "utf8"));
  expect(readFileSync(join(folder, "both/report.html"), "utf8")).toContain(`"name":"${document}"`);

  mkdirSync(join(folder, "blocked/report.html"), { recursive: true });
  const { status, stderr } = await srl(["induce", "20.conllu", "--out", "blocked"]);
  expect([status, stderr.trimEnd().split("\n")]).toEqual([1, [expect.stringMatching(/report.html is a folder/)]]);
  expect(readdirSync(join(folder, "blocked"))).toEqual(["report.html"]);
});
