import { describe, expect, it } from "vitest";
import { EXTENDED_FEATURES } from "../../training/src/classifiers/features.ts";
import { labeledSentences } from "../../training/src/classifiers/instances.ts";
import { Trainer } from "../../training/src/classifiers/trainer.ts";
import { PAPER_OPTIONS } from "../../training/src/cotraining/algorithm.ts";
import { countNew, selectInstances, trainWith } from "../../training/src/cotraining/arguments.ts";
import { openClassifiers } from "../../training/src/cotraining/base-model.ts";
import { lexicon, parse, toyCorpus, vectors } from "../classifiers/corpus.ts";

const trainer = new Trainer({ sentences: labeledSentences(toyCorpus()), lexicon, vectors, seed: 1 });
const models = {};
for (const [name, templates] of Object.entries(EXTENDED_FEATURES)) models[name] = await trainer.train(name, templates);

// The labeled data lacks this verb. There, what follows "in" is as often a time as a place.
const painted = (noun) => ({
  words: parse(`Ana/NNP/1/nsubj painted/VBD/-/root the/DT/3/det lamps/NNS/1/obj in/IN/5/case ${noun}/NN/1/obl`),
  predicate: 1,
  sense: "paint.01",
  identification: [0, 2, 3, 4, 5],
  classification: [0, 3, 5],
});
const textOf = (...nouns) => Array.from({ length: 30 }, (_, i) => painted(nouns[i % nouns.length]));
const select = (task, frames, options) =>
  selectInstances(trainer, task, EXTENDED_FEATURES[task], frames, { ...PAPER_OPTIONS, ...options });

describe.each([
  ["ARGM-TMP", textOf("March", "April", "June")],
  ["ARGM-LOC", textOf("Rome", "Oslo", "Lima")],
])("a text in which a new verb takes %s", (role, frames) => {
  const options = { thresholds: [0.7, 0.7, 0.2] };

  it("gives the instances that the word settles and the path does not", async () => {
    const added = await select("classification", frames, options);
    const modifiers = added.filter(({ instance }) => instance.word === 5);
    expect(modifiers.map(({ label }) => trainer.roles[label])).toEqual(frames.map(() => role));
  });

  it("teaches the final classifier that role for a word that neither view knows", async () => {
    const added = await select("classification", frames, options);
    const classification = await trainWith(trainer, "classification", EXTENDED_FEATURES.classification, added);
    const probability = async (trained) => {
      const classifiers = await openClassifiers(trainer, trained);
      classifiers.setSentence(painted("Zork").words);
      return classifiers.scoreArguments(1, "paint.01", [5]).classification[trainer.roles.indexOf(role)];
    };
    expect(await probability({ ...models, classification })).toBeGreaterThan((await probability(models)) + 0.15);
  });
});

it("adds arguments and as many other words for identification, and counts labels that are new", async () => {
  const added = await select("identification", textOf("March"), { selection: "agreement", thresholds: [0.6, 0.5, 0] });
  const wordsOf = (wanted) => added.filter(({ label }) => label === wanted).map(({ instance }) => instance.word);
  expect(wordsOf(0).length).toBeGreaterThanOrEqual(30);
  expect(wordsOf(1)).toHaveLength(wordsOf(0).length);
  expect(wordsOf(0).every((word) => [0, 3, 5].includes(word))).toBe(true);
  expect(wordsOf(1).every((word) => [2, 4].includes(word))).toBe(true);

  const supervised = await openClassifiers(trainer, models);
  const flipped = added.map(({ instance, label }) => ({ instance, label: 1 - label }));
  expect(countNew(supervised, "identification", trainer.roles, added)).toBe(0);
  expect(countNew(supervised, "identification", trainer.roles, flipped)).toBe(added.length);
});
