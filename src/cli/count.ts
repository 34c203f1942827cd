import { Command } from "commander";
import { withRunOptions } from "./options.ts";

/** `srl count`: counts who did what to whom. */
export const countCommand: Command = withRunOptions(new Command("count"))
  .description("count who did what to whom, in texts or in a table of triples")
  .option("--by <column>", "count apart for each value of this column or key, or for each document")
  .option("--all", "also count what is not presented as fact: questions, conditions, plans, denied claims")
  .option("--bom", "start with a byte order mark, without which Excel misreads accents")
  .addHelpText(
    "after",
    `
Examples:
  srl count articles.csv --text-column body --by year > counts.csv
  srl count triples.csv --all`,
  )
  .action(async (files, settings) => (await import("./count-files.ts")).countFiles(files, settings));
