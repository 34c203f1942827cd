import { Command } from "commander";
import { SrlError } from "../../src/errors.ts";
import { adaptCommand } from "./commands/adapt.ts";
import { arg2vecCommand } from "./commands/arg2vec.ts";
import { dataCommand } from "./commands/data.ts";
import { embeddingsCommand } from "./commands/embeddings.ts";
import { tablesCommand } from "./commands/tables.ts";

const program = new Command("srl-train").description("Trains models and embeddings for edge-srl.");
for (const command of [dataCommand, embeddingsCommand, adaptCommand, tablesCommand, arg2vecCommand]) {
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
