// The fixture holds every kind of value that version 1 of the steps stored. It is never regenerated.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { analyseShard, assignShard, createClusterer, mergeSummaries } from "../../src/induction/index.ts";
import { host } from "../../src/runtime/node.ts";
import { loadArg2vec } from "../../src/runtime/node-induction.ts";
import { parseLines } from "./sentences.ts";

const model = await loadArg2vec();
const stored = JSON.parse(gunzipSync(readFileSync(new URL("../fixtures/induction-steps-1.json.gz", import.meta.url))));

async function assign(analyses, results) {
  const tables = results.map(({ table }) => table);
  let [clusters, sentences] = ["", 0];
  for (const analysis of analyses) {
    clusters += await assignShard(analysis.arguments, sentences, tables);
    sentences += analysis.sentences;
  }
  return clusters;
}

test("a job that version 1 had clustered gives the bytes that it would have given", async () => {
  expect(await assign(stored.analyses, stored.results)).toBe(stored.clusters);
});

test.each([0, 1, stored.shards.length])("a job finishes when version 1 had analysed %i of its shards", async (done) => {
  const analyses = stored.analyses.slice(0, done);
  for (const shard of stored.shards.slice(done)) analyses.push(await analyseShard(shard, { model }));
  const clusterer = createClusterer({
    model,
    host,
    pooled: analyses.map(({ pooled }) => pooled).reduce(mergeSummaries),
  });
  const results = [];
  for (const verb of ["buy", "paint", "sell"]) {
    const summaries = analyses.flatMap(({ verbs }) => verbs.filter((summary) => summary.verb === verb));
    results.push(await clusterer.cluster(summaries.reduce(mergeSummaries)));
  }
  const lines = parseLines(await assign(analyses, results));
  const places = (all) => all.map(({ sentence, predicate, head, word }) => [sentence, predicate, head, word]);
  expect(places(lines)).toEqual(places(parseLines(stored.clusters)));
  const rolesOf = (words) =>
    new Set(lines.filter((line) => line.verb === "buy" && words.test(line.word)).map(({ role }) => role));
  expect([...rolesOf(/farmers|students|women|doctors/)]).toEqual([expect.stringMatching(/^subject/)]);
  expect([...rolesOf(/roses|bread|tickets|boats/)]).toEqual([expect.stringMatching(/^object/)]);
});
