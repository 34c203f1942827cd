import { expect, test } from "vitest";
import { seededRandom, shuffle } from "../../src/base/random.ts";
import { MAX_LEAVES, MAX_ROLES } from "../../src/induction/hierarchy.ts";
import {
  analyseShard,
  assignShard,
  createClusterer,
  mergeSummaries,
  renderReport,
  selectForReport,
  shardLines,
} from "../../src/induction/index.ts";
import { MAX_SEEDS } from "../../src/induction/summary.ts";
import { host } from "../../src/runtime/node.ts";
import { induce, loadArg2vec } from "../../src/runtime/node-induction.ts";
import { clustersOf, conllu, marketCorpus, parseLines } from "./sentences.ts";

const model = await loadArg2vec();
const stored = (value) => JSON.parse(JSON.stringify(value));

async function analyse(corpus, size, settings) {
  const analyses = [];
  for await (const shard of shardLines(corpus.split("\n"), "conllu", { size })) {
    analyses.push(stored(await analyseShard(shard, { model, ...settings })));
  }
  return analyses;
}

function mergeAtRandom(summaries, random) {
  const open = [...summaries];
  while (shuffle(open, random).length > 1) open.push(stored(mergeSummaries(open.pop(), open.pop())));
  return open[0];
}

test.each([1, 3000, 20_000])(
  "shards of %i characters, merged in any order, give the bytes of one run",
  async (size) => {
    const corpus = marketCorpus(200);
    const random = seededRandom(size);
    const analyses = await analyse(corpus, size);
    expect(analyses.length).toBeGreaterThan(1);
    const clusterer = createClusterer({
      model,
      host,
      pooled: mergeAtRandom(
        analyses.map(({ pooled }) => pooled),
        random,
      ),
    });
    const results = [];
    let selection;
    for (const verb of shuffle(["buy", "paint", "sell"], random)) {
      const summaries = analyses.flatMap(({ verbs }) => verbs.filter((summary) => summary.verb === verb));
      results.push(stored(await clusterer.cluster(mergeAtRandom(summaries, random))));
      selection = stored(selectForReport(selection, [results.at(-1).report]));
    }
    let [clusters, sentences] = ["", 0];
    for (const analysis of analyses) {
      clusters += await assignShard(
        analysis.arguments,
        sentences,
        results.map(({ table }) => table),
      );
      sentences += analysis.sentences;
    }
    const whole = await induce(corpus.split("\n"), { format: "conllu" });
    expect(clusters).toBe(await clustersOf(whole));
    expect(renderReport(selection, { name: "market", sentences, words: whole.words, model })).toBe(
      whole.report("market"),
    );
  },
);

test("a verb with thousands of seeds stays within the bounds, and every argument has a role", async () => {
  const count = MAX_SEEDS + 200;
  const line = (i) => `we/PRP/2/nsubj/A run/VBP/0/root/V zq${i}/IN/4/case towns/NNS/2/obl/A`;
  const corpus = Array.from({ length: count }, (_, i) => conllu(line(i))).join("");
  const settings = { seeds: "surface" };
  const [whole] = await analyse(corpus, Infinity, settings);
  const pieces = (await analyse(corpus, 50_000, settings)).flatMap(({ verbs }) => verbs);
  expect(whole.verbs[0].seeds).toHaveLength(MAX_SEEDS);
  expect(mergeAtRandom(pieces, seededRandom(1))).toEqual(whole.verbs[0]);

  const clusterer = createClusterer({ model, host, pooled: whole.pooled, threshold: 0, ...settings });
  const { roles, table, report } = await clusterer.cluster(whole.verbs[0]);
  const leaves = ({ children }) => (children ? leaves(children[0]) + leaves(children[1]) : 1);
  expect(leaves(report.dendrogram)).toBe(MAX_LEAVES);
  expect(roles.roles).toHaveLength(MAX_ROLES + 1);
  const assigned = parseLines(await assignShard(whole.arguments, 0, [table]));
  expect(assigned).toHaveLength(2 * count);
  for (const role of roles.roles)
    expect(assigned.filter(({ cluster }) => cluster === role.cluster)).toHaveLength(role.count);
});

test("the report keeps the same most frequent verbs whatever their order", () => {
  const random = seededRandom(1);
  const verbs = Array.from({ length: 60 }, (_, i) => {
    const roles = [{ name: "x".repeat(random() * 400_000) }];
    return { version: 1, verb: `v${i}`, frames: 100 - i, arguments: 1, roles };
  });
  const names = ({ verbs }) => verbs.map(({ verb }) => verb);
  const whole = selectForReport(undefined, verbs);
  expect(whole.verbs.length).toBeLessThan(45);
  expect(names(whole)).toEqual(names({ verbs }).slice(0, whole.verbs.length));
  const folded = shuffle([...verbs], random).reduce((selection, verb) => selectForReport(selection, [verb]), undefined);
  expect([names(folded), folded.totals]).toEqual([names(whole), { verbs: 60, arguments: 60 }]);
});

test("a step refuses the work of another version", async () => {
  const [{ pooled, arguments: shard }] = await analyse(marketCorpus(3), Infinity);
  expect(() => mergeSummaries(pooled, { ...pooled, version: 99 })).toThrow(/version 99/);
  await expect(assignShard({ ...shard, version: 99 }, 0, [])).rejects.toMatchObject({ code: "induction_version" });
});
