import { describe, expect, it } from "vitest";
import { seededRandom } from "../../src/base/random.ts";
import { compress } from "../../training/src/classifiers/compress.ts";
import { Examples } from "../../training/src/classifiers/examples.ts";
import { fitLogistic } from "../../training/src/classifiers/logistic.ts";

const WIDTH = 8;

function randomProblem(classes, count, seed) {
  const random = seededRandom(seed);
  const below = (limit) => Math.floor(random() * limit);
  const vectors = { values: Float32Array.from({ length: 5 * WIDTH }, () => random() - 0.5), width: WIDTH };
  const data = Array.from({ length: count }, () => ({
    hashes: Int32Array.from([100, 200 + below(3), -300 - below(4)]),
    pairs: Int32Array.from([0, below(5), 1, below(5), 1, below(5)]),
    label: below(classes + 1) - 1,
    offset: random() - 0.5,
  }));
  const examples = new Examples();
  for (const example of data) examples.add(example, example.label, example.offset);
  return { data, problem: { examples, classes, blocks: 2, vectors } };
}

/** The weights as one plain array, and the objective as a function of such an array. */
function objectiveOf(data, { classes, vectors }, fitted, l2) {
  const sparse = fitted.hashes.flatMap((_, row) => [...fitted.rows.subarray(row * fitted.stride).subarray(0, classes)]);
  const objective = (weights) => {
    let loss = weights.reduce((sum, weight) => sum + (l2 / 2) * weight ** 2, 0);
    for (const { hashes, pairs, label, offset } of data) {
      for (let c = 0; c < classes; c++) {
        let logit = hashes.reduce((sum, hash) => sum + weights[fitted.hashes.indexOf(hash) * classes + c], offset);
        for (let i = 0; i < pairs.length; i += 2) {
          const start = sparse.length + (pairs[i] * classes + c) * WIDTH;
          for (let d = 0; d < WIDTH; d++) logit += weights[start + d] * vectors.values[pairs[i + 1] * WIDTH + d];
        }
        loss += Math.log1p(Math.exp(c === label ? -logit : logit));
      }
    }
    return loss;
  };
  return { weights: [...sparse, ...fitted.vectorWeights], objective };
}

const finiteDifferences = (objective, at) =>
  at.map((value, i) => (objective(at.with(i, value + 1e-4)) - objective(at.with(i, value - 1e-4))) / 2e-4);

describe.each([1, 6])("logistic regression with %i classes", (classes) => {
  it("steps along the gradient that finite differences give", async () => {
    const { data, problem } = randomProblem(classes, 20, 1);
    // With such damping, every step is a millionth of the gradient.
    const options = { epochs: 1, rate: 1, vectorRate: 1, damping: 1e12, l2: 0, dropout: 0, minCount: 1 };
    const { weights, objective } = objectiveOf(data, problem, await fitLogistic(problem, options, 1), 0);
    const gradient = finiteDifferences(objective, new Array(weights.length).fill(0));
    for (const [i, weight] of weights.entries()) expect(-1e6 * weight).toBeCloseTo(gradient[i], 3);
  });

  it("converges to where the penalised loss is flat", async () => {
    const { data, problem } = randomProblem(classes, 30, 2);
    const options = { epochs: 3000, rate: 0.5, vectorRate: 0.5, damping: 1, l2: 2, dropout: 0, minCount: 1 };
    const { weights, objective } = objectiveOf(data, problem, await fitLogistic(problem, options, 1), options.l2);
    expect(Math.max(...weights.map(Math.abs))).toBeGreaterThan(0.1);
    expect(Math.max(...finiteDifferences(objective, weights).map(Math.abs))).toBeLessThan(0.02);
  });
});

it("meets a size limit by dropping the weights that matter least", () => {
  const rows = Float32Array.from([1, 0.1, 0.1, -1]);
  const weights = { classes: 1, hashes: [1, 2, 3, 4], counts: [1, 1, 400, 1], rows, stride: 1, width: WIDTH };
  const model = compress({ ...weights, vectorWeights: new Float32Array() }, { indicators: [], vectors: [] }, 9);
  expect([...model.fingerprints]).toEqual([1, 3, 4]);
});
