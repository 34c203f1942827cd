#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { SrlError } from "../base/errors.ts";
import { corpusCommand } from "./corpus.ts";
import { countCommand } from "./count.ts";
import { evalCommand } from "./eval.ts";
import { explainCommand } from "./explain.ts";
import { induceCommand } from "./induce.ts";
import { labelCommand } from "./label.ts";
import { report } from "./report.ts";
import { serveCommand } from "./serve.ts";

const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));

const program = new Command("srl")
  .description("Semantic role labeling: who did what to whom, when and where")
  .version(version);
for (const command of [labelCommand, countCommand, evalCommand, explainCommand, induceCommand, corpusCommand]) {
  program.addCommand(command);
}
program.addCommand(serveCommand);

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  // A closed pipe means that the reader, such as `head`, has all that it wants.
  if (error.code !== "EPIPE") report(`cannot write the output: ${error.message}`);
  process.exit();
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof SrlError)) throw error;
  report(error.message);
}
