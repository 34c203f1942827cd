import { existsSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { seededRandom, shuffle } from "../../src/base/random.ts";
import { readCorpus, writeCorpus } from "../../src/formats/index.ts";
import { scoreClusters } from "../../src/induction/index.ts";
import { induce, loadArg2vec } from "../../src/runtime/node-induction.ts";
import { clusterGold, hideRoles, SYSTEMS, verbFramesOnly } from "../../training/src/induction/comparison.ts";
import { clustersOf, conllu, marketCorpus, parseLines } from "./sentences.ts";

const model = await loadArg2vec();
const run = (text, options) => induce(text.split("\n"), { format: "conllu", model, ...options });
const rolesOf = ({ verbs }, lemma) => verbs.find(({ verb }) => verb === lemma).roles;

test("buyers and goods are two roles across actives, passives and relative clauses", async () => {
  const [subject, object] = rolesOf(await run(marketCorpus(120)), "buy")
    .slice(0, 2)
    .sort((a, b) => b.name.localeCompare(a.name));
  expect(subject.heads.toSorted()).toEqual(["children", "doctors", "farmers", "students", "teachers", "women"]);
  expect(object.heads.toSorted()).toEqual(["apples", "boats", "bread", "chairs", "roses", "tickets"]);
  expect(object.positions.map(({ position }) => position)).toContain("subject of a passive");
  for (const { text, predicate, argument } of object.examples) {
    expect(text.slice(...predicate)).toBe("bought");
    expect(object.heads).toContain(text.slice(...argument));
  }
});

test("shuffling the corpus's role labels changes no byte but the report's scores", async () => {
  const corpus = marketCorpus(120);
  const labels = shuffle(corpus.match(/ARG\S+/g), seededRandom(1));
  const shuffled = corpus.replace(/ARG\S+/g, () => labels.pop());
  expect(shuffled).not.toBe(corpus);
  const [a, b] = [await run(corpus), await run(shuffled)];
  expect(await clustersOf(b)).toBe(await clustersOf(a));
  const [scored, misled] = [a, b].map((result) => result.report("market").split(/"scores":\{.*?\}/));
  expect(scored).toHaveLength(4);
  expect(misled).toEqual(scored);
});

test.each(["lp", "agglomerative"])(
  "%s never merges seeds that share frames, but forgives one noisy frame",
  async (clustering) => {
    const before = "we/PRP/3/nsubj/A often/RB/3/advmod/A run/VBP/0/root/V";
    const alone = conllu(before) + conllu("we/PRP/2/nsubj/A run/VBP/0/root/V today/RB/2/advmod/A");
    const both = conllu(`${before} today/RB/3/advmod/A`);
    const counts = async (shared) => {
      const result = await run(alone.repeat(30) + both.repeat(shared), { clustering, seeds: "surface", threshold: 2 });
      return rolesOf(result, "run").map(({ count }) => count);
    };
    expect(await counts(1)).toEqual([62, 61]);
    expect(await counts(20)).toEqual([80, 50, 50]);
  },
);

test("a rare verb learns from the others which seeds share frames", async () => {
  const corpus =
    marketCorpus(40) + conllu("ice/NN/2/nsubj/A melts/VBZ/0/root/V") + conllu("melts/VBZ/0/root/V ice/NN/1/obj/A");
  const options = { seeds: "surface", threshold: 2 };
  expect(rolesOf(await run(corpus, { ...options, coupling: false }), "melts")).toHaveLength(1);
  expect(rolesOf(await run(corpus, options), "melts")).toHaveLength(2);
});

test("prepositions that the pack does not know stay apart", async () => {
  const line = (marker) => conllu(`wir/PPER/2/nsubj/A fahren/VVFIN/0/root/V ${marker}/IN/4/case Zügen/NN/2/obl/A`);
  expect(rolesOf(await run(line("mit") + line("trotz") + line("wegen")), "fahren")).toHaveLength(4);
});

test("finds the arguments of unmarked trees, and of marked ones on request", async () => {
  const line = "the/DT/2/det girl/NN/3/nsubj tried=try/VBD/0/root/V to/TO/5/mark sell/VB/3/xcomp tea/NN/5/obj";
  const found = async (result) => parseLines(await clustersOf(result)).map(({ verb, word }) => `${verb} ${word}`);
  const expected = ["try girl", "try sell", "sell girl", "sell tea"];
  expect(await found(await run(conllu(line, false)))).toEqual(expected);
  expect(await found(await run(conllu(line), { identify: true }))).toEqual(expected);
  await expect(run(conllu(line))).rejects.toThrow(/--identify/);
});

test.each(["conll09", "jsonl"])("clusters the same arguments in %s", async (format) => {
  const corpus = marketCorpus(30);
  const places = async (result) => parseLines(await clustersOf(result)).map(({ document, ...place }) => place);
  const converted = await run(writeCorpus(readCorpus(corpus, "conllu"), format), { format });
  expect(await places(converted)).toEqual(await places(await run(corpus)));
});

test("parses raw text", async () => {
  const result = await run("She bought the flowers. He bought a car.\n\nThe house was bought by them.", {
    format: "text",
  });
  expect(result.sentences).toBe(3);
  expect(
    rolesOf(result, "buy")
      .map(({ heads }) => heads.toSorted().join())
      .sort(),
  ).toEqual(["car,flowers,house", "he,she,them"]);
});

test("names the line of a fault in a later shard, and says when there are no verbs", async () => {
  const corpus = marketCorpus(4000);
  const line = corpus.split("\n").length;
  await expect(run(`${corpus}1\tbroken\n`, { source: "a.conllu" })).rejects.toThrow(`a.conllu, line ${line}: `);
  await expect(run(conllu("red/NN/2/compound roses/NNS/0/root", false))).rejects.toMatchObject({ code: "no_verbs" });
  await expect(run("", { format: "text" })).rejects.toMatchObject({ code: "no_verbs" });
  const long = conllu(`go/VB/0/root${" on/RB/1/advmod".repeat(1000)}`, false);
  await expect(run(long)).rejects.toThrow(/line 1: the sentence has 1001 words/);
});

const dev = new URL("../../../shared/data/ewt/dev.jsonl.gz", import.meta.url);

test("beats the syntactic baseline on EWT's development set", async ({ skip }) => {
  skip(!existsSync(dev), "EWT is not beside the repository");
  const gold = readCorpus(gunzipSync(readFileSync(dev)).toString(), "jsonl").map(verbFramesOnly);
  const score = async (system) =>
    scoreClusters((await clusterGold(gold.map(hideRoles), gold, { ...system, model })).scored).weighted;
  const [baseline, induced] = [await score(SYSTEMS[0][1]), await score({})];
  expect(induced.f1 - baseline.f1).toBeGreaterThan(6);
  expect(induced.f1 - (await score({ clustering: "none" })).f1).toBeGreaterThan(0.5);
  expect(induced.v1 - baseline.v1).toBeGreaterThan(6);
});
