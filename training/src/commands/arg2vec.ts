import { Command } from "commander";
import { type Arg2vecOptions, trainArg2vec } from "../arg2vec/train.ts";
import { whole } from "../options.ts";

export const arg2vecCommand: Command = new Command("arg2vec")
  .description("train the predicate and argument vectors that `srl induce` uses")
  .argument("<corpora...>", "raw English text, or CoNLL-U or CoNLL-2009 in any language; .gz is unpacked")
  .requiredOption("--out <file>", "the pack to write")
  .requiredOption("--vectors <file>", "word vectors of the same language, as `srl-train embeddings` writes them")
  .option("--identifier <corpus>", "train the argument identifier on this corpus's marks (default: the bundled one)")
  .option("--model <pack>", "the model that parses raw text (default: the bundled one)")
  .option("--words-per-file <n>", "read no more than this of each corpus", whole(1, 1e12))
  .option("--save-trees <file>", "keep the parsed text as a new CoNLL-U file, which a later run can read in its place")
  .option("--license <text>", "the licence that the pack states", "unspecified")
  .option("--epochs <n>", "passes over the arguments", whole(1, 1000), 5)
  .option("--seed <n>", "a seed always gives the same bytes", whole(0, 2 ** 31 - 1), 1)
  .option("--quiet", "show no progress")
  .action((paths: string[], options: Arg2vecOptions) => trainArg2vec(paths, options));
