import { Command } from "commander";
import { buildCorpus, type CorpusOptions } from "../data/build.ts";

export const dataCommand: Command = new Command("data")
  .description("fetch the public treebanks, lexicon and word vectors, and join them into a corpus folder")
  .option("--out <folder>", "the corpus folder", "corpus")
  .option("--sources <folder>", "where checkouts are looked for and missing ones are fetched to (default: OUT/sources)")
  .option("--gum <file>", "take GUM from this CoNLL-U file")
  .option("--no-gum", "leave GUM out")
  .option("--glove <file>", "take GloVe from this vector file, or from the npm package's .tgz")
  .option("--no-glove", "leave GloVe out")
  .action(async (options: CorpusOptions) => {
    await buildCorpus(options, console.error);
  });
