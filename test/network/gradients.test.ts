import { expect, test } from "vitest";
import { seededRandom } from "../../src/base/random.ts";
import { WordVectors } from "../../src/model/word-vectors.ts";
import { toInstances } from "../../training/src/network/instances.ts";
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
  pairRows: 32,
  pairWidth: 8,
  roleLayers: 1,
};
const STEP = 1e-3;

test.each([1, 2])("every parameter's gradient matches finite differences, under dropout (seed %i)", async (seed) => {
  const random = seededRandom(seed);
  const noise = (count) => Float32Array.from({ length: count }, () => random() - 0.5);
  const corpus = toyCorpus();
  const vectors = WordVectors.fromFloats(["ran", "ana", "ben", "shops"], noise(16), 4);
  const shape = networkShape(corpus, SIZES, vectors.dimension, lexicon.senses.length);
  const learner = await Learner.open({ shape, lexicon, vectors });
  const { parameters } = learner;
  for (const { data } of Object.values(parameters.tensors)) data.set(noise(data.length));
  const batch = corpus.filter(({ tokens }) => tokens.length === 3).slice(0, 3);
  // New instances each time, since a pass leaves its parse in them for the next.
  const loss = async () => {
    const losses = await learner.learn(toInstances(batch, shape, vectors), {
      random: seededRandom(seed),
      dropout: 0.1,
    });
    return Object.values(losses).reduce((sum, value) => sum + value);
  };

  await loss();
  const gradients = Object.keys(parameters.tensors).map((name) => [name, parameters.gradient(name).slice()]);
  for (const [name, gradient] of gradients) {
    const { data } = parameters.tensors[name];
    const original = data.slice();
    // Partly along the gradient, so that the slope stands clear of rounding, and partly at random.
    const length = Math.hypot(...gradient);
    expect(length, name).toBeGreaterThan(0);
    const direction = noise(data.length).map((value, i) => gradient[i] / length + (2 * value) / Math.sqrt(data.length));
    const lossAt = (distance) => {
      data.set(original.map((value, i) => value + distance * direction[i]));
      return loss();
    };
    const measured = ((await lossAt(STEP)) - (await lossAt(-STEP))) / (2 * STEP);
    data.set(original);
    const slope = direction.reduce((sum, value, i) => sum + value * gradient[i], 0);
    expect(Math.abs(measured - slope), name).toBeLessThan(0.02 * Math.abs(slope) + 0.004);
  }
  await learner.close();
});
