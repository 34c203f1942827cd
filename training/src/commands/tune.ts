import { Command } from "commander";
import type { FurtherOptions } from "../adapting/further.ts";
import { whole } from "../options.ts";

export const tuneCommand: Command = new Command("tune")
  .description("train a model further on sentences that you corrected")
  .argument("<fixes...>", "what `srl label` wrote, corrected: JSON Lines or a column format, with or without trees")
  .requiredOption("--out <file>", "the pack to write")
  .option("--model <model>", "the model to start from: a name or a pack", "default")
  .option("--encoder <folder>", "its pretrained encoder, if it has one and not the hub's")
  .option("--corpus <folder>", "the general data to replay and to test on, as `srl-train data` writes it", "corpus")
  .option("--labeled <files...>", "labeled files to replay beside that folder, or without it")
  .option("--no-corpus", "replay --labeled alone, as for a model that was trained on those files")
  .option("--test <files...>", "labeled files to test on, in place of a trial on a fifth of the fixes")
  .option("--force", "write the pack even if it is worse")
  .option("--seed <n>", "on one machine, a seed always gives the same bytes", whole(0, 2 ** 30), 1)
  .option("--threads <n>", "threads for ONNX Runtime", whole(1, 256), 1)
  .option("--quiet", "show no progress")
  // Loaded here, so that the other commands do not start ONNX Runtime.
  .action(async (paths: string[], options: FurtherOptions) =>
    (await import("../adapting/tune.ts")).tune(paths, options),
  );
