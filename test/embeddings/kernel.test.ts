import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "../../src/base/random.ts";
import { wasmModule } from "../../src/runtime/node.ts";
import { createNetwork, METHODS, writeAliasTable } from "../../training/src/embeddings/network.ts";

const module = await wasmModule("word2vec");
const [WORDS, NOISE_WORD, RATE, LINE_END, RARE] = [5, 4, 0.1, -1, -2];

function load(network, line) {
  const { memory, options, inputs, outputs, keepChances, noise, threads } = network;
  const kernel = new WebAssembly.Instance(module, { env: { memory } }).exports as Record<string, CallableFunction>;
  const { dimension, window, negatives } = options;
  kernel.configure(
    dimension,
    network.words,
    window,
    negatives,
    inputs,
    outputs,
    keepChances,
    noise,
    threads[0].scratch,
  );
  new Int32Array(memory.buffer, threads[0].tokens).set(line);
  kernel.startBlock(1, RATE);
  return () => kernel[options.method.replace("-g", "G")](threads[0].tokens, line.length);
}

function reference(line, inputs, outputs, { method, window, dimension }) {
  const row = (matrix, index) => matrix.subarray(index * dimension, (index + 1) * dimension);
  const add = (scale, x, y) => y.set(y.map((value, i) => value + scale * x[i]));
  function predict(hidden, firstRow, target) {
    const gradient = new Float64Array(dimension);
    for (const word of new Set([target, NOISE_WORD])) {
      const output = row(outputs, firstRow + word);
      const score = hidden.reduce((sum, value, i) => sum + value * output[i], 0);
      const step = RATE * (Number(word === target) - 1 / (1 + Math.exp(-score)));
      add(step, output, gradient);
      add(step, hidden, output);
    }
    return gradient;
  }
  const tokens = method === "structured" ? line : line.filter((word) => word !== RARE);
  const offsets = Array.from({ length: 2 * window }, (_, i) => (i < window ? i - window : i - window + 1));
  for (const [center, word] of tokens.entries()) {
    const context = offsets
      .map((offset, position) => ({ at: center + offset, position }))
      .filter(
        ({ at }) => tokens[at] >= 0 && !tokens.slice(Math.min(at, center), Math.max(at, center)).includes(LINE_END),
      );
    if (word < 0 || context.length === 0) continue;
    if (method === "cbow") {
      const mean = new Float64Array(dimension);
      for (const { at } of context) add(1 / context.length, row(inputs, tokens[at]), mean);
      const gradient = predict(mean, 0, word);
      for (const { at } of context) add(1, gradient, row(inputs, tokens[at]));
      continue;
    }
    for (const { at, position } of context) {
      add(1, predict(row(inputs, word), method === "structured" ? position * WORDS : 0, tokens[at]), row(inputs, word));
    }
  }
}

test.each(METHODS)("the %s kernel takes the steps of a plain reference", (method) => {
  const lines = fc.array(fc.integer({ min: RARE, max: WORDS - 1 }), { minLength: 5, maxLength: 30 });
  // Only a window of 1 leaves the other methods no random reach.
  const windows = fc.integer({ min: 1, max: method === "structured" ? 3 : 1 });
  const property = fc.property(lines, fc.integer({ min: 1, max: 35 }), windows, (line, dimension, window) => {
    const options = { method, dimension, window, negatives: 1, sample: 0, seed: 1 };
    const network = createNetwork(Array(WORDS).fill(1), options, 1);
    const { buffer } = network.memory;
    writeAliasTable([0, 0, 0, 0, 1], new DataView(buffer, network.noise));
    const random = seededRandom(dimension);
    const weights = new Float32Array(buffer, network.inputs, (network.weightsEnd - network.inputs) / 4);
    weights.set(weights.map(() => random() - 0.5));
    const expected = Float64Array.from(weights);
    reference(line, expected, expected.subarray((network.outputs - network.inputs) / 4), options);
    load(network, line)();
    expect(Math.max(...expected.map((value, i) => Math.abs(value - weights[i])))).toBeLessThan(1e-5);
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test("the alias table draws each word in proportion to its weight", () => {
  const property = fc.property(
    fc.array(fc.integer({ min: 1, max: 1e6 }), { minLength: 1, maxLength: 50 }),
    (weights) => {
      const table = new DataView(new ArrayBuffer(8 * weights.length));
      writeAliasTable(weights, table);
      const shares = weights.map(() => 0);
      for (const word of weights.keys()) {
        const chance = Math.min(table.getFloat32(8 * word, true), 1);
        shares[word] += chance / weights.length;
        shares[table.getInt32(8 * word + 4, true)] += (1 - chance) / weights.length;
      }
      const total = weights.reduce((a, b) => a + b);
      for (const [word, weight] of weights.entries()) expect(shares[word]).toBeCloseTo(weight / total, 5);
    },
  );
  fc.assert(property, { seed: 1 });
});

test("a word that is 100 times over the sample threshold is kept 11 times in 100", () => {
  const options = { method: "cbow", dimension: 4, window: 1, negatives: 1, sample: 0.005, seed: 1 } as const;
  const network = createNetwork([500, 500], options, 1);
  const line = Array(10_000).fill(0);
  line[line.length - 1] = LINE_END;
  load(network, line)();
  const kept = new Int32Array(network.memory.buffer, network.threads[0].tokens).indexOf(LINE_END);
  expect(Math.abs(kept - 1100)).toBeLessThan(100);
});

test("a network too large for WebAssembly is refused with the remedy", () => {
  const options = { method: "structured", dimension: 4096, window: 100, negatives: 5, sample: 0, seed: 1 } as const;
  expect(() => createNetwork(Array(1000).fill(1), options, 1)).toThrow(/raise --min-count or lower --dimension/);
});
