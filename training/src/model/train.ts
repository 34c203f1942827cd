import { basename } from "node:path";
import { SrlError } from "../../../src/base/errors.ts";
import { namesAndSizes } from "../embeddings/text.ts";
import { writeAtomically } from "../files.ts";
import { Steps } from "../steps.ts";
import { newCard } from "./card.ts";
import { encodedExamples, readInputs } from "./inputs.ts";
import { onEncoder } from "./on-encoder.ts";
import { onWordVectors } from "./on-word-vectors.ts";
import { goldVariants, logOf, workFolder } from "./run.ts";
import type { TrainOptions } from "./training-run.ts";

export type { TrainOptions };

function checkOptions({ encoder, adapterEpochs, members = 1 }: TrainOptions): void {
  const refuse = (message: string): never => {
    throw new SrlError("option_invalid", message);
  };
  if (encoder !== undefined) {
    if (adapterEpochs && members > 1) refuse("--members share a frozen encoder, so they cannot have --adapter-epochs");
    return;
  }
  if (adapterEpochs) refuse("--adapter-epochs trains a pretrained encoder: name one with --encoder");
  if (members > 1) refuse("--members share a pretrained encoder: name one with --encoder");
}

/**
 * Trains a model and writes its pack. Each step's result is kept in the work folder under a digest of all that it
 * depends on, so the same command resumes an interrupted run, and a changed one redoes only what it must.
 */
export async function train(files: string[], options: TrainOptions): Promise<void> {
  const { out, seed, encoder } = options;
  const work = workFolder(options);
  const log = logOf(options);
  const text = namesAndSizes(options.unlabeled ?? []);
  checkOptions(options);
  const inputs = await readInputs(files, options);
  const { train, treebank } = inputs;
  const examples = encoder ? encodedExamples(inputs) : inputs.examples;
  // Word vectors are made of the text, but an encoder's first round does not read it.
  const sizes = [...(encoder ? [] : text), ...namesAndSizes(inputs.vectorFiles)];
  const steps = new Steps(work, [seed, sizes, ...train, ...treebank, ...examples], log);
  const variants = goldVariants(inputs, options);
  const card = newCard(basename(out, ".pack"), files, { ...options, hasText: text.length > 0 });
  const run = { inputs, options, work, steps, variants, examples, card, text };
  const pack = await (encoder === undefined ? onWordVectors(run) : onEncoder(encoder, run));
  writeAtomically(out, pack);
  log(`Wrote ${out}, ${(pack.length / 1e6).toFixed(1)} MB`);
}
