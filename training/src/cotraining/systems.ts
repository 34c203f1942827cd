import { senseLemma } from "../../../src/evaluation/evaluate.ts";
import type { FeatureClassifiers } from "../../../src/roles/classifiers/classifiers.ts";
import type { ClassifierName, LinearModel } from "../../../src/roles/classifiers/linear-model.ts";
import type { FeatureSet } from "../classifiers/features.ts";
import type { ArgumentTask } from "../classifiers/paper-features.ts";
import type { Trainer } from "../classifiers/trainer.ts";
import type { Steps } from "../steps.ts";
import type { CoTrainingOptions } from "./algorithm.ts";
import { labelsBy, type Predicate, type Start, selectInstances, startOf, trainWith } from "./arguments.ts";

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

export const ARGUMENT_TASKS: readonly ArgumentTask[] = ["identification", "classification"];

/** What co-training took from the text for one task. */
export interface Additions {
  offered: number;
  /** For each added instance, its predicate's lemma, and whether the supervised classifier labels it otherwise. */
  added: { lemma: string; isNew: boolean }[];
}

export interface CoTrainedSystem {
  models: Pick<Models, ArgumentTask>;
  additions: Record<ArgumentTask, Additions>;
}

export interface CoTrainingInput {
  trainer: Trainer;
  features: FeatureSet;
  /** The predicates of the unlabeled text. */
  frames: readonly Predicate[];
  /** The classifiers as they are without co-training. */
  supervised: FeatureClassifiers;
}

export const startStep = ({ trainer, features }: CoTrainingInput, task: ArgumentTask, steps: Steps): Promise<Start> =>
  steps.run(`Training the two views of ${task}`, features[task], () => startOf(trainer, task, features[task]));

/** Algorithm 1 of Do, Bethard and Moens (2016), from its line 4. */
export async function trainCoTrained(
  input: CoTrainingInput,
  options: CoTrainingOptions,
  steps: Steps,
): Promise<CoTrainedSystem> {
  const { trainer, features, frames, supervised } = input;
  const coTrain = async (task: ArgumentTask): Promise<{ model: LinearModel; additions: Additions }> => {
    const start = await startStep(input, task, steps);
    return steps.run(`Co-training ${task}`, [features[task], options], async () => {
      const selected = await selectInstances(trainer, start, frames, options);
      const old = labelsBy(supervised, task, trainer.roles, selected);
      const added = selected.map(({ instance, label }, i) => ({
        lemma: senseLemma(instance.frame.sense),
        isNew: label !== old[i],
      }));
      const offered = frames.reduce((sum, frame) => sum + frame[task].length, 0);
      return { model: await trainWith(trainer, task, features[task], selected), additions: { offered, added } };
    });
  };
  const [identification, classification] = [await coTrain("identification"), await coTrain("classification")];
  return {
    models: { identification: identification.model, classification: classification.model },
    additions: { identification: identification.additions, classification: classification.additions },
  };
}
