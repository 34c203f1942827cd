import { statSync } from "node:fs";
import { availableParallelism } from "node:os";
import { SrlError } from "../base/errors.ts";
import type { Labeler, LabelResult } from "../base/types.ts";
import { LineError } from "../formats/place.ts";
import { formatOf, type InputFormat, STDIN, sourceName, unreadable } from "../runtime/node/input.ts";
import { formatCount, Progress } from "../runtime/node/progress.ts";
import { type Job, readJobs } from "./jobs.ts";
import type { LabelSettings } from "./label.ts";
import { loadLabeler } from "./model.ts";
import { type Formatter, formatterOf, shiftOffsets, writeOutput } from "./output.ts";
import { Pool } from "./pool.ts";
import { report, warn } from "./report.ts";

/** Threads do not inherit a TypeScript loader, so the unbuilt source runs on one. */
const DEFAULT_THREADS = import.meta.url.endsWith(".ts") ? 1 : availableParallelism();
/** Below this many words, starting threads costs more than it saves. */
const WORDS_BEFORE_THREADS = 5_000;
/** Jobs in flight for each thread: enough that one long job does not idle the others, and a bound on memory. */
const JOBS_PER_THREAD = 16;

/** Runs `srl label`. */
export async function labelFiles(files: string[], settings: LabelSettings): Promise<void> {
  const { from, to, lambda, predicates = to === "allennlp" ? "all" : undefined } = settings;
  const paths = files.length > 0 ? files : [STDIN];
  const typed = paths.includes(STDIN) && process.stdin.isTTY === true;
  const formatFor = (path: string): InputFormat => from ?? (path === STDIN && typed ? "lines" : formatOf(path));
  const unmarked = paths.find((path) => formatFor(path) === "text" || formatFor(path) === "lines");
  if (predicates === "given" && unmarked !== undefined) {
    const cause = `${sourceName(unmarked)} is read as ${formatFor(unmarked)}; name its format with --from`;
    throw new SrlError("request_invalid", `--predicates given needs input that marks them, and ${cause}`);
  }
  const sizes = paths.map(sizeOf);
  const total = sizes.includes(0) ? undefined : sizes.reduce((sum, size) => sum + size, 0);

  // Results on the terminal are their own sign of progress, and a redrawn line would garble them.
  const progress = new Progress("Labeling", { total, quiet: settings.quiet || process.stdout.isTTY });
  const run = new Run(await loadLabeler(settings), await formatterOf(to), progress, settings);
  if (typed) warn("reading standard input; end with Ctrl-D");
  const options = { defaults: { predicates, lambda }, wholeLines: to === "allennlp", onBytes: run.countBytes };
  try {
    for (const path of paths) for await (const job of readJobs(path, formatFor(path), options)) await run.add(job);
  } finally {
    await run.finish();
  }
  if (run.failures > 0) report(`${formatCount(run.failures)} line(s) could not be labeled`);
  if (predicates === "given" && run.words > 0 && run.frames === 0) {
    warn("the input marks no predicates: CoNLL-U does that in an 11th column, and CoNLL-2009 in FILLPRED");
  }
}

/** 0 where it is not known, as for a pipe. A missing file is found here, before any work. */
function sizeOf(path: string): number {
  if (path === STDIN) return 0;
  try {
    return statSync(path).size;
  } catch (error) {
    const { code, message } = unreadable(path, error);
    const hint = /\s/.test(path) ? '; to label a sentence, pipe it in: echo "…" | srl label' : "";
    throw new SrlError(code, message + hint, { cause: error });
  }
}

/** Labels jobs as they come, on this thread and then on a pool, and writes each result as soon as its turn comes. */
class Run {
  words = 0;
  frames = 0;
  failures = 0;
  readonly #labeler: Labeler;
  readonly #formatter: Formatter;
  readonly #progress: Progress;
  readonly #settings: LabelSettings;
  readonly #threads: number;
  readonly #started = performance.now();
  /** For each job in flight, oldest first, when it has been written. */
  readonly #written: Promise<void>[] = [];
  #last: Promise<void>;
  #pool?: Pool;
  #bytes = 0;

  constructor(labeler: Labeler, formatter: Formatter, progress: Progress, settings: LabelSettings) {
    this.#labeler = labeler;
    this.#formatter = formatter;
    this.#progress = progress;
    this.#settings = settings;
    this.#threads = settings.threads ?? DEFAULT_THREADS;
    this.#last = writeOutput(formatter.header ?? "");
  }

  readonly countBytes = (count: number): void => {
    this.#bytes += count;
  };

  /** Settles when there is room for the next job. */
  async add(job: Job): Promise<void> {
    const large = this.#settings.threads !== undefined || this.words >= WORDS_BEFORE_THREADS;
    if (!this.#pool && large && this.#threads > 1) this.#pool = new Pool(this.#threads, this.#settings);
    const bytes = this.#bytes;
    const outcome = this.#label(job).catch((error: Error) => error);
    this.#last = this.#last.then(async () => this.#write(await outcome, job, bytes));
    // A failure is thrown where this promise is awaited, which may be a few jobs later.
    this.#last.catch(() => {});
    this.#written.push(this.#last);
    if (this.#written.length >= (this.#pool ? this.#threads * JOBS_PER_THREAD : 1)) await this.#written.shift();
  }

  /** Writes what is still in flight, so that a fault late in the input loses nothing before it. */
  async finish(): Promise<void> {
    try {
      await this.#last;
    } finally {
      this.#progress.finish();
      await this.#pool?.close();
      this.#labeler.dispose();
    }
  }

  async #label({ request }: Job): Promise<LabelResult> {
    if (request instanceof LineError) throw request;
    return (this.#pool ?? this.#labeler).label(request);
  }

  async #write(outcome: LabelResult | Error, job: Job, bytes: number): Promise<void> {
    if (outcome instanceof Error) {
      if (!(outcome instanceof SrlError) || !job.place) throw outcome;
      const error = outcome === job.request ? job.request : new LineError(job.place, outcome.message, outcome.code);
      this.failures++;
      this.#progress.clear();
      report(error.message);
      return writeOutput(this.#formatter.failure?.(error, job) ?? "");
    }
    if (job.offset) shiftOffsets(outcome, job.offset);
    for (const { tokens, frames } of outcome.sentences) {
      this.words += tokens.length;
      this.frames += frames.length;
    }
    const rate = (1000 * this.words) / (performance.now() - this.#started);
    this.#progress.update(bytes, () => `${formatCount(this.words)} words, ${formatCount(rate)}/s`);
    return writeOutput(this.#formatter.result(outcome, job));
  }
}
