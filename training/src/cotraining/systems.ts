import type { Word } from "../../../src/base/types.ts";
import type { ClassifierName, LinearModel } from "../../../src/roles/classifiers/linear-model.ts";
import { formatCount } from "../../../src/runtime/node/progress.ts";
import type { FeatureSet } from "../classifiers/features.ts";
import { ARGUMENT_TASKS } from "../classifiers/paper-features.ts";
import type { Trainer } from "../classifiers/trainer.ts";
import type { Steps } from "../steps.ts";
import type { CoTrainingOptions } from "./algorithm.ts";
import { coTrainTask, findPredicates } from "./arguments.ts";
import { openClassifiers } from "./base-model.ts";

export type Models = Record<ClassifierName, LinearModel>;

/** The four classifiers on the labeled data alone. Feature sets that have a classifier in common share its step. */
export async function trainSupervised(trainer: Trainer, features: FeatureSet, steps: Steps): Promise<Models> {
  const train = (name: ClassifierName): Promise<LinearModel> =>
    steps.run(`Training the ${name} classifier`, features[name], () => trainer.train(name, features[name]));
  return {
    predicate: await train("predicate"),
    sense: await train("sense"),
    identification: await train("identification"),
    classification: await train("classification"),
  };
}

export interface CoTrainedSystem {
  models: Models;
  /** What was added, in words. */
  summary: string;
}

/** Algorithm 1 of Do, Bethard and Moens (2016), given the classifiers of its line 2. */
export async function trainCoTrained(
  trainer: Trainer,
  supervised: Models,
  text: Word[][],
  options: CoTrainingOptions,
  steps: Steps,
): Promise<CoTrainedSystem> {
  const frames = findPredicates(text, await openClassifiers(trainer, supervised), trainer.resources.lexicon);
  const models = { ...supervised };
  const counts: string[] = [];
  for (const task of ARGUMENT_TASKS) {
    const { templates } = supervised[task];
    const { model, added, unlabeled } = await steps.run(`Co-training ${task}`, { templates, options }, () =>
      coTrainTask(trainer, task, templates, frames, options),
    );
    models[task] = model;
    counts.push(`${formatCount(added)} of ${formatCount(unlabeled)} instances for ${task}`);
  }
  return { models, summary: `added ${counts.join(" and ")}` };
}
