import { Command, Option } from "commander";
import { METHOD_NAMES, paperTables, type TablesOptions } from "../cotraining/tables.ts";
import { whole } from "../options.ts";

export const tablesCommand: Command = new Command("tables")
  .description("rerun Tables 3 and 4 of Do, Bethard and Moens (2016), and print them as Markdown")
  .argument("<paths...>", "unlabeled text to co-train on: files or folders of them; .gz is unpacked")
  .option("--model <pack>", "the pack whose parser, lexicon and word vectors are used (default: the bundled one)")
  .option("--corpus <folder>", "the labeled data, as `srl-train data` writes it", "corpus")
  .option("--labeled <files...>", "labeled files to train on in place of that folder's")
  .option("--test <files...>", "labeled files to score, each in its own table (default: that folder's dev set)")
  .option("--words-per-file <n>", "stop reading each file of text after about this many words", whole(1, 1e12))
  .addOption(
    new Option("--methods <names...>", "only these rows, and those that they are compared with").choices(METHOD_NAMES),
  )
  .option("--steps <folder>", "where an unfinished run is kept, which the same command resumes", "tables.steps")
  .option("--seed <n>", "a seed always gives the same tables", whole(0, 2 ** 31 - 1), 1)
  .option("--quiet", "show no progress")
  .action(async (paths: string[], options: TablesOptions) => {
    process.stdout.write(await paperTables(paths, options));
  });
