import { beforeAll, describe, expect, it } from "vitest";
import { writePack } from "../../src/model/pack.ts";
import { FeatureClassifiers } from "../../src/roles/classifiers/classifiers.ts";
import { host } from "../../src/runtime/node.ts";
import { trainClassifiers } from "../../training/src/classifiers/train.ts";
import { lexicon, packOf, parse, toyCorpus, vectors } from "./corpus.ts";

const train = (sentences, seed = 1) => trainClassifiers({ sentences, lexicon, vectors, seed });
const open = (contents) => FeatureClassifiers.open(packOf(contents), host, lexicon, vectors);
let contents;
let classifiers;
beforeAll(async () => {
  contents = await train(toyCorpus());
  classifiers = await open(contents);
});

function rolesOf(line, predicate, sense) {
  const words = parse(line);
  classifiers.setSentence(words);
  const { identification, classification } = classifiers.scoreArguments(predicate, sense, [...words.keys()]);
  const count = classifiers.roles.length;
  return words.map((_, i) => {
    const row = classification.subarray(i * count, (i + 1) * count);
    return identification[i] > 0.5 ? classifiers.roles[row.indexOf(Math.max(...row))] : "-";
  });
}

describe("trained classifiers", () => {
  it("find predicates, and tell senses apart by their complements", () => {
    classifiers.setSentence(parse("Eve/NNP/1/nsubj ran/VBD/-/root hotels/NNS/1/obj"));
    expect([0, 1, 2].map((word) => classifiers.predicateProbability(word) > 0.5)).toEqual([false, true, false]);
    expect(classifiers.senseProbabilities(1, ["run.01", "run.02"])[0]).toBeGreaterThan(0.8);
    classifiers.setSentence(parse("Eve/NNP/1/nsubj ran/VBD/-/root"));
    expect(classifiers.senseProbabilities(1, ["run.01", "run.02"])[1]).toBeGreaterThan(0.8);
  });

  it("label the passive of a verb that training never showed", () => {
    const line = "doors/NNS/2/nsubj:pass was/VBD/2/aux:pass painted/VBN/-/root by/IN/4/case Eve/NNP/2/obl:agent";
    expect(rolesOf(line, 2, "paint.01")).toEqual(["ARG1", "-", "-", "-", "ARG0"]);
  });

  it("tell an unseen time from an unseen place by their vectors", () => {
    const roleOf = (noun) => rolesOf(`Ana/NNP/1/nsubj sold/VBD/-/root in/IN/3/case ${noun}/NN/1/obl`, 1, "sell.01")[3];
    expect([roleOf("autumn"), roleOf("Quito")]).toEqual(["ARGM-TMP", "ARGM-LOC"]);
  });

  it("give the first roles the same scores when asked for those alone", () => {
    classifiers.setSentence(parse("Ana/NNP/1/nsubj sold/VBD/-/root in/IN/3/case autumn/NN/1/obl"));
    const count = classifiers.roles.length;
    const whole = structuredClone(classifiers.scoreArguments(1, "sell.01", [0, 2, 3]));
    classifiers.scoreArguments(1, "sell.01", [3, 0, 2]);
    const part = classifiers.scoreArguments(1, "sell.01", [0, 2, 3], [2, 0, count + 5]);
    expect([...part.identification]).toEqual([...whole.identification]);
    expect([...part.classification.subarray(0, 2)]).toEqual([...whole.classification.subarray(0, 2)]);
    expect([...part.classification.subarray(2 * count)]).toEqual([...whole.classification.subarray(2 * count)]);
  });

  it("score the longest, deepest and widest sentences", () => {
    for (const headOf of [(i) => i - 1, () => 0]) {
      const words = Array.from({ length: 256 }, (_, i) => parse(`w${i}/VBN/${i ? headOf(i) : "-"}/conj`)[0]);
      classifiers.setSentence(words);
      const { classification } = classifiers.scoreArguments(255, "unknown.01", [...words.keys()]);
      expect(classification).toHaveLength(256 * classifiers.roles.length);
      expect(classification.every((p) => p >= 0 && p <= 1)).toBe(true);
    }
  });

  it("refuse a cycle, and words that are not there", () => {
    expect(() => classifiers.setSentence(parse("a/NN/1/dep b/NN/0/dep"))).toThrow(/cycle/);
    expect(() => classifiers.setSentence(parse("a/NN/7/dep"))).toThrow(/no word 7/);
    classifiers.setSentence(parse("a/NN/-/root"));
    expect(() => classifiers.scoreArguments(0, "run.01", [1])).toThrow(/no word 1/);
  });

  it("refuse features from a later release", async () => {
    const changed = (name, change) => ({
      ...contents,
      meta: { ...contents.meta, [name]: { ...contents.meta[name], ...change } },
    });
    await expect(open(changed("classifiers", { version: 99 }))).rejects.toMatchObject({ code: "model_too_new" });
    const templates = { indicators: ["Word Novelty"], vectors: [] };
    await expect(open(changed("classifiers.sense", { templates }))).rejects.toThrow(/"Word Novelty"/);
  });
});

describe("trainClassifiers", () => {
  it("gives the same bytes for the same seed", async () => {
    const bytes = (packed) => Buffer.from(writePack("test", packed));
    expect(bytes(await train(toyCorpus())).equals(bytes(contents))).toBe(true);
    expect(bytes(await train(toyCorpus(), 2)).equals(bytes(contents))).toBe(false);
  });

  it("takes no unlabelled word of a partial sentence for a non-predicate", async () => {
    const tokens = parse("Ana/NNP/1/nsubj painted/VBD/-/root lamps/NNS/1/obj");
    const probability = async (partial) => {
      const trained = await open(await train([...toyCorpus(), ...Array(60).fill({ tokens, frames: [], partial })]));
      trained.setSentence(tokens);
      return trained.predicateProbability(1);
    };
    expect(await probability(true)).toBeGreaterThan(0.5);
    expect(await probability(undefined)).toBeLessThan(0.5);
  });

  it("says so when the data has no roles", async () => {
    await expect(train([{ tokens: [{ text: "Hello" }] }])).rejects.toThrow(/no sentence with both a tree and roles/);
  });
});
