import { Command, InvalidArgumentError } from "commander";
import { MAX_HIDDEN_UNITS } from "../../../src/model/network/kernels.ts";
import type { TrainOptions } from "../model/train.ts";
import { whole } from "../options.ts";

function hiddenUnits(text: string): number {
  const units = whole(4, MAX_HIDDEN_UNITS)(text);
  if (units % 4 !== 0) throw new InvalidArgumentError("It must be a multiple of 4.");
  return units;
}

const epochList = (text: string): number[] => (text === "none" ? [] : text.split(",").map(whole(1, 10_000)));

export const trainCommand: Command = new Command("train")
  .description("train a model and write its pack")
  .argument(
    "[files...]",
    "your own labeled files: CoNLL-2009, Universal Propositions or JSON Lines (default: the corpus folder's)",
  )
  .requiredOption("--out <file>", "the pack to write; its name becomes the model's")
  .option(
    "--corpus <folder>",
    "as `srl-train data` writes it (default without files: corpus); with files, only its lexicon and vectors are used",
  )
  .option("--dev <files...>", "held-out labeled files, to tune the mixture on and to measure")
  .option("--treebank <files...>", "more sentences with trees, whose roles are not read")
  .option("--frames <folder>", "PropBank frame files (default: the corpus folder's)")
  .option("--no-examples", "do not train on the frame files' examples")
  .option("--glosses", "put the lexicon's role descriptions in the pack, and so in results")
  .option("--vectors <files...>", "word2vec or GloVe files (default: the corpus folder's GloVe)")
  .option("--encoder <name>", "train on a pretrained encoder: its name on the model hub, or its folder")
  .option("--factuality <file>", "judgements of whether the training data's events happened")
  .option("--unlabeled <paths...>", "raw text, for word vectors and self-training")
  .option("--language <code>", "the language of your own files, whose rules the model then follows", "en")
  .option("--epochs <n>", "passes over the labeled data", whole(1, 10_000), 22)
  .option("--adapter-epochs <n>", "further passes, which train the encoder's top layers too", whole(0, 10_000), 0)
  .option("--members <n>", "networks to train on the encoder, whose scores are averaged", whole(1, 16), 1)
  .option(
    "--rounds <epochs,...>",
    "the epochs of each round of self-training, or none (default: 16, or 12 on an encoder)",
    epochList,
  )
  .option(
    "--round-words <n>",
    "words of unlabeled text that each round labels (default: 1800000, or at most 1000000 on an encoder)",
    whole(1, 4_000_000),
  )
  .option("--hidden <n>", "units each way in a BiLSTM layer (default: 128, or 160 on an encoder)", hiddenUnits)
  .option("--work <folder>", "where checkpoints are kept (default: beside the pack, ending in .work)")
  .option("--seed <n>", "on one machine, a seed always gives the same bytes", whole(0, 2 ** 30), 1)
  .option("--threads <n>", "threads for ONNX Runtime", whole(1, 256), 1)
  .option("--quiet", "show no progress")
  // Loaded here, so that the other commands do not start ONNX Runtime.
  .action(async (files: string[], options: TrainOptions) => (await import("../model/train.ts")).train(files, options));
