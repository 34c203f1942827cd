import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { seededRandom } from "../../src/base/random.ts";
import { Pack, writePack } from "../../src/model/pack.ts";
import { encoderOf, writeStandardized } from "../../src/model/pretrained/model.ts";
import { PretrainedEncoder } from "../../src/pretrained/encoder.ts";
import { Adapters } from "../../training/src/adapters/adapters.ts";
import { adapterContents } from "../../training/src/adapters/train.ts";
import { toInstances } from "../../training/src/network/instances.ts";
import { networkShape } from "../../training/src/network/inventory.ts";
import { Learner } from "../../training/src/network/learner.ts";
import { wordsOf } from "../../training/src/network/sentences.ts";
import { lexicon, toyCorpus } from "../classifiers/corpus.ts";
import { scratch } from "../data/scratch.ts";
import { fromHub, SMALLEST } from "../pretrained/hub-model.ts";
import { KINDS } from "./toy.ts";

const folder = await fromHub(SMALLEST);

describe.skipIf(!folder)("adapters in a hub's encoder (skipped without the hub)", { timeout: 120_000 }, () => {
  const random = seededRandom(3);
  const spec = { name: SMALLEST, checksums: {}, layers: [2, 3, 5] };
  const width = 384 * spec.layers.length;
  const noise = (size) => Float32Array.from({ length: width }, () => size + (random() - 0.5) / 2);
  const standardizer = { means: noise(0), gains: noise(2) };
  // Of one length in words and of several in pieces.
  const batch = toyCorpus()
    .filter(({ tokens }) => tokens.length === 3)
    .slice(0, 3)
    .map(({ tokens, frames }, i) => ({ tokens: tokens.with(0, { ...tokens[0], text: "Qzx".repeat(i + 1) }), frames }));
  const shape = networkShape(batch, { ...KINDS[0][1], mix: { layers: 3, width: 8 } }, width, lexicon.senses.length);
  const resources = { shape, lexicon, bareSenses: [] };
  const lossOf = async (learner) =>
    Object.values(await learner.learn(toInstances(batch, shape))).reduce((sum, value) => sum + value);
  let adapters;
  let learner;

  beforeEach(async () => {
    adapters = await Adapters.open(folder, spec, standardizer, scratch({})("work"));
    await adapters.prepare(batch, true);
    learner = await Learner.open({ ...resources, adapters });
    for (const [name, { data }] of Object.entries(learner.parameters.tensors)) {
      const spread = { narrow: 0.2, encoder: 0.5 }[name.split(".")[0]] ?? 2;
      data.set(data.map(() => spread * (random() - 0.5)));
    }
  });
  afterEach(() => Promise.all([learner.close(), adapters.close()]));

  test("each one's gradient matches finite differences, as far as 8-bit products allow", async () => {
    const { parameters } = learner;
    await lossOf(learner);
    const names = Object.keys(parameters.tensors).filter((name) => /layer\.[24]\..*\.(up|down)\./.test(name));
    expect(names).toHaveLength(24);
    for (const [name, gradient] of names.map((name) => [name, parameters.gradient(name).slice()])) {
      const { data } = parameters.tensors[name];
      const original = data.slice();
      const slope = Math.hypot(...gradient);
      const lossAt = (distance) => {
        data.set(original.map((value, i) => value + (distance * gradient[i]) / slope));
        return lossOf(learner);
      };
      const measured = (await lossAt(0.5)) - (await lossAt(-0.5));
      data.set(original);
      expect(Math.abs(measured - slope), name).toBeLessThan(0.05 * slope + 0.1);
    }
  });

  test("merged into the encoder's weights, as a pack holds them, they give what they gave in training", async () => {
    const { tensors } = learner.parameters;
    const pack = new Pack(writePack("model", { ...adapterContents(tensors), meta: { encoder: spec } }), "model");
    const lossOn = async (options) => {
      const encoder = await PretrainedEncoder.open(folder, options);
      const vectors = await encoder.encode(batch.map(wordsOf));
      const vectorsOf = (words) => (word, target, at) =>
        writeStandardized(standardizer, vectors[batch.findIndex((s) => wordsOf(s)[0] === words[0])], word, target, at);
      const plain = await Learner.open({ ...resources, vectorsOf });
      for (const [name, { data }] of Object.entries(plain.parameters.tensors)) data.set(tensors[name].data);
      const loss = await lossOf(plain);
      await Promise.all([plain.close(), encoder.close()]);
      return loss;
    };
    const [trained, merged, frozen] = [await lossOf(learner), await lossOn(encoderOf(pack)), await lossOn(spec)];
    expect(Math.abs(merged - trained)).toBeLessThan(Math.abs(frozen - trained) / 10);
  });
});
