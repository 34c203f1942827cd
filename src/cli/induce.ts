import { Command, InvalidArgumentError, Option } from "commander";
import { SETTING_CHOICES } from "../induction/settings.ts";
import { DOCUMENT_FORMATS } from "../runtime/node/files.ts";
import type { InduceOptions } from "./induce-action.ts";
import { encodingOption, textFormatOption } from "./options.ts";

function threshold(text: string): number {
  const value = text.trim() === "" ? Number.NaN : Number(text);
  if (value >= 0 && value <= 2) return value;
  throw new InvalidArgumentError("It must be a number from 0 to 2.");
}

const choice = (name: keyof typeof SETTING_CHOICES, description: string): Option =>
  new Option(`--${name} <name>`, description).choices(SETTING_CHOICES[name]).default(SETTING_CHOICES[name][0]);

export const induceCommand: Command = new Command("induce")
  .description("discover each verb's semantic roles in a corpus that has no labels")
  .argument("[file...]", "files or folders: English text, markup or tables, or treebanks in any language")
  .requiredOption("--out <folder>", "where to write clusters.jsonl and report.html")
  .addOption(new Option("--from <format>", "the input's format (default: by its extension)").choices(DOCUMENT_FORMATS))
  .option("--text-column <name>", "the column or key that holds the text (default: text, in any letter case)")
  .addOption(textFormatOption())
  .addOption(encodingOption())
  .option("--guide <file>", 'cue words for roles to name, a line each as in "time: when, now, day"; or english')
  .option("--arg2vec <pack>", "vectors from `srl-train arg2vec` (default: the bundled English ones)")
  .option("--model <name>", "what parses raw text: a bundled model's name, or a pack")
  .option("--identify", "find verbs and arguments even where the corpus marks them")
  .option("--threshold <distance>", "from 0 to 2: a larger one gives fewer and broader roles", threshold)
  .addOption(choice("clustering", "how seeds are merged"))
  .addOption(choice("vectors", "what is compared"))
  .addOption(choice("seeds", "deep undoes passives, control and relative clauses"))
  .option("--no-coupling", "do not let rare verbs borrow from the others")
  .option("-q, --quiet", "show no progress")
  .action(async (paths: string[], options: InduceOptions) =>
    (await import("./induce-action.ts")).runInduce(paths, options),
  );
