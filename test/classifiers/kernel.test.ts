import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { seededRandom } from "../../src/base/random.ts";
import { dequantizeRows } from "../../src/model/quantize.ts";
import { FeatureKernel } from "../../src/roles/classifiers/kernel.ts";
import { encodeTemplates } from "../../src/roles/classifiers/templates.ts";
import { host } from "../../src/runtime/node.ts";
import { clusterWords, unitVectors } from "../../training/src/classifiers/clusters.ts";
import { compress } from "../../training/src/classifiers/compress.ts";
import { EXTENDED_FEATURES } from "../../training/src/classifiers/features.ts";
import { lexicon, parse, vectors } from "./corpus.ts";

const units = unitVectors(vectors);
const resources = { lexicon, vectors, clusters: clusterWords(units) };
const open = async () => FeatureKernel.open(await host.kernel("features"), resources);

const word = fc.record({
  text: fc.constantFrom(...Array.from(vectors.scales.subarray(1), (_, i) => vectors.wordAt(i + 1)), "zebra"),
  xpos: fc.constantFrom("VBD", "VBN", "NN", "IN", "WDT"),
  deprel: fc.constantFrom("nsubj", "obj", "obl", "case", "conj", "xcomp", "acl:relcl", "cop", "punct"),
  head: fc.nat(),
});
const tree = fc
  .array(word, { minLength: 1, maxLength: 20 })
  .map((words) => words.map((w, i) => ({ ...w, lemma: w.text, upos: "X", head: i === 0 ? null : w.head % i })));

describe("SIMD scoring", () => {
  it.each([1, 3, 16, 45])("matches a plain reference with %i classes", async (classes) => {
    const templates = {
      indicators: EXTENDED_FEATURES.classification.indicators,
      vectors: ["Word", "PredWord Function", "N: ChildWordSet"],
    };
    const { width } = units;
    const random = seededRandom(classes);
    const level = () => Math.round(20 * (random() - 0.5)) / 48;
    const property = fc.asyncProperty(tree, fc.nat(), fc.nat(), async (words, predicate, candidate) => {
      const kernel = await open();
      kernel.setSentence(words);
      kernel.setPredicate(predicate % words.length);
      kernel.setSense("buy.01");
      kernel.setCandidate(candidate % words.length);
      const extracted = kernel.extract(kernel.loadTemplates(templates));
      const [active, pairs] = [[...extracted.hashes], [...extracted.pairs]];

      // Some features get no row, and some share a crowded bucket with strangers.
      const strangers = active
        .slice(0, 5)
        .flatMap((hash) => Array.from({ length: 20 }, (_, i) => hash ^ (997 * i + 1)));
      const hashes = [...new Set([...active.filter(() => random() < 0.7), ...strangers])];
      const rows = Float32Array.from(
        hashes.flatMap(() => {
          const size = random() * classes;
          return Array.from({ length: classes }, (_, label) => (label <= size ? level() : 0));
        }),
      );
      const vectorWeights = Float32Array.from({ length: encodeTemplates(templates).blocks * classes * width }, level);
      const weights = { classes, hashes, counts: hashes.map(() => 1), rows, stride: classes, vectorWeights, width };
      const model = compress(weights, templates, Infinity);

      const dense = dequantizeRows(model.vectorWeights);
      kernel.predict(kernel.loadModel(model)).forEach((probability, label) => {
        let logit = 0;
        for (const hash of active) logit += hashes.includes(hash) ? rows[hashes.indexOf(hash) * classes + label] : 0;
        for (let i = 0; i < pairs.length; i += 2) {
          const start = (pairs[i] * classes + label) * width;
          for (let d = 0; d < width; d++) logit += dense[start + d] * units.values[pairs[i + 1] * width + d];
        }
        expect(probability).toBeCloseTo(1 / (1 + Math.exp(-logit)), 5);
      });
    });
    await fc.assert(property, { seed: 11, numRuns: 25 });
  });
});

describe("features", async () => {
  const kernel = await open();
  const featuresOf = (templates, line, predicate, candidate) => {
    kernel.setSentence(parse(line));
    kernel.setPredicate(predicate);
    kernel.setCandidate(candidate);
    const { hashes, pairs } = kernel.extract(kernel.loadTemplates({ indicators: [], vectors: [], ...templates }));
    return [...hashes, ...pairs];
  };
  const slot = (...place) => featuresOf({ indicators: ["Slot"] }, ...place);
  const active = "Ana/NNP/1/nsubj sold/VBD/-/root lamps/NNS/1/obj to/IN/4/case Ben/NNP/1/obl";

  it.each([
    ["a passive's subject", 2, "lamps/NNS/2/nsubj:pass were/VBD/2/aux:pass sold/VBN/-/root", 2, 0],
    ["a passive's agent", 0, "sold/VBN/-/root by/IN/2/case Ana/NNP/0/obl:agent", 0, 2],
    ["a controlling subject", 0, "Ana/NNP/1/nsubj wants/VBZ/-/root to/TO/3/mark sell/VB/1/xcomp", 3, 0],
    ["a controlling object", 0, "told/VBD/-/root Ana/NNP/0/iobj to/TO/3/mark sell/VB/0/xcomp", 3, 1],
    ["a shared subject", 0, "Ana/NNP/1/nsubj bought/VBD/-/root and/CC/3/cc sold/VBD/1/conj", 3, 0],
    ["a relative pronoun's noun", 0, "people/NNS/-/root who/WP/2/nsubj sold/VBD/0/acl:relcl", 2, 0],
    ["a gap's noun", 2, "lamps/NNS/-/root Ana/NNP/2/nsubj sold/VBD/0/acl:relcl", 2, 0],
    ["a stranded preposition's noun", 4, "men/NNS/-/root Ana/NNP/2/nsubj sold/VBD/0/acl:relcl to/IN/2/obl", 2, 0],
    ["a participle's noun", 2, "sold/VBN/1/amod lamps/NNS/-/root", 0, 1],
  ])("give %s its slot in the active clause", (_, place, line, predicate, candidate) => {
    const matches = [0, 2, 4].filter((word) => slot(active, 1, word)[0] === slot(line, predicate, candidate)[0]);
    expect(matches).toEqual([place]);
  });

  it("keep verbal and nominal frames apart", () => {
    const count = (template, predicate) => featuresOf({ indicators: [template] }, active, predicate, 0).length;
    expect([count("V: Word", 1), count("V: Word", 2), count("N: Word", 1), count("N: Word", 2)]).toEqual([1, 0, 0, 1]);
  });

  it("weigh all the vectors of a word set by one block", () => {
    const pairs = featuresOf({ vectors: ["Word", "ChildWordSet"] }, active, 1, 1);
    const row = (text) => vectors.rowOf(text);
    expect(pairs).toEqual([0, row("sold"), 1, row("Ana"), 1, row("lamps"), 1, row("Ben")]);
  });
});
