// Algorithm 1 for semantic roles: what its instances are, and how its classifiers are built.

import type { Word } from "../../../src/base/types.ts";
import type { FeatureClassifiers } from "../../../src/roles/classifiers/classifiers.ts";
import type { SenseLexicon } from "../../../src/roles/classifiers/encoding.ts";
import type { FeatureKernel } from "../../../src/roles/classifiers/kernel.ts";
import type { LinearModel } from "../../../src/roles/classifiers/linear-model.ts";
import type { Templates } from "../../../src/roles/classifiers/templates.ts";
import { NO_CLASS } from "../classifiers/examples.ts";
import { countRoles, samplingRates } from "../classifiers/instances.ts";
import type { ArgumentTask } from "../classifiers/paper-features.ts";
import type { Trainer } from "../classifiers/trainer.ts";
import { type CoTrainingOptions, coTrain, equalBalance, type Labeled, ratioBalance, type Scores } from "./algorithm.ts";
import { viewsOf } from "./views.ts";

/** A predicate of the unlabeled text, with the words that are instances of each task. */
export interface Predicate extends Record<ArgumentTask, number[]> {
  words: Word[];
  predicate: number;
  sense: string;
}

export interface Instance {
  frame: Predicate;
  word: number;
}

export function bestSense(classifiers: FeatureClassifiers, lexicon: SenseLexicon, words: Word[], word: number): string {
  const senses = lexicon.candidates(words, word);
  const probabilities = classifiers.senseProbabilities(word, senses);
  return senses[probabilities.indexOf(Math.max(...probabilities))] ?? `${words[word].lemma.toLowerCase()}.01`;
}

function isArgument(
  classifiers: FeatureClassifiers,
  { predicate, sense }: Pick<Predicate, "predicate" | "sense">,
  candidates: number[],
): boolean[] {
  const noRoles = candidates.map(() => 0);
  const { identification } = classifiers.scoreArguments(predicate, sense, candidates, noRoles);
  return Array.from(identification, (probability) => probability > 0.5);
}

/**
 * Identification's instances are the words where arguments usually stand. Classification's are those that the
 * supervised identifier takes for arguments, so that the two co-trainings stay apart. `classifiers` are set to `words`.
 */
export function predicateAt(
  classifiers: FeatureClassifiers,
  lexicon: SenseLexicon,
  words: Word[],
  predicate: number,
): Predicate {
  const sense = bestSense(classifiers, lexicon, words, predicate);
  const identification = samplingRates(words, predicate).flatMap((rate, word) => (rate >= 0.5 ? [word] : []));
  const taken = isArgument(classifiers, { predicate, sense }, identification);
  return { words, predicate, sense, identification, classification: identification.filter((_, i) => taken[i]) };
}

/** Line 3. */
export function findPredicates(text: Word[][], classifiers: FeatureClassifiers, lexicon: SenseLexicon): Predicate[] {
  return text.flatMap((words) => {
    classifiers.setSentence(words);
    return [...words.keys()]
      .filter((word) => classifiers.predicateProbability(word) > 0.5)
      .map((predicate) => predicateAt(classifiers, lexicon, words, predicate));
  });
}

function* instancesOf(frames: readonly Predicate[], task: ArgumentTask): Iterable<Instance> {
  for (const frame of frames) for (const word of frame[task]) yield { frame, word };
}

/** Returns what sets the kernel to an instance, redoing only what differs from the last. */
function cursorOf(kernel: FeatureKernel): (instance: Instance) => void {
  let current: Predicate | undefined;
  return ({ frame, word }) => {
    if (frame.words !== current?.words) kernel.setSentence(frame.words);
    if (frame !== current) {
      kernel.setPredicate(frame.predicate);
      kernel.setSense(frame.sense);
    }
    current = frame;
    kernel.setCandidate(word);
  };
}

/** Trains on the labeled and the added instances. In identification, class 0 is an argument and class 1 is not. */
export async function trainWith(
  trainer: Trainer,
  task: ArgumentTask,
  templates: Templates,
  added: readonly Labeled<Instance>[],
): Promise<LinearModel> {
  const examples = await trainer.extract(task, templates);
  const kernel = await trainer.openKernel();
  const handle = kernel.loadTemplates(templates);
  const moveTo = cursorOf(kernel);
  for (const { instance, label } of added) {
    moveTo(instance);
    examples.add(kernel.extract(handle), task === "identification" && label === 1 ? NO_CLASS : label);
  }
  return trainer.fit(task, templates, examples);
}

/** One task, with what its views are before any instance is added. Several selections can start from it. */
export interface Start {
  task: ArgumentTask;
  templates: Templates;
  views: LinearModel[];
  labeledCount: number;
}

/** Lines 9 and 10. */
async function trainViews(
  trainer: Trainer,
  task: ArgumentTask,
  templates: Templates,
  added: readonly Labeled<Instance>[],
): Promise<LinearModel[]> {
  const [semantic, syntactic] = viewsOf(templates);
  return [await trainWith(trainer, task, semantic, added), await trainWith(trainer, task, syntactic, added)];
}

export async function startOf(trainer: Trainer, task: ArgumentTask, templates: Templates): Promise<Start> {
  const { count } = await trainer.extract(task, { indicators: [], vectors: [] });
  return { task, templates, views: await trainViews(trainer, task, templates, []), labeledCount: count };
}

/** Lines 6 to 22 for one task: the instances that the two views select. */
export async function selectInstances(
  trainer: Trainer,
  { task, templates, views, labeledCount }: Start,
  frames: readonly Predicate[],
  options: CoTrainingOptions,
): Promise<Labeled<Instance>[]> {
  async function scorer(added: readonly Labeled<Instance>[]): Promise<(instance: Instance) => [Scores, Scores]> {
    const kernel = await trainer.openKernel();
    const models = added.length === 0 ? views : await trainViews(trainer, task, templates, added);
    const [a, b] = models.map((model) => kernel.loadModel(model));
    const moveTo = cursorOf(kernel);
    const score = (view: number): Scores => {
      const scores = kernel.predict(view);
      return task === "identification" ? [scores[0], 1 - scores[0]] : scores.slice();
    };
    return (instance) => {
      moveTo(instance);
      return [score(a), score(b)];
    };
  }

  const roleCounts = countRoles(trainer.sentences).map(([, count]) => count);
  const mainRoles = ["ARG0", "ARG1"].map((role) => trainer.roles.indexOf(role));
  const balance = task === "identification" ? equalBalance<Instance>() : ratioBalance<Instance>(roleCounts, mainRoles);
  return coTrain({ labeledCount, unlabeled: instancesOf(frames, task), balance, trainViews: scorer }, options);
}

/** The class that `classifiers` give each instance. Only an instance that the views label otherwise corrects them. */
export function labelsBy(
  classifiers: FeatureClassifiers,
  task: ArgumentTask,
  roles: readonly string[],
  added: readonly Labeled<Instance>[],
): number[] {
  let words: Word[] | undefined;
  return added.map(({ instance: { frame, word } }) => {
    if (frame.words !== words) classifiers.setSentence(frame.words);
    words = frame.words;
    if (task === "identification") return isArgument(classifiers, frame, [word])[0] ? 0 : 1;
    const scores = classifiers.scoreArguments(frame.predicate, frame.sense, [word]).classification;
    return roles.indexOf(classifiers.roles[scores.indexOf(Math.max(...scores))]);
  });
}
