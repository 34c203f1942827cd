import { Command, InvalidArgumentError, Option } from "commander";
import { INPUT_FORMATS } from "../runtime/node/input.ts";
import type { InduceOptions } from "./induce-action.ts";

function threshold(text: string): number {
  const value = text.trim() === "" ? Number.NaN : Number(text);
  if (value >= 0 && value <= 2) return value;
  throw new InvalidArgumentError("It must be a number from 0 to 2.");
}

export const induceCommand: Command = new Command("induce")
  .description("discover each verb's semantic roles in a corpus that has no labels")
  .argument("[corpus]", "raw English text, or CoNLL-U or CoNLL-2009 in any language; .gz is unpacked", "-")
  .requiredOption("--out <folder>", "where to write clusters.jsonl and report.html")
  .addOption(new Option("--from <format>", "the corpus's format (default: by its extension)").choices(INPUT_FORMATS))
  .option("--arg2vec <pack>", "vectors from `srl-train arg2vec` (default: the bundled English ones)")
  .option("--model <pack>", "the model that parses raw text (default: the bundled one)")
  .option("--identify", "find verbs and arguments even where the corpus marks them")
  .option("--threshold <distance>", "from 0 to 2: a larger one gives fewer and broader roles", threshold)
  .addOption(
    new Option("--clustering <name>", "how seeds are merged").choices(["lp", "agglomerative", "none"]).default("lp"),
  )
  .addOption(
    new Option("--vectors <name>", "what is compared").choices(["arg2vec", "word2vec", "words"]).default("arg2vec"),
  )
  .addOption(
    new Option("--seeds <name>", "deep undoes passives, control and relative clauses")
      .choices(["deep", "surface"])
      .default("deep"),
  )
  .option("--no-coupling", "do not let rare verbs borrow from the others")
  .option("--quiet", "show no progress")
  .action(async (path: string, options: InduceOptions) =>
    (await import("./induce-action.ts")).runInduce(path, options),
  );
