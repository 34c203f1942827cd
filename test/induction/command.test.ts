import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { file, folder, jsonLines, srl } from "../cli/srl.ts";
import { marketCorpus } from "./sentences.ts";

const corpus = marketCorpus(60);
const outputs = (out) =>
  readdirSync(join(folder, out))
    .sort()
    .map((name) => [name, readFileSync(join(folder, out, name), "utf8")]);

test("writes the same bytes twice, and the same clusters for a file as Windows saves it", async () => {
  file("market.conllu", corpus);
  const { status, stdout, stderr } = await srl(["induce", "market.conllu", "--out", "a"]);
  expect([status, stdout]).toEqual([0, ""]);
  expect(stderr).toContain(`Clustered ${corpus.match(/ARG/g).length} arguments of 3 verbs in 60 sentences`);
  const [clusters, report] = outputs("a");
  expect([clusters[0], report[0]]).toEqual(["clusters.jsonl", "report.html"]);
  expect(jsonLines(clusters[1]).at(-1)).toMatchObject({ sentence: 59, cluster: expect.any(Number) });

  await srl(["induce", "market.conllu", "--out", "b"]);
  expect(outputs("b")).toEqual([clusters, report]);
  const saved = file("windows.conllu.gz", gzipSync(`\ufeff${corpus.trimEnd().replaceAll("\n", "\r\n")}`));
  await srl(["induce", saved, "--out", "c"]);
  expect(outputs("c")[0][1].replaceAll(saved, "market.conllu")).toEqual(clusters[1]);
});

test("bad input ends in one line, and leaves an earlier result as it was", async () => {
  expect((await srl(["induce", "--from", "conllu", "--out", "kept"], corpus)).status).toBe(0);
  const earlier = outputs("kept");
  for (const [args, message] of [
    [[file("cut.conllu", "1\tGo\tgo\n"), "--out", "kept"], /cut.conllu, line 1: .*10 columns/],
    [[file("empty.txt", ""), "--out", "kept"], /has no verbs/],
    [[file("table.txt", corpus), "--out", "kept"], /table.txt, line 1: .*--from conllu/],
    [["missing.conllu", "--out", "kept"], /missing.conllu: no such file/],
    [["cut.conllu", "--out", "cut.conllu"], /cannot write to the folder cut.conllu/],
  ]) {
    const { status, stderr } = await srl(["induce", ...args]);
    expect([status, stderr.trimEnd().split("\n")]).toEqual([1, [expect.stringMatching(message)]]);
  }
  expect(outputs("kept")).toEqual(earlier);
});
