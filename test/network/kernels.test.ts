import fc from "fast-check";
import { expect, test } from "vitest";
import { sigmoid } from "../../src/base/probability.ts";
import { seededRandom } from "../../src/base/random.ts";
import { Kernels, MAX_LAYER_INPUTS, rowStart } from "../../src/model/network/kernels.ts";
import { dequantizeRows, quantizeRows } from "../../src/model/quantize.ts";
import { wasmModule } from "../../src/runtime/node.ts";
import { packOf } from "../classifiers/corpus.ts";

const RUNS = { seed: 7, numRuns: 25 };
const width = (max) => fc.integer({ min: 1, max: max / 4 }).map((quarter) => 4 * quarter);
const rowCount = fc.integer({ min: 1, max: 9 });
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const chunks = (values, size) =>
  Array.from({ length: values.length / size }, (_, i) => [...values.slice(i * size, (i + 1) * size)]);

/** Kernels with random layers of the given `[outputs, inputs]`, and the same layers as plain functions. */
async function setUp(seed, sizes, draw = (random) => random() - 0.5) {
  const random = seededRandom(seed);
  const numbers = (count) => Float32Array.from({ length: count }, () => draw(random));
  const [sections, matrices, plain] = [{}, {}, {}];
  for (const [name, [outputs, inputs]] of Object.entries(sizes)) {
    const quantized = quantizeRows(numbers(outputs * inputs), inputs);
    const bias = name.endsWith("recurrent") ? undefined : numbers(outputs);
    sections[`network.${name}.weights`] = quantized.values;
    sections[`network.${name}.scales`] = quantized.scales;
    if (bias) sections[`network.${name}.bias`] = bias;
    matrices[name] = chunks(dequantizeRows(quantized), inputs);
    plain[name] = (x) => matrices[name].map((row, i) => dot(row, x) + (bias?.[i] ?? 0));
  }
  const instance = await WebAssembly.instantiate(await wasmModule("network"));
  const kernels = new Kernels(instance, packOf({ meta: {}, sections }));
  const filled = (count, size) => {
    const [rows, values] = [kernels.rows(size), chunks(numbers(count * size), size)];
    for (const [i, row] of values.entries()) kernels.floats.set(row, rowStart(rows, i));
    return [rows, values];
  };
  const expectRows = (rows, expected, tolerance) => {
    const errors = expected.flatMap((row, i) =>
      row.map((value, j) => Math.abs(kernels.floats[rowStart(rows, i) + j] - value)),
    );
    expect(Math.max(...errors)).toBeLessThan(tolerance);
  };
  return { kernels, matrices, plain, filled, expectRows };
}

test("linear matches a plain product, at any size", () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.integer({ min: 1, max: 70 }),
      width(96),
      rowCount,
      async (seed, outputs, inputs, count) => {
        const { kernels, plain, filled, expectRows } = await setUp(seed, { dense: [outputs, inputs] });
        const [x, values] = filled(count, inputs);
        const out = kernels.rows(outputs);
        kernels.linear(out, x, count, kernels.layer("dense"));
        expectRows(out, values.map(plain.dense), 1e-3);
      },
    ),
    RUNS,
  ));

test("the widest layer does not overflow on the largest weights and inputs", async () => {
  const { kernels, filled, expectRows } = await setUp(1, { dense: [1, MAX_LAYER_INPUTS] }, () => 1);
  const out = kernels.rows(1);
  kernels.linear(out, filled(3, MAX_LAYER_INPUTS)[0], 3, kernels.layer("dense"));
  expectRows(out, Array(3).fill([MAX_LAYER_INPUTS + 1]), 1e-2);
});

function plainLstm(input, recurrent, steps, hidden) {
  let [state, cell] = [Array(hidden).fill(0), Array(hidden).fill(0)];
  return steps.map((x) => {
    const carried = recurrent(state);
    const sums = input(x).map((value, i) => value + carried[i]);
    const [enter, leave, keep, candidate] = chunks(sums, hidden);
    cell = cell.map((value, i) => sigmoid(keep[i]) * value + sigmoid(enter[i]) * Math.tanh(candidate[i]));
    state = cell.map((value, i) => sigmoid(leave[i]) * Math.tanh(value));
    return state;
  });
}

test("bilstm adds a plain LSTM's states, each way, to its output", () =>
  fc.assert(
    fc.asyncProperty(fc.nat(), width(24), width(40), rowCount, async (seed, hidden, inputs, count) => {
      const { kernels, plain, filled, expectRows } = await setUp(seed, {
        "a.forward": [4 * hidden, inputs],
        "a.backward": [4 * hidden, inputs],
        "a.forward.recurrent": [4 * hidden, hidden],
        "a.backward.recurrent": [4 * hidden, hidden],
      });
      const [[x, values], [out, before]] = [filled(count, inputs), filled(count, 2 * hidden)];
      kernels.bilstm(out, x, count, kernels.bilstmLayer("a"));
      const run = (way, steps) => plainLstm(plain[`a.${way}`], plain[`a.${way}.recurrent`], steps, hidden);
      const [forward, backward] = [run("forward", values), run("backward", values.toReversed()).reverse()];
      const expected = before.map((row, t) => [...forward[t], ...backward[t]].map((value, i) => value + row[i]));
      expectRows(out, expected, 1e-3);
    }),
    RUNS,
  ));

test("sumRows adds a table's rows, and skips absent ones", () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(),
      width(64),
      fc.array(fc.array(fc.integer({ min: -1, max: 5 }), { minLength: 3, maxLength: 3 }), { minLength: 1 }),
      async (seed, size, items) => {
        const { kernels, matrices, filled, expectRows } = await setUp(seed, { table: [6, size] });
        const [out] = filled(items.length, size);
        kernels.sumRows(out, items.flat(), items.length, 3, kernels.table("table"));
        const sum = (rows) =>
          Array.from({ length: size }, (_, i) =>
            rows.reduce((total, row) => total + (matrices.table[row]?.[i] ?? 0), 0),
          );
        expectRows(out, items.map(sum), 1e-5);
      },
    ),
    RUNS,
  ));

test("dots, rectifySum and joinPairs match their formulas", () =>
  fc.assert(
    fc.asyncProperty(fc.nat(), fc.constantFrom(16, 32, 48), rowCount, async (seed, size, count) => {
      const { kernels, filled, expectRows } = await setUp(seed, {});
      const [[a, as], [b, bs], [out, before]] = [filled(count, 2 * size), filled(count, 2 * size), filled(count, size)];
      const scores = kernels.rows(count * count + 2 * size, 1);
      kernels.call.dots(scores.address, a.address, a.stride, count, b.address, b.stride, count, 2 * size);
      expectRows(scores, [as.flatMap((x) => bs.map((y) => dot(x, y)))], 1e-5);
      kernels.call.rectifySum(scores.address, a.address, b.address, 2 * size);
      expectRows(scores, [as[0].map((value, i) => Math.max(0, value + bs[0][i]))], 1e-6);
      kernels.call.joinPairs(out.address, a.address, a.stride, b.address, count, size);
      const joined = before.map((row, t) =>
        row.map((value, i) => Math.max(0, value + as[t][i] + bs[0][i] + as[t][size + i] * bs[0][size + i])),
      );
      expectRows(out, joined, 1e-5);
    }),
    RUNS,
  ));
