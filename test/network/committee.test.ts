import { expect, test } from "vitest";
import { memberName } from "../../src/model/network/committee.ts";
import { Runner } from "../../src/model/network/runner.ts";
import { host } from "../../src/runtime/node.ts";
import { wordsOf } from "../../training/src/network/sentences.ts";
import { weightSections } from "../../training/src/pack/weights.ts";
import { lexicon, packOf } from "../classifiers/corpus.ts";
import { firstFrames, KINDS, toyNetwork } from "./toy.ts";

/** Every score that a pack gives some sentences, by kind. */
async function scoresOf(pack, batch, vectorsOf) {
  const sentences = batch.map(wordsOf);
  const runner = await Runner.open(pack, host, lexicon, ["vectors"]);
  const scores = runner.score(sentences, (_name, s, ...place) => vectorsOf(sentences[s])(...place));
  const ofWords = (score) => sentences.flatMap((words, s) => words.flatMap((_, word) => [...score(s, word)]));
  const ofSyntax = {
    tags: ofWords((...at) => scores.tags(...at)),
    lemmas: ofWords((...at) => scores.lemmaRules(...at)),
    isPredicate: ofWords((...at) => [scores.isPredicate(...at)]),
    arcs: sentences.flatMap((_, s) => [...scores.arcs(s)]),
    relations: ofWords(scores.relations(batch.map(({ tokens }) => tokens.map(({ head }, i) => head ?? i)))),
  };
  const { predicates, args } = firstFrames(scores, batch);
  const heads = args.flatMap((found) => found.heads);
  return {
    ...ofSyntax,
    senses: predicates.flatMap(({ senses }) => senses),
    factual: predicates.map(({ factual }) => factual),
    boundaries: args.flatMap(({ boundaries }) => [...boundaries]),
    isHead: heads.map(({ logOdds }) => logOdds),
    roles: heads.flatMap(({ roles }) => [...roles]),
  };
}

test("each of a committee's scores is the mean of its members' own", async () => {
  const members = await Promise.all([1, 2, 3].map((seed) => toyNetwork(KINDS[2][1], seed)));
  const [{ corpus, shape, vectorsOf }] = members;
  const batch = corpus.filter((_, i) => i % 9 === 0).slice(0, 20);
  const scored = (network, tensors) =>
    scoresOf(packOf({ meta: { network }, sections: weightSections(tensors) }), batch, vectorsOf);
  const weights = members.map(({ learner }) => learner.parameters.tensors);
  const alone = await Promise.all(weights.map((tensors) => scored(shape, tensors)));
  const named = weights.flatMap((tensors, member) =>
    Object.entries(tensors).map(([name, tensor]) => [memberName(member, name), tensor]),
  );
  const together = await scored({ ...shape, members: 3 }, Object.fromEntries(named));
  await Promise.all(members.map(({ learner }) => learner.close()));

  for (const [kind, values] of Object.entries(together)) {
    expect(values, kind).not.toEqual(alone[0][kind]);
    const means = values.map((_, i) => alone.reduce((sum, own) => sum + own[kind][i], 0) / 3);
    expect(values, kind).toEqual(means.map((mean) => expect.closeTo(mean, 4)));
  }
});
