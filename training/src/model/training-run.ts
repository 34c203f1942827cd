// What `train` has in hand, whether the model is on word vectors or on an encoder.
import type { ModelCard } from "../../../src/base/types.ts";
import type { NetworkSizes } from "../network/inventory.ts";
import type { TrainingSentence } from "../network/sentences.ts";
import type { Steps } from "../steps.ts";
import type { Inputs } from "./inputs.ts";
import type { Part, RunOptions } from "./run.ts";

export interface TrainOptions extends RunOptions {
  unlabeled?: string[];
  /** A pretrained encoder's name on the hub, or its folder. */
  encoder?: string;
  epochs: number;
  /** Further epochs, in which the encoder's top layers learn too. */
  adapterEpochs?: number;
  /** How many networks are trained on the encoder, whose scores are averaged. */
  members?: number;
  /** The epochs of each round of self-training. */
  rounds?: number[];
  roundWords?: number;
  hidden?: number;
}

/** What both kinds of model are trained from. */
export interface Run {
  inputs: Inputs;
  options: TrainOptions;
  work: string;
  steps: Steps;
  /** The labeled sentences as users might type them. */
  variants: readonly TrainingSentence[];
  examples: readonly TrainingSentence[];
  card: ModelCard;
  /** The names and sizes of the files of raw text. */
  text: [name: string, bytes: number][];
}

export const sized = (sizes: NetworkSizes, { hidden = sizes.hidden, factuality }: TrainOptions): NetworkSizes => ({
  ...sizes,
  hidden,
  factualWidth: factuality ? sizes.factualWidth : undefined,
});

/** The labeled data but the lexicon's examples, with the share of each source that an epoch takes. */
export const goldParts = ({ inputs, variants }: Run, treebank: Part["sentences"] = inputs.treebank): Part[] => [
  { sentences: inputs.train, share: 1 },
  { sentences: treebank, share: 0.34 },
  { sentences: variants, share: 0.5 },
];
