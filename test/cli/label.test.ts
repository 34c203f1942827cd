import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { readCorpus, writeCorpus } from "../../src/formats/index.ts";
import { createLabeler } from "../../src/runtime/node.ts";
import { CONLLU } from "../formats/samples.ts";
import { file, jsonLines, srl, start } from "./srl.ts";

const ROSES = "He bought roses.";

test("prints frames for people, in colour only when asked", async () => {
  const { stdout, stderr, status } = await srl(["label"], ROSES);
  expect([stderr, status]).toEqual(["", 0]);
  expect(stdout).toMatch(/^He bought roses\.\n {2}bought {2}buy\.01 .*\n {4}ARG0 .* He .*\n {4}ARG1 .* roses /);
  expect((await srl(["label"], ROSES, { FORCE_COLOR: "1" })).stdout).toContain("\x1b[");
});

test("gives a result per paragraph, with offsets into the file", async () => {
  const text = "🙂 He bought\r\nroses. She didn’t.\r\n\r\n\r\nWe sold\u00a0boats.";
  const results = jsonLines(
    (await srl(["label", file("a.txt.gz", gzipSync(`\ufeff${text}`)), "--to", "jsonl"])).stdout,
  );
  expect(results.map(({ sentences }) => sentences.length)).toEqual([2, 1]);
  for (const sentence of results.flatMap(({ sentences }) => sentences)) {
    const items = [sentence, ...sentence.tokens, ...sentence.frames.flatMap((frame) => frame.arguments)];
    expect(items.map(({ start, end }) => text.slice(start, end))).toEqual(items.map((item) => item.text));
  }
});

test("maps request lines to the library's results, and goes on past bad ones", async () => {
  const requests = [
    { text: ROSES, lambda: 0.9 },
    { sentences: [{ tokens: [] }, { tokens: ["We", "sold", "boats"], predicates: [1] }] },
    { conllu: CONLLU, predicates: "given" },
    { text: "" },
  ];
  const lines = [
    "{oops",
    "",
    '{"id":"x","text":5}',
    '{"text":"caf\xe9"}',
    ...requests.map((request) => JSON.stringify(request)),
  ];
  const input = Buffer.from(lines.join("\r\n"), "latin1");
  const { stdout, stderr, status } = await srl(["label", "--from", "jsonl", "--to", "jsonl"], input);
  const labeler = await createLabeler();
  const expected = [];
  for (const request of requests) expected.push(await labeler.label(request));
  expect(jsonLines(stdout)).toEqual([
    { error: { code: "json_invalid", line: 1, message: expect.stringContaining("not valid JSON") } },
    {
      id: "x",
      error: { code: "request_invalid", line: 3, message: "standard input, line 3: text must be a string, not 5" },
    },
    { error: { code: "file_unreadable", line: 4, message: expect.stringContaining("not UTF-8") } },
    ...expected,
  ]);
  expect(stderr).toContain("srl: standard input, line 3: text must be a string, not 5\n");
  expect(status).toBe(1);
});

test("adds roles to CoNLL-U and keeps all that it had", async () => {
  const { stdout } = await srl(["label", file("a.conllu", CONLLU), "--to", "conllu", "--predicates", "given"]);
  const tenColumns = (text) => text.split("\n").map((line) => line.split("\t").slice(0, 10));
  expect(tenColumns(stdout)).toEqual(tenColumns(CONLLU));
  expect(readCorpus(stdout, "conllu").map(({ frames }) => frames.map(({ sense }) => sense))).toEqual([["sell.01"], []]);
});

test.each(["conll09", "jsonl"])("labels a %s corpus's own words and predicates", async (format) => {
  const path = file(`corpus.${format}`, writeCorpus(readCorpus(CONLLU, "conllu"), format));
  const sentences = readCorpus((await srl(["label", path, "--to", format, "--predicates", "given"])).stdout, format);
  const outline = sentences.map(({ tokens, frames }) => [tokens.length, frames.map(({ predicate }) => predicate)]);
  expect(outline).toEqual([
    [6, [3]],
    [1, []],
  ]);
});

