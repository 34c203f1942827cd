import { spawnSync } from "node:child_process";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Argument, Command, InvalidArgumentError, Option } from "commander";
import { SrlError } from "../src/base/errors.ts";
import { formatCount } from "../src/runtime/node/progress.ts";
import { ours, PIN, peer } from "./contenders.ts";
import { kernelRates } from "./kernels.ts";
import { compare, once, profile, type Settings, scaling } from "./labeling.ts";
import { loadWorkload } from "./workload.ts";

const PARTS = ["library", "large", "stages", "scaling", "kernels", "worker", "browser"] as const;
type Part = (typeof PARTS)[number];

interface Options {
  text?: string;
  peer?: string;
  model?: string;
  rounds: number;
  cpuTime?: boolean;
  onnx: boolean;
  build: boolean;
}

/** Runs one of the repository's scripts and gives what it printed. */
function runScript(path: string, nodeOptions: string[] = []): string {
  const cwd = fileURLToPath(new URL("..", import.meta.url));
  const { status, stdout } = spawnSync(process.execPath, [...nodeOptions, path], {
    cwd,
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
  });
  if (status === 0) return stdout;
  process.stderr.write(stdout);
  throw new SrlError("bench_failed", `${path} failed`);
}

async function measure(part: Part, settings: Settings, options: Options): Promise<string> {
  const { model } = options;
  if (part === "stages") return profile(settings, ours({ model }));
  if (part === "scaling") return scaling(settings, ours({ model }));
  if (part === "large") return once(settings, ours({ model: "large" }));
  if (part === "kernels") return kernelRates(settings, model);
  if (part !== "library") return runScript(`bench/${part}.ts`, ["--import", "tsx"]);
  if (!options.peer) console.error("No --peer is given, so spaCy is left out. docs/speed.md says how to install it.");
  const models = (model ? [model] : ["small", "default"]).map((own) => ours({ model: own }));
  const onnx = options.onnx ? [ours({ model, onnx: true })] : [];
  return compare(settings, [...models, ...onnx], options.peer ? peer(options.peer) : undefined);
}

function reportFailure(error: unknown): void {
  if (!(error instanceof SrlError)) throw error;
  console.error(`bench: ${error.message}`);
  process.exitCode = 1;
}

async function bench(parts: Part[], options: Options): Promise<void> {
  if (options.text) process.env.SRL_BENCH_TEXT = resolve(options.text);
  const workload = await loadWorkload();
  if (options.build) runScript("scripts/build.mjs");
  const settings = { workload, rounds: options.rounds, cpuTime: options.cpuTime === true };
  console.log(
    `${cpus()[0]?.model.trim()}, ${PIN.length > 0 ? "one core" : "not held to one core"}, Node ${process.versions.node}.`,
    `${formatCount(workload.words)} words in ${formatCount(workload.documents.length)} documents;`,
    `${formatCount(workload.sentences.length)} sentences of 15 to 25 words.`,
    `${settings.cpuTime ? "CPU" : "Wall"} time, the median of ${options.rounds}.\n`,
  );
  for (const part of parts.length > 0 ? parts : PARTS) {
    try {
      console.log(
        `## ${part[0].toUpperCase()}${part.slice(1)}\n\n${(await measure(part, settings, options)).trim()}\n`,
      );
    } catch (error) {
      reportFailure(error);
    }
  }
}

function parseRounds(text: string): number {
  if (/^[1-9]\d?$/.test(text)) return Number(text);
  throw new InvalidArgumentError("It must be a whole number from 1 to 99.");
}

await new Command("npm run bench --")
  .description("measure edge-srl's speed, and print it as Markdown")
  .addArgument(new Argument("[parts...]", "what to measure; all of it by default").choices(PARTS))
  .addOption(new Option("--text <file>", "plain text or a corpus (default: EWT's dev split)").env("SRL_BENCH_TEXT"))
  .addOption(new Option("--peer <python>", "a Python that has spaCy and en_core_web_sm").env("SRL_BENCH_PEER"))
  .option("--model <name or pack>", "the model for library, stages, scaling and kernels")
  .option("--rounds <n>", "how many runs to take the median of", parseRounds, 5)
  .option("--cpu-time", "time library and scaling by CPU time, for a machine that has other work")
  .option("--no-onnx", "leave out the onnxruntime-web backend")
  .option("--no-build", "measure dist/ as it is")
  .action((parts: Part[], options: Options) => bench(parts, options).catch(reportFailure))
  .parseAsync();
