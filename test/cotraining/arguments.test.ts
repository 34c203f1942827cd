import { describe, expect, it } from "vitest";
import { EXTENDED_FEATURES } from "../../training/src/classifiers/features.ts";
import { labeledSentences } from "../../training/src/classifiers/instances.ts";
import { Trainer } from "../../training/src/classifiers/trainer.ts";
import { PAPER_OPTIONS } from "../../training/src/cotraining/algorithm.ts";
import { labelsBy, selectInstances, startOf, trainWith } from "../../training/src/cotraining/arguments.ts";
import { auditSelection } from "../../training/src/cotraining/audit.ts";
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
const starts = {};
for (const task of ["identification", "classification"]) {
  starts[task] = await startOf(trainer, task, EXTENDED_FEATURES[task]);
}
const select = (task, frames, options) =>
  selectInstances(trainer, starts[task], frames, { ...PAPER_OPTIONS, ...options });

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

it("adds arguments and as many other words for identification, labeled as the classifier labels them", async () => {
  const added = await select("identification", textOf("March"), { selection: "agreement", thresholds: [0.6, 0.5, 0] });
  const wordsOf = (wanted) => added.filter(({ label }) => label === wanted).map(({ instance }) => instance.word);
  expect(wordsOf(0).length).toBeGreaterThanOrEqual(30);
  expect(wordsOf(1)).toHaveLength(wordsOf(0).length);
  expect(wordsOf(0).every((word) => [0, 3, 5].includes(word))).toBe(true);
  expect(wordsOf(1).every((word) => [2, 4].includes(word))).toBe(true);

  const supervised = await openClassifiers(trainer, models);
  expect(labelsBy(supervised, "identification", trainer.roles, added)).toEqual(added.map(({ label }) => label));
});

describe("the audit of a selection", () => {
  const options = { ...PAPER_OPTIONS, thresholds: [0.7, 0.7, 0.2] };
  const sentenceWith = (role) => {
    const spans = { ARG0: [0, 1], ARG1: [2, 4], [role]: [4, 6] };
    const roles = Object.entries(spans).map(([role, span]) => ({ role, span }));
    return { words: painted("March").words, frames: [{ predicate: 1, sense: "paint.01", arguments: roles }] };
  };
  const audit = async (trained, roles) => {
    const supervised = await openClassifiers(trainer, trained);
    return auditSelection({ trainer, supervised }, starts.classification, roles.map(sentenceWith), options);
  };
  const roles = ["ARGM-TMP", "ARGM-TMP", "ARGM-TMP", "ARGM-LOC", "ARGM-MNR"];

  it("counts the selected labels that are wrong, and none as new where the classifier agrees", async () => {
    const { selected, right, ...rest } = await audit(models, roles);
    expect(selected - right).toBe(2);
    expect(rest).toEqual({ changed: 0, mended: 0, broken: 0 });
  });

  it("counts what the views mend and break where the classifier differs from them", async () => {
    const label = trainer.roles.indexOf("ARGM-LOC");
    const misleading = Array(300).fill({ instance: { frame: painted("March"), word: 5 }, label });
    const classification = await trainWith(trainer, "classification", EXTENDED_FEATURES.classification, misleading);
    expect(await audit({ ...models, classification }, roles)).toMatchObject({ changed: 5, mended: 3, broken: 1 });
  });
});
