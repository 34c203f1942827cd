import { expect, test } from "vitest";
import { seededRandom } from "../../src/base/random.ts";
import { toInstances } from "../../training/src/network/instances.ts";
import { KINDS, toyNetwork } from "./toy.ts";

const STEP = 1e-3;

test.each(KINDS)("on %s, every parameter's gradient matches finite differences, under dropout", async (_, sizes) => {
  const { corpus, shape, learner, noise } = await toyNetwork(sizes, 1);
  const { parameters } = learner;
  const batch = corpus.filter(({ tokens }) => tokens.length === 3).slice(0, 3);
  // New instances each time, since a pass leaves its parse in them for the next.
  const loss = async () => {
    const losses = await learner.learn(toInstances(batch, shape), { random: seededRandom(1), dropout: 0.1 });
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

test("a distribution as a target costs what its labels do, each by its share", async () => {
  const { corpus, shape, learner } = await toyNetwork(KINDS[0][1], 2);
  const [{ tokens, frames }] = corpus;
  const arcLoss = async (change) => {
    const sentence = { tokens: tokens.with(0, { ...tokens[0], ...change }), frames };
    return (await learner.learn(toInstances([sentence], shape))).arc;
  };
  const [first, second] = [await arcLoss({ head: 1 }), await arcLoss({ head: 3 })];
  const head = [
    [1, 0.25],
    [3, 0.75],
  ];
  expect(Math.abs(first - second)).toBeGreaterThan(0.01);
  expect(await arcLoss({ soft: { head } })).toBeCloseTo(0.25 * first + 0.75 * second, 4);
  await learner.close();
});
