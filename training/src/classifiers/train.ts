import type { CorpusSentence } from "../../../src/base/types.ts";
import type { PackContents } from "../../../src/model/pack.ts";
import type { ClassifierName, LinearModel } from "../../../src/roles/classifiers/linear-model.ts";
import { EXTENDED_FEATURES, type FeatureSet } from "./features.ts";
import { labeledSentences } from "./instances.ts";
import { Trainer, type TrainerOptions } from "./trainer.ts";

export interface ClassifierTraining extends Omit<TrainerOptions, "sentences"> {
  /** Those without a tree or without a role layer are passed over. */
  sentences: readonly CorpusSentence[];
  features?: FeatureSet;
  /** Called with a few words as each classifier's training begins. */
  onProgress?: (message: string) => void;
}

/**
 * Trains the four classifiers, and returns their part of a pack.
 * @example
 * const contents = await trainClassifiers({ sentences, lexicon, vectors, seed: 1 });
 */
export async function trainClassifiers(options: ClassifierTraining): Promise<PackContents> {
  const { features = EXTENDED_FEATURES, onProgress } = options;
  const trainer = new Trainer({ ...options, sentences: labeledSentences(options.sentences) });
  const train = (name: ClassifierName): Promise<LinearModel> => {
    onProgress?.(`Training the ${name} classifier`);
    return trainer.train(name, features[name]);
  };
  return trainer.toContents({
    predicate: await train("predicate"),
    sense: await train("sense"),
    identification: await train("identification"),
    classification: await train("classification"),
  });
}
