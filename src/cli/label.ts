import { Command, InvalidArgumentError, Option } from "commander";
import type { LabelOptions } from "../base/types.ts";
import { PREDICATE_CHOICES } from "../labeling/request.ts";
import { INPUT_FORMATS, type InputFormat } from "../runtime/node/input.ts";
import type { ModelChoice } from "./model.ts";

const OUTPUT_FORMATS = ["pretty", "jsonl", "conllu", "conll09", "conll05", "allennlp", "csv"] as const;
export type OutputFormat = (typeof OUTPUT_FORMATS)[number];

const MAX_THREADS = 256;

export interface LabelSettings extends LabelOptions, ModelChoice {
  from?: InputFormat;
  to: OutputFormat;
  threads?: number;
  quiet?: boolean;
}

function parseLambda(text: string): number {
  const value = text.trim() === "" ? Number.NaN : Number(text);
  if (value >= 0 && value <= 1) return value;
  throw new InvalidArgumentError("It must be a number from 0 to 1.");
}

function parseThreads(text: string): number {
  if (/^[1-9]\d*$/.test(text) && Number(text) <= MAX_THREADS) return Number(text);
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MAX_THREADS}.`);
}

/** `srl label`: finds the predicates and their arguments in files or standard input. */
export const labelCommand: Command = new Command("label")
  .description("find the predicates and their arguments")
  .argument("[file...]", "UTF-8 files, plain or .gz; standard input if there is none, or for -")
  .addOption(new Option("--from <format>", "the input's format; by default its extension says").choices(INPUT_FORMATS))
  .addOption(new Option("--to <format>", "the output's format").choices(OUTPUT_FORMATS).default("pretty"))
  .addOption(new Option("--predicates <which>", "which to label; content by default").choices(PREDICATE_CHOICES))
  .option("--lambda <number>", "from 0, for recall, to 1, for precision", parseLambda)
  .option("--model <pack>", "a model pack's path or URL, in place of the bundled model")
  .addOption(new Option("--backend <name>", "what runs the encoder").choices(["kernels", "onnx"]).default("kernels"))
  .option(
    "--threads <count>",
    "how many to label on; by default one, and every core once the input is large",
    parseThreads,
  )
  .option("-q, --quiet", "show no progress")
  .addHelpText(
    "after",
    `
Examples:
  echo "He bought roses yesterday." | srl label
  srl label letters/*.txt --to csv > roles.csv
  srl label parsed.conllu.gz --to conllu > labeled.conllu`,
  )
  .action(async (files, settings) => (await import("./label-files.ts")).labelFiles(files, settings));
