import { Command } from "commander";
import { SrlError } from "../../src/base/errors.ts";
import { adaptCommand } from "./commands/adapt.ts";
import { arg2vecCommand } from "./commands/arg2vec.ts";
import { cardCommand } from "./commands/card.ts";
import { dataCommand } from "./commands/data.ts";
import { distilCommand } from "./commands/distil.ts";
import { embeddingsCommand } from "./commands/embeddings.ts";
import { factualityCommand } from "./commands/factuality.ts";
import { tablesCommand } from "./commands/tables.ts";
import { trainCommand } from "./commands/train.ts";
import { tuneCommand } from "./commands/tune.ts";

const program = new Command("srl-train").description("Trains models and embeddings for edge-srl.");
for (const command of [
  dataCommand,
  embeddingsCommand,
  trainCommand,
  distilCommand,
  cardCommand,
  factualityCommand,
  tuneCommand,
  adaptCommand,
  tablesCommand,
  arg2vecCommand,
]) {
  program.addCommand(command);
}

try {
  await program.parseAsync();
} catch (error) {
  const isFileError = error instanceof Error && "syscall" in error;
  if (!(error instanceof SrlError || isFileError)) throw error;
  console.error(`srl-train: ${error.message}`);
  process.exitCode = 1;
}
