import { Command, InvalidArgumentError } from "commander";
import type { ServeOptions } from "./serve-action.ts";

const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };

export const serveCommand: Command = new Command("serve")
  .description("serve the labeling routes over HTTP")
  .option("--model <name>", "small, default or large, or a model pack's path or URL")
  .option("--encoder <folder>", "the large model's encoder, in place of a download from the model hub")
  .option("--port <number>", "0 takes any that is free", wholeNumber(0, 65_535), 8787)
  .option("--host <address>", "what to listen on; 0.0.0.0 lets other machines call", "127.0.0.1")
  .option(
    "--threads <count>",
    "how many to label on; each holds the model, 1 to 2 GB for large",
    wholeNumber(1, 256),
    1,
  )
  .action(async (options: ServeOptions) => (await import("./serve-action.ts")).serve(options));
