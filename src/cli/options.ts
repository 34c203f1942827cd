// The options of the commands that label files.

import { type Command, InvalidArgumentError, Option } from "commander";
import { SrlError } from "../base/errors.ts";
import type { LabelOptions, TextFormat } from "../base/types.ts";
import { PREDICATE_CHOICES, TEXT_FORMATS } from "../labeling/checks.ts";
import { encodingName } from "../runtime/node/decoding.ts";
import { DOCUMENT_FORMATS, type DocumentFormat, hasRecords, type InputFile } from "../runtime/node/files.ts";
import { sourceName } from "../runtime/node/input.ts";
import { MAX_ABBREVIATION } from "../text/words.ts";

const MAX_THREADS = 256;

export interface ModelChoice {
  model?: string;
  encoder?: string;
  backend?: "kernels" | "onnx";
}

export interface RunSettings extends LabelOptions, ModelChoice {
  from?: DocumentFormat;
  textColumn?: string;
  textFormat?: TextFormat;
  encoding?: string;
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

function addWords(text: string, earlier: string[] = []): string[] {
  const words = text.split(/[\s,]+/).filter((word) => word !== "");
  if (words.every((word) => word.length <= MAX_ABBREVIATION && /[^.]/.test(word))) return [...earlier, ...words];
  throw new InvalidArgumentError(`Each must be a word of up to ${MAX_ABBREVIATION} characters.`);
}

export const encodingOption = (): Option =>
  new Option("--encoding <name>", "the input's encoding, such as windows-1252; UTF-8 by default").argParser(
    encodingName,
  );

export const textFormatOption = (): Option =>
  new Option("--text-format <format>", "the markup of a record's text; none by default").choices(TEXT_FORMATS);

/** A file's format does not fit an option, which has this `need`. */
export function misfit({ path, format }: InputFile, need: string): SrlError {
  const cause = `${sourceName(path)} is read as ${format}; name its format with --from`;
  return new SrlError("request_invalid", `${need}, and ${cause}`);
}

export function checkTextFormat(files: readonly InputFile[], textFormat: TextFormat | undefined): void {
  if (textFormat === undefined || files.some((file) => hasRecords(file) || file.format === "lines")) return;
  throw misfit(files[0], "--text-format needs a table, JSON or lines");
}

/** Adds what says which files to read, and how to label them. */
export const withRunOptions = (command: Command): Command =>
  command
    .argument("[file...]", "files, plain or .gz, or folders; standard input if there is none, or for -")
    .addOption(
      new Option("--from <format>", "the input's format; by default its extension says").choices(DOCUMENT_FORMATS),
    )
    .option("--text-column <name>", "the column or key that holds the text; by default text, in any letter case")
    .addOption(textFormatOption())
    .addOption(encodingOption())
    .addOption(new Option("--predicates <which>", "which to label; content by default").choices(PREDICATE_CHOICES))
    .option("--lambda <number>", "from 0, for recall, to 1, for precision", parseLambda)
    .option("--abbreviations <words>", "more words whose full stop ends no sentence, with commas between", addWords)
    .option("--model <name>", "small, default or large, or a model pack's path or URL")
    .option("--encoder <folder>", "the large model's encoder, in place of a download from the model hub")
    .addOption(new Option("--backend <name>", "what runs the encoder").choices(["kernels", "onnx"]).default("kernels"))
    .option(
      "--threads <count>",
      "how many to label on; by default every core once the input is large, and one for the large model",
      parseThreads,
    )
    .option("-q, --quiet", "show no progress");
