import { Command, Option } from "commander";
import { encodingOption } from "./options.ts";

/** `srl eval`: scores labels against gold ones. */
export const evalCommand: Command = new Command("eval")
  .description("score labels, or induced clusters, against gold labels")
  .argument("<gold>", "JSON Lines, CoNLL-U or CoNLL-2009, plain or .gz")
  .argument("<predicted>", "the same text, labeled, in any of those formats, or clusters.jsonl; - for standard input")
  .addOption(
    new Option("--from <format>", "the format of a file whose name does not tell").choices([
      "jsonl",
      "conllu",
      "conll09",
    ]),
  )
  .addOption(encodingOption())
  .option("--train <file>", "also score apart the predicates whose lemma this corpus lacks")
  .option("--json", "print JSON in place of a table")
  .action(async (gold, predicted, settings) => (await import("./eval-files.ts")).scoreFiles(gold, predicted, settings));