test("writes one CSV over several files, counting each one's sentences", async () => {
  const files = [file("one.txt", `${ROSES}\n\n${ROSES}`), file("two.jsonl", JSON.stringify({ id: "=b", text: ROSES }))];
  const rows = (await srl(["label", ...files, "--to", "csv"])).stdout
    .split("\n")
    .map((row) => row.split(",").slice(0, 8).join());
  expect(rows.filter((row) => !row.includes("ARG1"))).toEqual([
    "document,sentence,predicate,sense,role,text,start,end",
    "one.txt,0,bought,buy.01,ARG0,He,0,2",
    "one.txt,1,bought,buy.01,ARG0,He,18,20",
    "'=b,0,bought,buy.01,ARG0,He,0,2",
    "",
  ]);
});

test("answers each line as AllenNLP does, unsplit", async () => {
  const { stdout } = await srl(["label", "--from", "lines", "--to", "allennlp"], `${ROSES}\n\nHello. Goodbye.\n`);
  const [first, blank, last] = jsonLines(stdout);
  expect(first.verbs[0].description).toBe("[ARG0: He] [V: bought] [ARG1: roses] .");
  expect([blank, last.words]).toEqual([{ words: [], verbs: [] }, ["Hello", ".", "Goodbye", "."]]);
});

test("writes CoNLL-2005 brackets, the same on onnxruntime-web", async () => {
  const expected = "He\t-\t(ARG0*)\nbought\tbuy\t(V*)\nroses\t-\t(ARG1*)\n.\t-\t*\n\n";
  expect((await srl(["label", "--to", "conll05", "--backend", "onnx"], ROSES)).stdout).toBe(expected);
});

test("threads change nothing in the output", async () => {
  const lines = Array.from({ length: 120 }, (_, i) =>
    JSON.stringify(
      i % 50 === 7 ? { id: i, lambda: 2, text: "" } : { id: i, text: `We sold ${i} boats. `.repeat(i % 4) },
    ),
  );
  const run = (threads) =>
    srl(["label", file("many.jsonl", lines.join("\n")), "--to", "jsonl", "-q", "--threads", threads]);
  const alone = await run("1");
  expect(jsonLines(alone.stdout).map(({ id }) => id)).toEqual(lines.map((_, i) => i));
  expect(await run("3")).toEqual(alone);
});

test("answers a line before the input ends, and ends quietly when the reader leaves", async () => {
  const { child, stderr, status } = start(["label", "--from", "lines", "--to", "jsonl", "-q"]);
  child.stdin.write(`${ROSES}\n`);
  for await (const line of createInterface(child.stdout)) {
    expect(JSON.parse(line).sentences[0].text).toBe(ROSES);
    break;
  }
  child.stdout.destroy();
  child.stdin.write(`${ROSES}\n`.repeat(100));
  expect([await status, await stderr]).toEqual([0, ""]);
});

test("keeps what came before a broken sentence", async () => {
  const path = file("broken.conllu", CONLLU + CONLLU.replace("\t4\tobj", "\t5\tobj"));
  const { stdout, stderr, status } = await srl(["label", path, "--to", "conllu", "--threads", "2", "-q"]);
  expect(readCorpus(stdout, "conllu")).toHaveLength(2);
  expect([stderr, status]).toEqual(['srl: broken.conllu, line 26: word 5, "boats", is its own head\n', 1]);
});

test.each([
  [["missing.txt"], "cannot read missing.txt: no such file"],
  [[file("wide.txt", Buffer.from(`\ufeff${ROSES}`, "utf16le"))], "cannot read wide.txt: it is not UTF-8 text"],
  [[file("cut.txt.gz", gzipSync(ROSES).subarray(0, 12))], "cannot read cut.txt.gz: its gzip data ends early"],
  [["--model", file("bad.pack", "not a pack")], "bad.pack is not an edge-srl pack"],
  [["--predicates", "given"], "standard input is read as text"],
  [["--lambda", "2"], "a number from 0 to 1"],
  [["--to", "xml"], "Allowed choices are pretty, jsonl"],
])("%j is one line of error", async (args, message) => {
  const { stdout, stderr, status } = await srl(["label", ...args]);
  expect([stdout, status, stderr.trimEnd().split("\n")]).toEqual(["", 1, [expect.stringContaining(message)]]);
});
