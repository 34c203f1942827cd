import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { seededRandom } from "../../src/base/random.ts";
import { ARGUMENT_SIZE, PREDICATE_SIZE } from "../../src/induction/arg2vec.ts";
import { wasmModule } from "../../src/runtime/node.ts";
import { induce, loadArg2vec } from "../../src/runtime/node-induction.ts";
import { dot, unit } from "../../training/src/arg2vec/classes.ts";
import { Network } from "../../training/src/arg2vec/network.ts";
import { trainArg2vec } from "../../training/src/arg2vec/train.ts";
import { conllu } from "./sentences.ts";

const folder = mkdtempSync(join(tmpdir(), "srl-arg2vec-"));
afterAll(() => rmSync(folder, { recursive: true }));

test("the kernel's loss is the plain formula's, and its step follows that loss's gradient", async () => {
  const random = seededRandom(1);
  const width = 11;
  const words = Float32Array.from({ length: 4 * width }, () => random() - 0.5);
  const records = [
    [-1, 0, 0, 0, 0],
    [0, 2, 3, 4, 1],
    [0, 5, 3, 6, 2],
    [0, 7, 8, 4, 3],
    [-1, 1, 1, 1, 0],
  ];
  const set = { records: Int32Array.from(records.flat()), features: Array(9), predicates: ["go"] };
  const network = new Network(await wasmModule("arg2vec"), set, words, width);
  for (const array of Object.values(network.weights)) for (const i of array.keys()) array[i] = 0.6 * (random() - 0.5);

  const before = Object.fromEntries(Object.entries(network.weights).map(([name, array]) => [name, Array.from(array)]));
  const times = (vector, matrix) =>
    Array.from({ length: ARGUMENT_SIZE }, (_, j) =>
      vector.reduce((sum, x, i) => sum + x * matrix[i * ARGUMENT_SIZE + j], 0),
    );
  const f = records.map(([, a, b, c, word]) => [
    ...words.subarray(word * width, (word + 1) * width),
    ...Array.from({ length: 9 }, (_, feature) => [a, b, c].filter((id) => id === feature).length),
  ]);
  const loss = ({ predicates, context, argument, projection }) => {
    const hidden = times(
      [...predicates.slice(0, PREDICATE_SIZE), ...times(f[1], context), ...times(f[3], context)],
      projection,
    );
    const [target, ...noise] = [2, 1, 3].map((record) => dot(hidden, times(f[record], argument)));
    return [-target, ...noise].reduce((sum, score) => sum + Math.log1p(Math.exp(score)), 0);
  };
  expect(network.step([2, 1, 3], 0)).toBeCloseTo(loss(before), 4);

  const rate = 1e-4;
  network.step([2, 1, 3], rate);
  for (const [name, array] of Object.entries(before)) {
    let largest = 0;
    for (let i = 0; i < array.length; i += 1 + Math.floor((random() * array.length) / 30)) {
      const [up, down] = [1e-5, -1e-5].map((change) => loss({ ...before, [name]: array.with(i, array[i] + change) }));
      const gradient = (up - down) / 2e-5;
      const step = name === "predicates" ? 10 * rate : rate;
      expect(Math.abs((array[i] - network.weights[name][i]) / step - gradient)).toBeLessThan(3e-3);
      largest = Math.max(largest, Math.abs(gradient));
    }
    expect(largest).toBeGreaterThan(0.03);
  }
});

test("trains on a user's corpus, the same bytes twice, and learns which verbs take like arguments", async () => {
  const random = seededRandom(2);
  const objects = { essen: "Brot Käse", kochen: "Brot Käse", lesen: "Buch Brief", schreiben: "Buch Brief" };
  const lines = Object.entries(objects).flatMap(([verb, nouns]) =>
    nouns.split(" ").map((noun) => conllu(`wir/PPER/2/nsubj/A0 ${verb}/VVFIN/0/root/V ${noun}/NN/2/dobj/A1`)),
  );
  const [corpus, vectors, out] = ["de.conllu", "de.txt", "de.pack"].map((name) => join(folder, name));
  writeFileSync(corpus, lines.join("").repeat(200));
  const rows = ["wir", "Brot", "Käse", "Buch", "Brief"].map((word) => [
    word,
    ...Array.from({ length: 8 }, () => random() - 0.5),
  ]);
  writeFileSync(vectors, `5 8\n${rows.map((row) => `${row.join(" ")}\n`).join("")}`);
  const options = { out, vectors, identifier: corpus, license: "CC0", epochs: 5, seed: 1, quiet: true };
  await trainArg2vec([corpus], options);
  const first = readFileSync(out);
  await trainArg2vec([corpus], options);
  expect(readFileSync(out).equals(first)).toBe(true);

  const model = await loadArg2vec(out);
  const cosine = (a, b) => dot(unit(model.predicateVector(a)), unit(model.predicateVector(b)));
  expect(cosine("essen", "kochen")).toBeGreaterThan(cosine("essen", "lesen") + 0.5);
  const unmarked = conllu("wir/PPER/2/nsubj lesen/VVFIN/0/root Briefe/NN/2/dobj", false);
  const { verbs } = await induce(unmarked.split("\n"), { format: "conllu", model });
  expect(verbs[0].roles.map(({ name }) => name).sort()).toEqual(["object (briefe)", "subject (wir)"]);
  await expect(trainArg2vec([corpus, join(folder, "missing.txt")], options)).rejects.toThrow(
    /missing.txt: no such file/,
  );
});
