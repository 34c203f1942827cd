import { Command, Option } from "commander";
import type { DistilOptions } from "../distil/distil.ts";
import { range, whole } from "../options.ts";

export const distilCommand: Command = new Command("distil")
  .description("train a small, fast model on what a larger one says of raw text")
  .argument("<paths...>", "text files or folders of them; .gz is unpacked")
  .requiredOption("--out <file>", "the pack to write; its name becomes the model's")
  .option("--teacher <model>", "the model that labels the text: a name or a pack", "large")
  .option("--encoder <folder>", "the teacher's pretrained encoder, if not the hub's")
  .option("--from <model>", "gives the word vectors and, if they fit, the first weights", "default")
  .option("--chooser <model>", "chooses the text; the same one reuses the teacher's labels (default: --from)")
  .addOption(new Option("--size <name>", "the student's shape").choices(["default", "small"]).default("default"))
  .option("--words <n>", "words that the teacher labels", whole(1, 20_000_000), 1_000_000)
  .option("--candidates <n>", "words that those are chosen from (default: 2.5 times as many)", whole(1, 50_000_000))
  .option("--epochs <n>", "passes over the labeled data, each with half of the text", whole(1, 10_000), 10)
  .option("--rate <rate>", "the learning rate (default: 0.002, or 0.005 from random weights)", range(0, 0.1, "number"))
  .option(
    "--dropout <share>",
    "units dropped in training (default: 0.12, or 0.06 from random weights)",
    range(0, 0.9, "number"),
  )
  .option(
    "--density <share>",
    "prune the large matrices to this share of their work (default: as dense as the first weights)",
    range(0.01, 1, "number"),
  )
  .option("--corpus <folder>", "as `srl-train data` writes it (default without --labeled: corpus)")
  .option("--labeled <files...>", "your own labeled files, in place of the corpus folder's")
  .option("--dev <files...>", "held-out labeled files, to tune the mixture on and to measure")
  .option("--no-examples", "do not train on the frame files' examples")
  .option("--factuality <file>", "judgements of whether the training data's events happened")
  .option("--work <folder>", "where labels and checkpoints are kept (default: beside the pack, ending in .work)")
  .option("--seed <n>", "on one machine, a seed always gives the same bytes", whole(0, 2 ** 30), 1)
  .option("--threads <n>", "threads for ONNX Runtime", whole(1, 256), 1)
  .option("--quiet", "show no progress")
  // Loaded here, so that the other commands do not start ONNX Runtime.
  .action(async (paths: string[], options: DistilOptions) =>
    (await import("../distil/distil.ts")).distil(paths, options),
  );
