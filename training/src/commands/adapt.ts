import { Command, InvalidArgumentError, Option } from "commander";
import type { TeachOptions } from "../adapting/teach.ts";
import { type AdaptOptions, adapt } from "../cotraining/adapt.ts";
import { PAPER_OPTIONS, SELECTIONS } from "../cotraining/algorithm.ts";
import { range, whole } from "../options.ts";

function thresholds(text: string): number[] {
  const values = text.split(",").map(range(0, 1, "number"));
  if (values.length === 3 && values[0] >= values[1] && values[1] > values[2]) return values;
  throw new InvalidArgumentError("It must be three falling numbers, such as 0.8,0.5,0.3.");
}

export const adaptCommand: Command = new Command("adapt")
  .description("fit a model to your own raw text: through a teacher, or by co-training its classifiers")
  .argument("<paths...>", "text files or folders of them; .gz is unpacked")
  .requiredOption("--out <file>", "the pack to write")
  .option("--model <model>", "the model to start from: a name or a pack", "default")
  .addOption(
    new Option(
      "--teacher <model>",
      "the model that labels your text, such as large; without it, co-training",
    ).conflicts(["selection", "thresholds", "cap", "wordsPerFile"]),
  )
  .option("--encoder <folder>", "the teacher's pretrained encoder, if not the hub's")
  .option("--words <n>", "the most words that the teacher labels", whole(1, 20_000_000), 200_000)
  .option("--corpus <folder>", "the labeled data, as `srl-train data` writes it", "corpus")
  .option("--labeled <files...>", "labeled files to learn from beside that folder; co-training holds a fifth out")
  .option("--no-corpus", "learn from --labeled alone, as for a model that was trained on those files")
  .option("--test <files...>", "labeled files to test on, in place of that fifth")
  .option("--force", "write the pack even if it is worse")
  .option("--words-per-file <n>", "stop reading each file of text after about this many words", whole(1, 1e12))
  .addOption(
    new Option("--selection <rule>", "take what the two views disagree on, or what both are sure of")
      .choices(SELECTIONS)
      .default(PAPER_OPTIONS.selection),
  )
  .option(
    "--thresholds <t1,t2,t3>",
    "confident above t1; uncertain from t3 to t2",
    thresholds,
    PAPER_OPTIONS.thresholds,
  )
  .option(
    "--cap <share>",
    "the most that one iteration adds, as a share of the labeled data",
    range(0.01, 100, "number"),
    PAPER_OPTIONS.cap,
  )
  .option("--seed <n>", "a seed always gives the same bytes", whole(0, 2 ** 31 - 1), 1)
  .option("--quiet", "show no progress")
  .action(async (paths: string[], options: AdaptOptions & TeachOptions) =>
    // Loaded here, so that the other commands do not start ONNX Runtime.
    options.teacher === undefined
      ? adapt(paths, options)
      : (await import("../adapting/teach.ts")).teach(paths, options),
  );
