import { basename } from "node:path";
import type { ModelCard } from "../../../src/base/types.ts";
import type { PackContents } from "../../../src/model/pack.ts";
import { FeatureClassifiers } from "../../../src/roles/classifiers/classifiers.ts";
import type { RolesMeta } from "../../../src/roles/mixture.ts";
import { formatCount } from "../../../src/runtime/node/progress.ts";
import { host } from "../../../src/runtime/node.ts";
import { writeUnlessWorse } from "../adapting/verdict.ts";
import { classifierSentences } from "../classifiers/corpus.ts";
import { EXTENDED_FEATURES } from "../classifiers/features.ts";
import { labeledSentences } from "../classifiers/instances.ts";
import { Trainer } from "../classifiers/trainer.ts";
import { logOf, workFolder } from "../model/run.ts";
import { tunedMixtures } from "../model/tuning.ts";
import { writeModel } from "../pack/weights.ts";
import { Steps } from "../steps.ts";
import type { CoTrainingOptions } from "./algorithm.ts";
import { findPredicates } from "./arguments.ts";
import { openBaseModel } from "./base-model.ts";
import { type LabeledOptions, readLabeled } from "./labeled.ts";
import { describeAdditions } from "./report.ts";
import { trainCoTrained, trainStep } from "./systems.ts";
import { countWords, parseUnlabeled, readUnlabeled } from "./unlabeled.ts";

export interface AdaptOptions extends CoTrainingOptions, LabeledOptions {
  out: string;
  model?: string;
  wordsPerFile?: number;
  quiet?: boolean;
}

const metaOf = (meta: PackContents["meta"]): PackContents => ({ meta, sections: {} });

/** The base model's figures were not measured on this one, so they go. */
function adaptedCard(base: ModelCard, out: string, words: number): ModelCard {
  const description = `${base.name} with its classifiers co-trained on ${formatCount(words)} words of unlabeled text.`;
  return { ...base, name: basename(out, ".pack"), description, figures: {} };
}

/** Co-trains a model's argument classifiers on the text at `paths`, and writes the new pack unless it is worse. */
export async function adapt(paths: readonly string[], options: AdaptOptions): Promise<void> {
  const { out, seed, selection, thresholds, cap, force } = options;
  const log = logOf(options);
  const folder = workFolder({ out, work: `${out}.steps` });
  const base = await openBaseModel(options.model);
  const batches = await readUnlabeled(paths, options.wordsPerFile);
  const labeled = await readLabeled(options, log);

  const inputs = [base.bytes, seed, ...batches, ...labeled.train, ...labeled.examples, ...labeled.tuning];
  const steps = new Steps(folder, inputs, log);
  const sentences = await steps.run("Parsing the labeled data", "for a pack", () =>
    classifierSentences(base.labeler, labeled),
  );
  const trainer = new Trainer({ ...base, sentences: labeledSentences(sentences), seed });
  const text = await parseUnlabeled(batches, base.labeler, steps);
  const supervised = await FeatureClassifiers.open(base.pack, host, base.lexicon, base.vectors);
  const frames = findPredicates(text, supervised, base.lexicon);
  const settings = { selection, thresholds, cap };
  const features = EXTENDED_FEATURES;
  const { models, additions } = await trainCoTrained({ trainer, features, frames, supervised }, settings, steps);
  // Raw text teaches no senses, so without new labels the pack's own classifier stands.
  const sense = options.labeled ? { sense: await trainStep(trainer, "sense", features, steps) } : {};

  const card = adaptedCard(base.labeler.card, out, countWords(text));
  const parts = [base.pack, trainer.toContents({ ...models, ...sense }), metaOf({ card })];
  const mixtures = await steps.run("Tuning the mixing weights", settings, () =>
    tunedMixtures(writeModel(...parts), labeled.tuning),
  );
  const after = writeModel(...parts, metaOf({ roles: { ...base.pack.value<RolesMeta>("roles"), mixtures } }));
  log(`Co-training ${describeAdditions(additions)}`);
  await writeUnlessWorse({ before: base.bytes, after, sets: labeled.tests, out, force });
  steps.remove();
}
