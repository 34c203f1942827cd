import { Command, Option } from "commander";
import { SETTING_CHOICES } from "../induction/settings.ts";
import type { CreationOptions } from "./corpus-actions.ts";
import { induceCommand } from "./induce.ts";

const actions = (): Promise<typeof import("./corpus-actions.ts")> => import("./corpus-actions.ts");

/** `srl corpus`: drives a server's hosted corpora. */
export const corpusCommand: Command = new Command("corpus").description(
  "upload corpora to a server, and fetch the roles that it induces",
);

const subcommand = (name: string, description: string): Command =>
  corpusCommand
    .command(name)
    .description(description)
    .addOption(new Option("--url <url>", "the server").env("SRL_URL").default("http://127.0.0.1:8787"))
    .addOption(new Option("--key <key>", "your API key").env("SRL_KEY"));

const INPUT_OPTIONS = ["from", "textColumn", "textFormat", "encoding"];
const SETTINGS = ["guide", "threshold", "identify", "coupling", ...Object.keys(SETTING_CHOICES)];

/** A command that makes a corpus. Its settings, and any `more`, are the very options of `srl induce`. */
function creation(name: string, description: string, more: string[] = []): Command {
  const command = subcommand(name, description)
    .option("--name <name>", "what to call it (default: the file's name)")
    .option("--no-keep", "delete the upload when the job ends, so that only the results stay")
    .option("--wait", "follow the job to its end")
    .option("--out <folder>", "wait, then write clusters.jsonl and report.html here");
  const shared = [...more, ...SETTINGS];
  for (const option of induceCommand.options) if (shared.includes(option.attributeName())) command.addOption(option);
  return command;
}

function withSettings(command: Command): CreationOptions {
  const given = SETTINGS.filter((name) => command.getOptionValueSource(name) === "cli");
  const settings = Object.fromEntries(given.map((name) => [name, command.getOptionValue(name)]));
  return { ...command.opts<CreationOptions>(), settings };
}

creation("upload", "upload a corpus and print its id", INPUT_OPTIONS)
  .argument("<file>", "text, markup, a table or a treebank, plain or gzipped; - for standard input")
  .action(async (file, _options, command) => (await actions()).upload(file, withSettings(command)));

creation("rerun", "make a new corpus of an earlier upload, with other settings, and print its id")
  .argument("<id>")
  .action(async (id, _options, command) => (await actions()).rerun(id, withSettings(command)));

subcommand("cancel", "stop a corpus's job, and keep its upload to be run again")
  .argument("<id...>")
  .action(async (ids, options) => (await actions()).cancel(ids, options));

subcommand("status", "show one corpus, or all of yours")
  .argument("[id]")
  .option("--wait", "follow the job to its end")
  .option("--json", "print a line of JSON for each corpus")
  .action(async (id, options) => (await actions()).status(id, options));

subcommand("results", "wait for a corpus, then download clusters.jsonl and report.html")
  .argument("<id>")
  .option("--out <folder>", "where to write them", ".")
  .addOption(new Option("--verb <lemma>", "print this verb's roles instead").conflicts("out"))
  .action(async (id, options) => (await actions()).results(id, options));

subcommand("delete", "stop a corpus's job and delete all that is stored of it")
  .argument("<id...>")
  .action(async (ids, options) => (await actions()).remove(ids, options));
