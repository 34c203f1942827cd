import { scanColumns } from "./columns.ts";
import type { RunSettings } from "./options.ts";
import { formatterOf, type OutputFormat, type OutputSettings } from "./output.ts";
import { writeOutput } from "./run.ts";
import { inputsOf, jobOptionsOf, runFiles } from "./run-files.ts";

interface LabelSettings extends RunSettings, OutputSettings {
  to: OutputFormat;
}

/** Runs `srl label`. */
export async function labelFiles(paths: string[], settings: LabelSettings): Promise<void> {
  const { to, predicates = to === "allennlp" ? "all" : undefined } = settings;
  const files = inputsOf(paths, settings);
  const needsTriples = to === "triples" || undefined;
  const columns = needsTriples && (await scanColumns(files, jobOptionsOf(settings)));
  const formatter = await formatterOf(to, { ...settings, columns });
  await writeOutput(formatter.header ?? "");
  await runFiles(files, formatter, { ...settings, predicates, needsTriples, wholeLines: to === "allennlp" });
}
