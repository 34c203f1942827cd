import { statSync } from "node:fs";
import { basename } from "node:path";
import { SrlError } from "../../../src/base/errors.ts";
import type { ModelCard } from "../../../src/base/types.ts";
import { MODEL_KIND } from "../../../src/labeling/open.ts";
import { mergeContents, writePack } from "../../../src/model/pack.ts";
import { formatCount } from "../../../src/runtime/node/progress.ts";
import { EXTENDED_FEATURES } from "../classifiers/features.ts";
import { labeledSentences } from "../classifiers/instances.ts";
import { Trainer } from "../classifiers/trainer.ts";
import { corpusPaths } from "../data/folder.ts";
import { readTrainingFiles } from "../data/training-files.ts";
import { writeAtomically } from "../files.ts";
import { Steps } from "../steps.ts";
import type { CoTrainingOptions } from "./algorithm.ts";
import { openBaseModel } from "./base-model.ts";
import { trainCoTrained, trainSupervised } from "./systems.ts";
import { parseUnlabeled, readUnlabeled } from "./unlabeled.ts";

export interface AdaptOptions extends CoTrainingOptions {
  out: string;
  model?: string;
  corpus: string;
  /** Labeled files to learn from in place of the corpus folder. */
  labeled?: string[];
  wordsPerFile?: number;
  seed: number;
  quiet?: boolean;
}

/** The base model's figures were not measured on this one, so they go. */
function adaptedCard(base: ModelCard, out: string, words: number): ModelCard {
  const description = `${base.name} with its classifiers co-trained on ${formatCount(words)} words of unlabeled text.`;
  return { ...base, name: basename(out, ".pack"), description, figures: {} };
}

/** Writes a copy of the model whose classifiers are co-trained on the text at `paths`. */
export async function adapt(paths: readonly string[], options: AdaptOptions): Promise<void> {
  const { out, seed, selection, thresholds, cap, quiet } = options;
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory()) {
    throw new SrlError("file_unwritable", `${out} is a folder, and --out names the pack to write`);
  }
  const log = (message: string): void => void (quiet || process.stderr.write(`${message}\n`));
  const base = await openBaseModel(options.model);
  const batches = await readUnlabeled(paths, options.wordsPerFile);
  const labeled = await readTrainingFiles(options.labeled ?? [corpusPaths(options.corpus).train]);
  const trainer = new Trainer({ ...base, sentences: labeledSentences(labeled), seed });

  const steps = new Steps(`${out}.steps`, [base.bytes, seed, ...batches, ...labeled], log);
  const text = await parseUnlabeled(batches, base.labeler, steps);
  const supervised = await trainSupervised(trainer, EXTENDED_FEATURES, steps);
  const { models, summary } = await trainCoTrained(trainer, supervised, text, { selection, thresholds, cap }, steps);

  const words = text.reduce((sum, sentence) => sum + sentence.length, 0);
  const card = { meta: { card: adaptedCard(base.labeler.card, out, words) }, sections: {} };
  writeAtomically(out, writePack(MODEL_KIND, mergeContents(base.pack, trainer.toContents(models), card)));
  steps.remove();
  log(`${out}: ${summary}`);
}
