import { availableParallelism } from "node:os";
import { Command, Option } from "commander";
import { METHODS } from "../embeddings/network.ts";
import { trainWord2vec, type Word2vecOptions } from "../embeddings/word2vec.ts";
import { range, whole } from "../options.ts";

export const embeddingsCommand: Command = new Command("embeddings")
  .description("train word2vec vectors on plain text")
  .argument("<paths...>", "text files, labeled corpora (their words are used) or folders of them; .gz is unpacked")
  .requiredOption(
    "--out <file>",
    "the vectors: word2vec's binary format if the name ends in .bin, else its text format",
  )
  .addOption(
    new Option("--method <name>", "structured is skip-gram that tells positions apart, which suits parsing")
      .choices(METHODS)
      .default("skip-gram"),
  )
  .option("--dimension <n>", "numbers in a vector", whole(1, 4096), 100)
  .option("--window <n>", "words of context on each side (default: 5; 2 for structured)", whole(1, 100))
  .option("--negatives <n>", "noise words for each prediction", whole(1, 100), 5)
  .option("--sample <share>", "subsample words above this share of the text; 0 keeps all", range(0, 1, "number"), 1e-4)
  .option("--min-count <n>", "leave out words seen fewer times", whole(1, 1e9), 5)
  .option("--epochs <n>", "passes over the text", whole(1, 1000), 5)
  .option("--rate <number>", "the first learning rate (default: 0.025; 0.05 for cbow)", range(1e-6, 1, "number"))
  .option("--seed <n>", "with one thread, a seed always gives the same bytes", whole(0, 2 ** 31 - 1), 1)
  .option("--threads <n>", "training threads", whole(1, 256), availableParallelism())
  .option("--tokenized", "cut the text at white space only, and not as the labeler does")
  .option(
    "--checkpoint-seconds <n>",
    "how often to save the run, which the same command resumes",
    range(0, 1e6, "number"),
    60,
  )
  .option("--quiet", "show no progress")
  .action((paths: string[], options: Word2vecOptions) => trainWord2vec(paths, options));
