import type { RunSettings } from "./options.ts";
import { formatterOf, type OutputFormat, type OutputSettings } from "./output.ts";
import { writeOutput } from "./run.ts";
import { inputsOf, runFiles } from "./run-files.ts";

interface LabelSettings extends RunSettings, OutputSettings {
  to: OutputFormat;
}

/** Runs `srl label`. */
export async function labelFiles(paths: string[], settings: LabelSettings): Promise<void> {
  const { to, predicates = to === "allennlp" ? "all" : undefined } = settings;
  const files = inputsOf(paths, settings);
  const formatter = await formatterOf(to, settings);
  await writeOutput(formatter.header ?? "");
  await runFiles(files, formatter, { ...settings, predicates, wholeLines: to === "allennlp" });
}
