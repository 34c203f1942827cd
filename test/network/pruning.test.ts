import { expect, test } from "vitest";
import { BLOCK_INPUTS, PANEL } from "../../src/model/network/kernels.ts";
import { trainEpoch } from "../../training/src/network/epochs.ts";
import { toInstances } from "../../training/src/network/instances.ts";
import { Pruning } from "../../training/src/network/pruning.ts";
import { KINDS, toyNetwork } from "./toy.ts";

const SIZES = { ...KINDS[0][1], hidden: 8, layers: 2 };
const zerosOf = ({ data }) => [...data.keys()].filter((i) => data[i] === 0);

async function train({ corpus, shape, learner }, settings) {
  const sources = [{ instances: toInstances(corpus, shape), share: 1 }];
  const schedule = { rate: 0.01, dropout: 0, updateWords: 20, seed: 1, ...settings };
  const losses = [];
  for (const position = { epoch: 0, step: 0 }; position.epoch < schedule.epochs; ) {
    const epoch = await trainEpoch(learner, sources, schedule, position);
    losses.push(Object.values(epoch.losses).reduce((a, b) => a + b));
  }
  return losses;
}

test("a network is pruned to the density asked for, in whole blocks that later training leaves zero", async () => {
  const toy = await toyNetwork(SIZES, 1);
  const { parameters } = toy.learner;
  const losses = await train(toy, { epochs: 4, density: 0.4 });
  expect(new Pruning(parameters).density).toBeCloseTo(0.4, 1);
  expect(losses.at(-1)).toBeLessThan(losses[0] / 2);
  const matrix = parameters.tensors["encoder1.forward.weights"];
  const [zeros, columns] = [zerosOf(matrix), matrix.dims[1]];
  const blocks = new Set(
    zeros.map((i) => `${Math.floor(i / columns / PANEL)} ${Math.floor((i % columns) / BLOCK_INPUTS)}`),
  );
  expect(blocks.size).toBeGreaterThan(0);
  expect(zeros).toHaveLength(blocks.size * PANEL * BLOCK_INPUTS);
  expect(zerosOf(parameters.tensors["lower.weights"])).toEqual([]);

  const before = matrix.data.slice();
  await train(toy, { epochs: 1 });
  expect(zerosOf(matrix)).toEqual(zeros);
  expect(matrix.data).not.toEqual(before);
  await toy.learner.close();
}, 60_000);

test("the blocks that go first are those that the loss does not depend on, however large their weights", async () => {
  const { learner } = await toyNetwork(SIZES, 2);
  const { parameters } = learner;
  for (const name of Object.keys(parameters.tensors)) parameters.gradient(name).fill(1);
  const idle = "encoder0.backward.recurrent";
  parameters.tensors[idle].data.fill(9);
  parameters.gradient(idle).fill(0);
  const pruning = new Pruning(parameters);
  pruning.weigh();
  pruning.cutTo(0.9);
  await pruning.around(async () => {});
  expect(new Set(parameters.tensors[idle].data)).toEqual(new Set([0]));
  await learner.close();
});
