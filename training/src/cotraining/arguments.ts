// Algorithm 1 for semantic roles: what its instances are, and how its classifiers are built.

import type { Word } from "../../../src/base/types.ts";
import type { FeatureClassifiers } from "../../../src/roles/classifiers/classifiers.ts";
import type { SenseLexicon } from "../../../src/roles/classifiers/encoding.ts";
import type { FeatureKernel } from "../../../src/roles/classifiers/kernel.ts";
import type { LinearModel } from "../../../src/roles/classifiers/linear-model.ts";
import type { Templates } from "../../../src/roles/classifiers/templates.ts";
import { type Examples, NO_CLASS } from "../classifiers/examples.ts";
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

interface Instance {
  frame: Predicate;
  word: number;
}

export function bestSense(classifiers: FeatureClassifiers, lexicon: SenseLexicon, words: Word[], word: number): string {
  const senses = lexicon.candidates(words, word);
  const probabilities = classifiers.senseProbabilities(word, senses);
  return senses[probabilities.indexOf(Math.max(...probabilities))] ?? `${words[word].lemma.toLowerCase()}.01`;
}

/**
 * Line 3. Identification's instances are the words where arguments usually stand. Classification's are those that the
 * supervised identifier takes for arguments, so that the two co-trainings stay apart.
 */
export function findPredicates(text: Word[][], classifiers: FeatureClassifiers, lexicon: SenseLexicon): Predicate[] {
  return text.flatMap((words) => {
    classifiers.setSentence(words);
    return [...words.keys()]
      .filter((word) => classifiers.predicateProbability(word) > 0.5)
      .map((predicate) => {
        const sense = bestSense(classifiers, lexicon, words, predicate);
        const identification = samplingRates(words, predicate).flatMap((rate, word) => (rate >= 0.5 ? [word] : []));
        const scores = classifiers.scoreArguments(predicate, sense, identification).identification;
        const classification = identification.filter((_, i) => scores[i] > 0.5);
        return { words, predicate, sense, identification, classification };
      });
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

/** In identification, class 0 is an argument and class 1 is not. */
async function examplesWith(
  trainer: Trainer,
  task: ArgumentTask,
  templates: Templates,
  added: readonly Labeled<Instance>[],
): Promise<Examples> {
  const examples = await trainer.extract(task, templates);
  const kernel = await trainer.openKernel();
  const handle = kernel.loadTemplates(templates);
  const moveTo = cursorOf(kernel);
  for (const { instance, label } of added) {
    moveTo(instance);
    examples.add(kernel.extract(handle), task === "identification" && label === 1 ? NO_CLASS : label);
  }
  return examples;
}

export interface CoTrained {
  model: LinearModel;
  /** Counts of instances. */
  unlabeled: number;
  added: number;
}

/** Lines 4 to 23 for one task: selects instances by the two views, then trains on all with the joint features. */
export async function coTrainTask(
  trainer: Trainer,
  task: ArgumentTask,
  templates: Templates,
  frames: readonly Predicate[],
  options: CoTrainingOptions,
): Promise<CoTrained> {
  const train = async (features: Templates, added: readonly Labeled<Instance>[]): Promise<LinearModel> =>
    trainer.fit(task, features, await examplesWith(trainer, task, features, added));

  async function trainViews(added: readonly Labeled<Instance>[]): Promise<(instance: Instance) => [Scores, Scores]> {
    const kernel = await trainer.openKernel();
    const [semantic, syntactic] = viewsOf(templates);
    const a = kernel.loadModel(await train(semantic, added));
    const b = kernel.loadModel(await train(syntactic, added));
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
  const added = await coTrain<Instance>(
    {
      labeledCount: (await trainer.extract(task, { indicators: [], vectors: [] })).count,
      unlabeled: instancesOf(frames, task),
      balance: task === "identification" ? equalBalance() : ratioBalance(roleCounts, mainRoles),
      trainViews,
    },
    options,
  );
  const unlabeled = frames.reduce((sum, frame) => sum + frame[task].length, 0);
  return { model: await train(templates, added), unlabeled, added: added.length };
}
