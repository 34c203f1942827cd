import { expect, test } from "vitest";
import { Runner } from "../../src/model/network/runner.ts";
import { host } from "../../src/runtime/node.ts";
import { toInstances } from "../../training/src/network/instances.ts";
import { wordsOf } from "../../training/src/network/sentences.ts";
import { readWeights, weightSections } from "../../training/src/pack/weights.ts";
import { lexicon, packOf } from "../classifiers/corpus.ts";
import { firstFrames, KINDS, toyNetwork } from "./toy.ts";

const LENGTH = 3;
const near = (values) => Array.from(values, (value) => expect.closeTo(value, 2));

test.each(KINDS)("on %s, the trainer's forward pass and the kernels give the same scores", async (_, sizes) => {
  const { corpus, shape, vectorsOf, learner } = await toyNetwork(sizes, 3);
  const { tensors } = learner.parameters;
  const pack = packOf({ meta: { network: shape }, sections: weightSections(tensors) });
  // Both then have the rounded weights.
  expect(readWeights(pack, tensors)).toEqual([]);
  const batch = corpus.filter(({ tokens }) => tokens.length === LENGTH).slice(0, 3);
  const outputs = await learner.run(toInstances(batch, shape));
  await learner.close();
  const row = (name, index) => {
    const { data, dims } = outputs[`scores.${name}`];
    return data.subarray(index * dims[1], (index + 1) * dims[1]);
  };
  const logOdds = (name, index) => expect.closeTo(row(name, index)[1] - row(name, index)[0], 2);

  const sentences = batch.map(wordsOf);
  const scores = (await Runner.open(pack, host, lexicon, ["vectors"])).score(sentences, (_name, s, ...place) =>
    vectorsOf(sentences[s])(...place),
  );
  const relations = scores.relations(batch.map(({ tokens }) => tokens.map(({ head }, i) => head ?? i)));
  const { predicates, args } = firstFrames(scores, batch);
  for (const s of batch.keys()) {
    // The trainer's rows are in order of time.
    const rows = Array.from({ length: LENGTH }, (_row, word) => word * batch.length + s);
    for (const [word, at] of rows.entries()) {
      expect([...scores.tags(s, word)]).toEqual(near(row("tag", at)));
      expect([...scores.lemmaRules(s, word)]).toEqual(near(row("lemma", at)));
      expect([...relations(s, word)]).toEqual(near(row("relation", at)));
      expect(scores.isPredicate(s, word)).toEqual(logOdds("isPredicate", at));
    }
    expect([...scores.arcs(s)]).toEqual(rows.flatMap((at) => near(row("arc", at))));
    expect(predicates[s]).toEqual({ senses: near(row("sense", s)), factual: logOdds("factual", s) });
    const { boundaries, heads } = args[s];
    expect({ boundaries: [...boundaries], heads: heads.map((head) => ({ ...head, roles: [...head.roles] })) }).toEqual({
      boundaries: rows.flatMap((at) => near(row("boundary", at))),
      heads: [0, 2].map((word) => ({
        word,
        logOdds: logOdds("isHead", rows[word]),
        roles: near(row("role", rows[word])),
      })),
    });
  }
});
