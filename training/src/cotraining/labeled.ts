// The labeled data of `srl-train adapt`, divided by what it is used for.
import { SrlError } from "../../../src/base/errors.ts";
import { MAX_SENTENCE_WORDS } from "../../../src/base/limits.ts";
import type { CorpusSentence } from "../../../src/base/types.ts";
import { formatCount } from "../../../src/runtime/node/progress.ts";
import { hasCorpus, holdOut, type TestSet } from "../adapting/test-sets.ts";
import { readTrainingFiles } from "../data/training-files.ts";
import { type HeldOut, readInputs } from "../model/inputs.ts";

export interface LabeledOptions {
  /** With `false`, `labeled` is all that the classifiers learn from. */
  corpus: string | false;
  /** Labeled files to learn from beside the corpus folder. */
  labeled?: string[];
  /** Labeled files to test on, in place of a held-out part of `labeled`. */
  test?: string[];
  seed: number;
  /** Go on even if the model comes out worse. */
  force?: boolean;
}

export interface LabeledData {
  train: CorpusSentence[];
  examples: CorpusSentence[];
  /** What the mixing weights are tuned on. */
  tuning: HeldOut[];
  tests: TestSet[];
}

/** Fewer train poor classifiers, and leave too few held out to show it. */
const MIN_SENTENCES_ALONE = 1000;

/** The sentences of a file that have frames, and that the labeler takes whole. They need no trees. */
export async function readFramed(path: string): Promise<CorpusSentence[]> {
  const sentences = (await readTrainingFiles([path])).filter(
    ({ tokens, frames }) => frames?.length && tokens.length <= MAX_SENTENCE_WORDS,
  );
  if (sentences.length === 0) throw new SrlError("corpus_invalid", `${path} has no sentence with a labeled predicate`);
  return sentences;
}

/** Reads and checks every labeled file. */
export async function readLabeled(options: LabeledOptions, log: (message: string) => void): Promise<LabeledData> {
  const { corpus, labeled = [], test = [], seed, force } = options;
  const files: CorpusSentence[][] = [];
  for (const path of labeled) files.push(await readFramed(path));
  const own = files.flat();
  const { kept, heldOut } = test.length > 0 ? { kept: own, heldOut: [] } : holdOut(own, seed);
  const tests: TestSet[] = [{ name: "your held-out sentences", sentences: heldOut }];
  for (const name of test) tests.push({ name, sentences: await readFramed(name) });

  if (corpus !== false && (own.length === 0 || hasCorpus(corpus))) {
    const general = await readInputs([], { corpus, examples: true });
    return {
      train: [...general.train, ...kept],
      examples: general.examples,
      tuning: general.heldOut,
      tests: [...tests, ...general.heldOut.map(({ path, sentences }) => ({ name: path, sentences, general: true }))],
    };
  }

  if (own.length === 0) throw new SrlError("option_invalid", "--no-corpus leaves no labeled data: give --labeled");
  if (corpus !== false) {
    const cause = `There is no corpus in ${corpus} to add your ${formatCount(own.length)} sentences to`;
    if (own.length < MIN_SENTENCES_ALONE && !force) {
      const remedy = `build it with: srl-train data --out ${corpus} (or insist, with --no-corpus)`;
      throw new SrlError("corpus_missing", `${cause}, and alone they would make the model worse; ${remedy}`);
    }
    log(`${cause}, so the classifiers learn from them alone`);
  }
  const rest = holdOut(kept, seed);
  return { train: rest.kept, examples: [], tuning: [{ path: labeled.join(", "), sentences: rest.heldOut }], tests };
}
