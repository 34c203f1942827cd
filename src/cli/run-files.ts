import { SrlError } from "../base/errors.ts";
import { type Job, type JobOptions, readJobs, readWhole } from "../runtime/node/documents.ts";
import { type DocumentFormat, hasRecords, type InputFile, listInputs } from "../runtime/node/files.ts";
import { STDIN, sourceName } from "../runtime/node/input.ts";
import { markupPassages } from "../runtime/node/markup-passages.ts";
import { formatCount, Progress } from "../runtime/node/progress.ts";
import { loadLabeler } from "./model.ts";
import { checkTextFormat, misfit, type RunSettings } from "./options.ts";
import { report, warn } from "./report.ts";
import { Run, type Sink, writeOutput } from "./run.ts";
import { defaultThreads, Threads } from "./threads.ts";

const MARKING_FORMATS = ["jsonl", "json", "conllu", "conll09"];

const isTyped = ({ path }: InputFile): boolean => path === STDIN && process.stdin.isTTY === true;

/** The files that the arguments name, checked against the options before any work. */
export function inputsOf(paths: string[], { from, predicates, textColumn, textFormat }: RunSettings): InputFile[] {
  const skipped: string[] = [];
  let files: InputFile[];
  try {
    files = listInputs(paths.length > 0 ? paths : [STDIN], { from, onSkip: (path) => skipped.push(path) });
  } catch (error) {
    if (!(error instanceof SrlError && /\S\s.*: no such file$/s.test(error.message.slice("cannot read ".length))))
      throw error;
    throw new SrlError(error.code, `${error.message}; to label a sentence, pipe it in: echo "…" | srl label`);
  }
  if (skipped.length > 0)
    warn(`left out ${formatCount(skipped.length)} file(s) of no known format, such as ${skipped[0]}`);
  files = files.map((file) => (!from && isTyped(file) ? { ...file, format: "lines" } : file));
  const unmarked = files.find(({ format }) => !MARKING_FORMATS.includes(format));
  if (predicates === "given" && unmarked) throw misfit(unmarked, "--predicates given needs input that marks them");
  if (textColumn !== undefined && !files.some(hasRecords)) {
    throw misfit(files[0], "--text-column needs a table or JSON");
  }
  checkTextFormat(files, textFormat);
  return files;
}

export function jobOptionsOf(settings: RunSettings): JobOptions {
  const { predicates, lambda, offsets, abbreviations, triples, textColumn, textFormat, encoding } = settings;
  return { defaults: { predicates, lambda, offsets, abbreviations, triples }, textColumn, textFormat, encoding };
}

/** How files start that are seldom meant as prose, though a pipe or a name such as `.txt` does not say so. */
const LOOKS: [start: RegExp, what: string, format: DocumentFormat][] = [
  [/^\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:/, "JSON", "json"],
  [/^\s*(?:"?text"?[,;\t]\S|.*\S[,;\t]"?text"?(?:[,;\t]|$))/i, "a table", "csv"],
];

function warnOfLooks({ request, document }: Job): void {
  const start = "text" in request ? request.text.slice(0, 1_000) : "";
  const found = LOOKS.find(([pattern]) => pattern.test(start) || pattern.test(start.split(/[\r\n]/, 1)[0]));
  if (found) warn(`${sourceName(document)} is read as prose, and looks like ${found[1]}: give --from ${found[2]}`);
}

async function addFile(file: InputFile, run: Run, options: JobOptions & { from?: DocumentFormat }): Promise<void> {
  const { path, format, bytes } = file;
  if (format !== "markdown" && format !== "html") {
    let isGuess = format === "text" && !options.from;
    for await (const job of readJobs(path, format, { ...options, onBytes: run.countBytes })) {
      if (isGuess) warnOfLooks(job);
      isGuess = false;
      await run.add(job);
    }
    return;
  }
  const text = await readWhole(path, options);
  let done = 0;
  for await (const { share, ...passage } of markupPassages({ ...options.defaults, text, format }, sourceName(path))) {
    run.countBytes((share - done) * bytes);
    done = share;
    await run.add({ ...passage, document: path });
  }
}

/** Labels the files into `sink`. A bad record is reported, and the rest are still labeled. */
export async function runFiles(
  files: InputFile[],
  sink: Sink,
  settings: RunSettings & Pick<JobOptions, "wholeLines" | "needsTriples">,
): Promise<void> {
  const sizes = files.map(({ bytes }) => bytes);
  const total = files.some(({ path }) => path === STDIN) ? undefined : sizes.reduce((sum, size) => sum + size, 0);
  const threads = new Threads(
    await loadLabeler(settings),
    settings,
    settings.threads ?? (await defaultThreads(settings)),
  );
  // Results on the terminal are their own sign of progress, and a redrawn line would garble them.
  const quiet = settings.quiet || (process.stdout.isTTY && !sink.silent);
  const run = new Run(threads, sink, new Progress("Labeling", { total, quiet }));
  if (settings.from === "text" || settings.textFormat === "text") run.mute("html_as_text");
  if (files.some(isTyped)) warn("reading standard input; end with Ctrl-D");
  const { wholeLines, needsTriples, triples = needsTriples } = settings;
  const options = { ...jobOptionsOf({ ...settings, triples }), wholeLines, needsTriples, from: settings.from };
  try {
    for (const file of files) await addFile(file, run, options);
  } finally {
    await run.finish();
  }
  await writeOutput(sink.end?.() ?? "");
  if (run.failures > 0) report(`${formatCount(run.failures)} record(s) could not be labeled`);
  if (settings.predicates === "given" && run.words > 0 && run.frames === 0) {
    warn("the input marks no predicates: CoNLL-U does that in an 11th column, and CoNLL-2009 in FILLPRED");
  }
}
