// Trains a finished model further, with general data replayed beside the user's so that it forgets little.
import { basename } from "node:path";
import { SrlError } from "../../../src/base/errors.ts";
import { seededRandom, shuffle } from "../../../src/base/random.ts";
import type { ModelCard } from "../../../src/base/types.ts";
import { languageCodeOf } from "../../../src/model/architectures.ts";
import type { Pack } from "../../../src/model/pack.ts";
import { corpusPaths } from "../data/folder.ts";
import { readTrainingFiles } from "../data/training-files.ts";
import { isRewritable, variantsOf } from "../english/variants.ts";
import { type Blueprint, weightsOf } from "../model/blueprint.ts";
import { trainMembers } from "../model/members.ts";
import { trainRound } from "../model/round.ts";
import { isEnglish, type Part, sourcesOf } from "../model/run.ts";
import type { Schedule } from "../network/epochs.ts";
import { countWords, type TrainingSentence } from "../network/sentences.ts";
import { FINE_LEVELS, readWeights, withWeights, writeModel } from "../pack/weights.ts";
import type { Steps } from "../steps.ts";
import { hasCorpus } from "./test-sets.ts";

/** What `tune` and `adapt --teacher` share. */
export interface FurtherOptions {
  out: string;
  model: string;
  encoder?: string;
  corpus: string | false;
  /** Labeled files to replay beside the corpus folder's. */
  labeled?: string[];
  /** Labeled files to test on, in place of a held-out part of the user's data. */
  test?: string[];
  force?: boolean;
  seed: number;
  threads?: number;
  quiet?: boolean;
}

/** General sentences in random order, and how many of their words are read in all. */
export interface Replay {
  sentences: readonly TrainingSentence[];
  words: number;
}

export interface Lesson extends Pick<Schedule, "rate" | "paces" | "dropout"> {
  label: string;
  own: readonly TrainingSentence[];
  /** How often the user's sentences are read. */
  passes: number;
  replays: readonly Replay[];
  /** The share of the weights' change that is kept. Going back part of the way forgets less than a lower rate does. */
  reach?: number;
  description: string;
}

const EPOCHS = 4;
/** Rates are given for this many units. A narrower network has larger weights, and takes larger steps. */
const USUAL_HIDDEN = 128;
const UPDATE_WORDS = 1300;
const MIN_UPDATES = 120;
/** A small replay that is read more often is learned by heart. */
const MAX_REPLAY_PASSES = 8;

/** The general data, in random order. */
export async function readReplay(
  base: Pack,
  { corpus, labeled = [], seed }: FurtherOptions,
): Promise<TrainingSentence[]> {
  const folder = corpus !== false && hasCorpus(corpus) ? [corpusPaths(corpus).train] : [];
  if (folder.length + labeled.length === 0) {
    throw new SrlError(
      "corpus_missing",
      `there is no general data to replay, without which the model would forget: build it with \`srl-train data --out ${corpus || "corpus"}\`, or name labeled files with --labeled`,
    );
  }
  const random = seededRandom(seed);
  const sentences = await readTrainingFiles([...folder, ...labeled]);
  const variants = isEnglish(languageCodeOf(base)) ? variantsOf(sentences.filter(isRewritable), random) : [];
  return shuffle([...sentences, ...variants], random);
}

function partOf({ sentences, words }: Replay): Part {
  const passes = Math.min(MAX_REPLAY_PASSES, words / countWords(sentences));
  return { sentences: sentences.slice(0, Math.ceil(passes * sentences.length)), share: Math.max(1, passes) / EPOCHS };
}

/** The new pack. Its classifiers and mixing weights are the base's, and its card has no figures, since none were measured on it. */
export async function trainFurther(
  base: Pack,
  blueprint: Blueprint,
  { label, own, passes, replays, rate, paces, dropout, reach = 1, description }: Lesson,
  steps: Steps,
  { out, seed, threads, quiet }: FurtherOptions,
): Promise<Uint8Array> {
  const parts = [{ sentences: own, share: passes / EPOCHS }, ...replays.map(partOf)];
  const words = EPOCHS * parts.reduce((sum, { sentences, share }) => sum + share * countWords(sentences), 0);
  const updateWords = Math.min(UPDATE_WORDS, Math.ceil(words / MIN_UPDATES));
  const schedule = {
    epochs: EPOCHS,
    rate: rate * Math.sqrt(USUAL_HIDDEN / blueprint.shape.hidden),
    paces,
    dropout,
    updateWords,
    seed,
  };
  const weights = await trainMembers(blueprint, { label, threads }, async (learner, member, label) => {
    const { tensors } = learner.parameters;
    readWeights(weightsOf(base), tensors, member);
    const starts = Object.values(tensors).map(({ data }) => data.slice());
    const sources = await sourcesOf(parts, blueprint);
    await trainRound(learner, sources, schedule, steps.path(label, [schedule, parts]), label, quiet);
    for (const [t, { data }] of Object.values(tensors).entries()) {
      for (let i = 0; i < data.length; i++) data[i] += (1 - reach) * (starts[t][i] - data[i]);
    }
  });
  const card = base.value<ModelCard>("card");
  const meta = {
    card: { ...card, name: basename(out, ".pack"), description: `${card.name}, ${description}.`, figures: {} },
  };
  // Rounded as coarsely as the base's, the tables would lose most of their small changes.
  return writeModel(withWeights(blueprint, weights, FINE_LEVELS), { meta, sections: {} });
}
