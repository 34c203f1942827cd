import { seededRandom } from "../../src/base/random.ts";
import { TreeSource } from "../../src/model/model.ts";
import { Tree } from "../../src/syntax/tree.ts";
import { networkShape } from "../../training/src/network/inventory.ts";
import { Learner } from "../../training/src/network/learner.ts";
import { lexicon, toyCorpus } from "../classifiers/corpus.ts";

const SIZES = {
  spellingRows: 32,
  spellingWidth: 4,
  hidden: 4,
  layers: 3,
  arcWidth: 4,
  relationWidth: 4,
  senseWidth: 4,
  factualWidth: 4,
  pairRows: 32,
  pairWidth: 8,
  roleLayers: 1,
};
const VECTOR_WIDTH = 16;

export const KINDS = [
  ["word vectors", SIZES],
  ["word vectors, with tags from the top layer", { ...SIZES, tagsOnTop: true }],
  ["an encoder's layers", { ...SIZES, mix: { layers: 2, width: 4 }, roleLayers: 2 }],
];

/** A tiny network with random weights, on the toy corpus. */
export async function toyNetwork(sizes, seed) {
  const random = seededRandom(seed);
  const noise = (count) => Float32Array.from({ length: count }, () => random() - 0.5);
  const corpus = toyCorpus().map((sentence) => ({
    ...sentence,
    frames: sentence.frames.map((frame) => ({ ...frame, factual: random() })),
  }));
  const vectors = new Map(corpus.flatMap(({ tokens }) => tokens.map(({ text }) => [text, noise(VECTOR_WIDTH)])));
  const vectorsOf = (words) => (word, target, at) => target.set(vectors.get(words[word]), at);
  const shape = networkShape(corpus, sizes, VECTOR_WIDTH, lexicon.senses.length);
  const learner = await Learner.open({ shape, lexicon, bareSenses: [], vectorsOf }, 1, true);
  for (const { data } of Object.values(learner.parameters.tensors)) data.set(noise(data.length));
  return { corpus, shape, vectorsOf, learner, noise };
}

/** The scores of each sentence's first frame, under its own tree and sense. */
export function firstFrames(scores, batch) {
  const predicates = scores.predicates(
    batch.map(({ tokens, frames: [{ predicate: word }] }, sentence) => {
      const matches = lexicon.matches(tokens, word);
      return { sentence, word, tree: new Tree(tokens), source: TreeSource.Given, matches };
    }),
  );
  const args = scores.arguments(
    batch.map(({ frames }) => frames[0].sense),
    batch.map(() => -Infinity),
  );
  return { predicates, args };
}
