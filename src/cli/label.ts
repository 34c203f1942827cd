import { Command, Option } from "commander";
import { SPELLINGS } from "../formats/spelling.ts";
import { OFFSET_UNITS } from "../text/offsets.ts";
import { withRunOptions } from "./options.ts";
import { OUTPUT_FORMATS } from "./output.ts";

/** `srl label`: finds the predicates and their arguments in files or standard input. */
export const labelCommand: Command = withRunOptions(new Command("label"))
  .description("find the predicates and their arguments")
  .addOption(new Option("--to <format>", "the output's format").choices(OUTPUT_FORMATS).default("pretty"))
  .addOption(
    new Option("--spelling <name>", "of roles: ARG0 or A0; column formats keep their input's").choices(SPELLINGS),
  )
  .addOption(new Option("--offsets <unit>", "what start and end count; Python counts codepoint").choices(OFFSET_UNITS))
  .option("--triples", "with --to jsonl or pretty, give each sentence its triples")
  .option("--bom", "start CSV with a byte order mark, without which Excel misreads accents")
  .addHelpText(
    "after",
    `
Examples:
  echo "He bought roses yesterday." | srl label
  srl label articles.csv --text-column body --to triples > triples.csv
  srl label letters/*.txt --to csv > roles.csv
  srl label parsed.conllu.gz --to conllu > labeled.conllu`,
  )
  .action(async (files, settings) => (await import("./label-files.ts")).labelFiles(files, settings));
