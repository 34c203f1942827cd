import fc from "fast-check";
import { expect, test } from "vitest";
import { sigmoid } from "../../src/base/probability.ts";
import { seededRandom } from "../../src/base/random.ts";
import { BLOCK_INPUTS, Kernels, PANEL, rowStart, strideOf } from "../../src/model/network/kernels.ts";
import { dequantizeRows, quantizeRows } from "../../src/model/quantize.ts";
import { wasmModule } from "../../src/runtime/node.ts";
import { packOf } from "../classifiers/corpus.ts";

const RUNS = { seed: 7, numRuns: 25 };
const MAX_ROWS = 32;
const width = (max) => fc.integer({ min: 1, max: max / 4 }).map((quarter) => 4 * quarter);
const rowCount = fc.integer({ min: 1, max: 9 });
const density = fc.constantFrom(0, 0.1, 0.5, 1);
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const chunks = (values, size) =>
  Array.from({ length: values.length / size }, (_, i) => [...values.slice(i * size, (i + 1) * size)]);

/** Kernels with random layers of the given `[outputs, inputs]`, and the same layers as plain functions. */
async function setUp(seed, sizes, { draw = (random) => random() - 0.5, density = 1 } = {}) {
  const random = seededRandom(seed);
  const numbers = (count) => Float32Array.from({ length: count }, () => draw(random));
  const [sections, matrices, plain] = [{}, {}, {}];
  for (const [name, [outputs, inputs]] of Object.entries(sizes)) {
    const kept = Array.from({ length: outputs * inputs }, () => random() < density);
    const blockOf = (i) => Math.floor(i / inputs / PANEL) * inputs + Math.floor((i % inputs) / BLOCK_INPUTS);
    const weights = numbers(outputs * inputs).map((weight, i) => (kept[blockOf(i)] ? weight : 0));
    const quantized = quantizeRows(weights, inputs);
    const bias = name.endsWith("recurrent") ? undefined : numbers(outputs);
    sections[`network.${name}.weights`] = quantized.values;
    sections[`network.${name}.scales`] = quantized.scales;
    if (bias) sections[`network.${name}.bias`] = bias;
    matrices[name] = chunks(dequantizeRows(quantized), inputs);
    plain[name] = (x) => matrices[name].map((row, i) => dot(row, x) + (bias?.[i] ?? 0));
  }
  const instance = await WebAssembly.instantiate(await wasmModule("network"));
  const kernels = new Kernels(instance, packOf({ meta: {}, sections }));
  const blank = (size) => ({ address: kernels.allocate(MAX_ROWS * strideOf(size)), stride: strideOf(size) });
  const scratch = kernels.allocate(2 ** 18);
  const filled = (count, size) => {
    const [rows, values] = [blank(size), chunks(numbers(count * size), size)];
    for (const [i, row] of values.entries()) kernels.floats.set(row, rowStart(rows, i));
    return [rows, values];
  };
  const expectRows = (rows, expected, tolerance) => {
    const errors = expected.flatMap((row, i) =>
      row.map((value, j) => Math.abs(kernels.floats[rowStart(rows, i) + j] - value)),
    );
    expect(Math.max(...errors)).toBeLessThan(tolerance);
  };
  return { kernels, matrices, plain, blank, scratch, filled, expectRows };
}

test("linear matches a plain product, at any size and with any blocks of zeros", () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(),
      fc.integer({ min: 1, max: 70 }),
      width(96),
      rowCount,
      density,
      async (seed, outputs, inputs, count, density) => {
        const sizes = { dense: [outputs, inputs] };
        const { kernels, plain, blank, scratch, filled, expectRows } = await setUp(seed, sizes, { density });
        const [x, values] = filled(count, inputs);
        const out = blank(outputs);
        kernels.linear(out, x, count, kernels.layer("dense"), scratch);
        expectRows(out, values.map(plain.dense), 1e-3);
      },
    ),
    RUNS,
  ));

test("skipping the zeros among a layer's inputs changes no output", () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(),
      width(72),
      width(96),
      rowCount,
      fc.nat(4),
      density,
      async (seed, outputs, inputs, count, zeros, density) => {
        const { kernels, blank, scratch, filled } = await setUp(seed, { dense: [outputs, inputs] }, { density });
        const [x, values] = filled(count, inputs);
        for (const [i, row] of values.entries()) {
          kernels.floats.set(
            row.map((value) => (value < zeros / 4 - 0.5 ? 0 : value)),
            rowStart(x, i),
          );
        }
        const [whole, sparse] = [false, true].map((skips) => {
          const out = blank(outputs);
          kernels.linear(out, x, count, kernels.layer("dense", skips), scratch);
          return kernels.floats.slice(rowStart(out, 0), rowStart(out, count));
        });
        expect(sparse).toEqual(whole);
      },
    ),
    RUNS,
  ));

test.each([512, 516, 4096])("%i inputs do not overflow on the largest weights and values", async (inputs) => {
  const { kernels, blank, scratch, filled, expectRows } = await setUp(1, { dense: [1, inputs] }, { draw: () => 1 });
  const out = blank(1);
  kernels.linear(out, filled(3, inputs)[0], 3, kernels.layer("dense"), scratch);
  expectRows(out, Array(3).fill([inputs + 1]), 1e-3 * inputs);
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

test("bilstm gives each sequence of a batch a plain LSTM's states, each way", () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(),
      width(24),
      width(40),
      fc.array(rowCount, { minLength: 1, maxLength: 3 }),
      density,
      async (seed, hidden, inputs, lengths, density) => {
        const sizes = {
          "a.forward": [4 * hidden, inputs],
          "a.backward": [4 * hidden, inputs],
          "a.forward.recurrent": [4 * hidden, hidden],
          "a.backward.recurrent": [4 * hidden, hidden],
        };
        const { kernels, plain, blank, scratch, filled, expectRows } = await setUp(seed, sizes, { density });
        let count = 0;
        const sequences = lengths.map((length) => {
          count += length;
          return { start: count - length, length };
        });
        const [[x, values], out] = [filled(count, inputs), blank(2 * hidden)];
        const longestFirst = sequences.toSorted((a, b) => b.length - a.length);
        kernels.bilstm(out, x, count, longestFirst, kernels.bilstmLayer("a"), scratch);
        const run = (way, steps) => plainLstm(plain[`a.${way}`], plain[`a.${way}.recurrent`], steps, hidden);
        const expected = sequences.flatMap(({ start, length }) => {
          const steps = values.slice(start, start + length);
          const backward = run("backward", steps.toReversed()).reverse();
          return run("forward", steps).map((row, t) => [...row, ...backward[t]]);
        });
        expectRows(out, expected, 1e-3);
      },
    ),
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
        const { values, scales } = kernels.table("table");
        const indices = kernels.allocate(12 * items.length);
        kernels.integers.set(items.flat(), indices / 4);
        kernels.call.sumRows(out.address, out.stride, indices, items.length, 3, values, scales, size);
        const sum = (rows) =>
          Array.from({ length: size }, (_, i) =>
            rows.reduce((total, row) => total + (matrices.table[row]?.[i] ?? 0), 0),
          );
        expectRows(out, items.map(sum), 1e-5);
      },
    ),
    RUNS,
  ));
