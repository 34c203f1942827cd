import { expect, test } from "vitest";
import { readCorpus } from "../../src/formats/index.ts";
import { evaluateClusters, readClusters } from "../../src/induction/index.ts";
import { conllu } from "./sentences.ts";

const gold = readCorpus(
  conllu("Ann/NN/2/nsubj/ARG0 sells=sell/VBZ/0/root/V tea/NN/2/obj/ARG1") +
    conllu("tea/NN/0/root/ARG1 that/WDT/3/nsubj/R-ARG1 sells=sell/VBZ/1/acl:relcl/V here/RB/3/advmod/ARGM-LOC"),
  "conllu",
);
const line = (sentence, predicate, head, cluster, word) => JSON.stringify({ sentence, predicate, head, cluster, word });

test("scores clusters beside the baseline, and counts what they leave out as wrong", async () => {
  const clusters = await readClusters([line(0, 1, 0, 0, "Ann"), line(0, 1, 2, 1), "", line(1, 2, 0, 0)]);
  expect(evaluateClusters(gold, clusters)).toMatchObject({
    arguments: 4,
    missing: 1,
    roles: { induced: 2, gold: 3 },
    baseline: { weighted: { purity: 100, collocation: 75 } },
    induced: { weighted: { purity: 50, collocation: 50, f1: 50 } },
  });
});

test("refuses the clusters of another corpus, and names a bad line", async () => {
  const other = await readClusters([line(0, 1, 0, 0, "Ben")]);
  expect(() => evaluateClusters(gold, other)).toThrow(/sentence 0 as "Ben", and the gold has "Ann"/);
  await expect(readClusters(["", line(0, 1, "x", 0)], "c.jsonl")).rejects.toThrow("c.jsonl, line 2: head must be");
});
