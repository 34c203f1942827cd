import { Command, Option } from "commander";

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

subcommand("upload", "upload a corpus and print its id")
  .argument("<file>", "text, CoNLL-U or CoNLL-2009, plain or gzipped; - for standard input")
  .addOption(
    new Option("--from <format>", "the file's format (default: by its extension)").choices([
      "text",
      "conllu",
      "conll09",
    ]),
  )
  .option("--name <name>", "what to call it (default: the file's name)")
  .option("--wait", "follow the job to its end")
  .option("--out <folder>", "wait, then write clusters.jsonl and report.html here")
  .action(async (file, options) => (await actions()).upload(file, options));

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
