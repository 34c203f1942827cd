import type { FeatureClassifiers } from "../../../src/roles/classifiers/classifiers.ts";
import type { ClassifierName, LinearModel } from "../../../src/roles/classifiers/linear-model.ts";
import { formatCount } from "../../../src/runtime/node/progress.ts";
import type { FeatureSet } from "../classifiers/features.ts";
import type { ArgumentTask } from "../classifiers/paper-features.ts";
import type { Trainer } from "../classifiers/trainer.ts";
import type { Steps } from "../steps.ts";
import type { CoTrainingOptions } from "./algorithm.ts";
import { countNew, type Predicate, selectInstances, trainWith } from "./arguments.ts";

export type Models = Record<ClassifierName, LinearModel>;

/** One classifier on the labeled data alone. Feature sets that have it in common share its step. */
export const trainStep = (
  trainer: Trainer,
  name: ClassifierName,
  features: FeatureSet,
  steps: Steps,
): Promise<LinearModel> =>
  steps.run(`Training the ${name} classifier`, features[name], () => trainer.train(name, features[name]));

export async function trainSupervised(trainer: Trainer, features: FeatureSet, steps: Steps): Promise<Models> {
  const train = (name: ClassifierName): Promise<LinearModel> => trainStep(trainer, name, features, steps);
  return {
    predicate: await train("predicate"),
    sense: await train("sense"),
    identification: await train("identification"),
    classification: await train("classification"),
  };
}

export interface CoTrainedSystem {
  models: Pick<Models, ArgumentTask>;
  /** What was added, in words. */
  summary: string;
}

export interface CoTrainingInput {
  trainer: Trainer;
  features: FeatureSet;
  /** The predicates of the unlabeled text. */
  frames: readonly Predicate[];
  /** The classifiers as they are without co-training. */
  supervised: FeatureClassifiers;
}

/** Algorithm 1 of Do, Bethard and Moens (2016), from its line 4. */
export async function trainCoTrained(
  { trainer, features, frames, supervised }: CoTrainingInput,
  options: CoTrainingOptions,
  steps: Steps,
): Promise<CoTrainedSystem> {
  const coTrain = (task: ArgumentTask): Promise<{ model: LinearModel; summary: string }> =>
    steps.run(`Co-training ${task}`, [features[task], options], async () => {
      const added = await selectInstances(trainer, task, features[task], frames, options);
      const [count, total, fresh] = [
        added.length,
        frames.reduce((sum, frame) => sum + frame[task].length, 0),
        countNew(supervised, task, trainer.roles, added),
      ].map(formatCount);
      return {
        model: await trainWith(trainer, task, features[task], added),
        summary: `${count} of ${total} instances for ${task} (${fresh} with a new label)`,
      };
    });
  const [identification, classification] = [await coTrain("identification"), await coTrain("classification")];
  return {
    models: { identification: identification.model, classification: classification.model },
    summary: `added ${identification.summary} and ${classification.summary}`,
  };
}
