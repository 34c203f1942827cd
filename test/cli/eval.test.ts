import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { writeCorpus } from "../../src/formats/index.ts";
import { SOLD } from "../formats/samples.ts";
import { file, folder, srl } from "./srl.ts";

const lines = (...values) => values.map((value) => JSON.stringify(value)).join("\n");
const gold = file("gold.jsonl", lines(SOLD, SOLD, SOLD));
const scoresOf = async (...args) => JSON.parse((await srl(["eval", ...args, "--json"])).stdout);

test("scores one format against another, as a table", async () => {
  const { stdout, stderr } = await srl(
    ["eval", gold, "-", "--from", "conllu"],
    writeCorpus([SOLD, SOLD, SOLD], "conllu"),
  );
  expect(stdout).toMatch(/^heads +100\.00 +100\.00 +100\.00 +12$/m);
  expect(stderr).toContain("CoNLL files hold no spans");
});

test("lines up answers that group the text differently, and counts a failed line as missed", async () => {
  const answers = file("answers.jsonl", lines({ error: {} }, { sentences: [SOLD, SOLD] }));
  expect((await scoresOf(gold, answers)).spans).toEqual({ p: 100, r: 66.67, f1: 80, n: 12 });
});

test.each([
  [lines(SOLD, SOLD), "gold.jsonl, line 3: other.jsonl ends before this text"],
  [lines(SOLD, SOLD, SOLD, SOLD), "other.jsonl, line 4: gold.jsonl ends before this text"],
  [
    lines(SOLD, { tokens: ["Mara", "ran"] }),
    'other.jsonl, line 2: the text goes on "ran", where gold.jsonl, line 2 has "may',
  ],
])("refuses answers to another text (%#)", async (answers, message) => {
  const { stderr, status } = await srl(["eval", gold, file("other.jsonl", answers)]);
  expect([stderr, status]).toEqual([expect.stringContaining(message), 1]);
});

const shared = fileURLToPath(new URL("../../../shared/", import.meta.url));
test.skipIf(!existsSync(shared)).each([
  ["ewt", "text"],
  ["masc", "tokens"],
])("agrees with the reference scorer on %s, %s (skipped without ../shared)", async (corpus, setting) => {
  const all = gunzipSync(readFileSync(join(shared, `data/${corpus}/dev.jsonl.gz`)))
    .toString()
    .split("\n");
  const [sample, seen] = [
    file("sample.jsonl", all.slice(0, 100).join("\n")),
    file("seen.jsonl", all.slice(100, 300).join("\n")),
  ];
  const reference = (...args) =>
    execFileSync(process.execPath, [join(shared, "tools/score.mjs"), ...args], { cwd: folder });
  const labeled = await srl(["label", "--from", "jsonl", "--to", "jsonl"], reference("requests", setting, sample));
  const answers = file("labeled.jsonl", labeled.stdout);
  const scores = await scoresOf(sample, answers, "--train", seen);
  expect(scores).toEqual(JSON.parse(reference("score", sample, answers, seen)));
  expect(scores.unseen_spans.f1).toBeGreaterThan(0);
});

const SALE = {
  tokens: [
    { text: "We", lemma: "we", upos: "PRON", head: 1, deprel: "nsubj" },
    { text: "sold", lemma: "sell", upos: "VERB", head: null, deprel: "root" },
    { text: "boats", lemma: "boat", upos: "NOUN", head: 1, deprel: "obj" },
  ],
  frames: [
    {
      predicate: 1,
      sense: "sell.01",
      arguments: [
        { role: "ARG0", head: 0 },
        { role: "ARG1", head: 2 },
      ],
    },
  ],
};
const sales = file("sales.conllu", writeCorpus([SALE, SALE], "conllu"));
const clustered = (sentence, head, cluster, more = {}) => ({ sentence, predicate: 1, head, cluster, ...more });

test("tells clusters from labels, in a pipe too, and counts an argument without one as wrong", async () => {
  const { stdout } = await srl(
    ["eval", sales, "-"],
    `\n${lines(clustered(0, 0, 0), clustered(0, 2, 0), clustered(1, 2, 0))}`,
  );
  expect(stdout).toMatch(
    /^measure +induced +baseline\npurity +50\.00 +100\.00\ncollocation +75\.00 +100\.00\nF1 +60\.00 /,
  );
  expect(stdout).toContain("4 gold arguments, of which 1 have no cluster");
});

test.each([
  [lines(clustered(0, 0, 0, { word: "They" })), 'word 0 of sentence 0 as "They", and the gold has "We"'],
  [lines(clustered(0, 0, 0), SALE), "clusters.jsonl, line 2: sentence must be a whole number"],
])("refuses clusters that are not the gold's (%#)", async (clusters, message) => {
  const { stderr, status } = await srl(["eval", sales, file("clusters.jsonl", clusters)]);
  expect([stderr, status]).toEqual([expect.stringContaining(message), 1]);
});

test.skipIf(!existsSync(shared))(
  "scores clusters as the reference scorer does (skipped without ../shared)",
  async () => {
    const all = gunzipSync(readFileSync(join(shared, "data/ewt/dev.jsonl.gz"))).toString();
    const sample = file("induced.jsonl", all.split("\n").slice(0, 150).join("\n"));
    await srl(["induce", sample, "--out", "roles", "-q"]);
    const reference = [join(shared, "tools/score-clusters.mjs"), "score", sample, "roles/clusters.jsonl"];
    const scores = await scoresOf(sample, "roles/clusters.jsonl");
    const expected = JSON.parse(String(execFileSync(process.execPath, reference, { cwd: folder })));
    // Its baseline has its own notion of a syntactic function.
    expect(scores).toEqual({ ...expected, baseline: expect.anything() });
    expect(scores.induced.weighted.f1).toBeGreaterThan(50);
  },
);
