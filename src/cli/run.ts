import { SrlError } from "../base/errors.ts";
import type { LabelRequest, LabelResult, Offsets, Warning } from "../base/types.ts";
import { LineError, show } from "../formats/place.ts";
import { itemsOf } from "../labeling/result.ts";
import type { Job } from "../runtime/node/documents.ts";
import { sourceName } from "../runtime/node/input.ts";
import { formatCount, type Progress } from "../runtime/node/progress.ts";
import type { Outcome } from "./batch.ts";
import { report, warn } from "./report.ts";
import type { Threads } from "./threads.ts";

/** Takes results in the input's order, and gives the text to write for each. */
export interface Sink {
  /** Whether it writes nothing until the end. */
  silent?: boolean;
  result(result: LabelResult, job: Job): string;
  /** What holds the place of a bad record, in the formats that have a line per request. */
  failure?(error: LineError, job: Job): string;
  end?(): string;
}

/** A job whose result's offsets may need more than a shift to point into its file. */
type PlacedJob = Job & { locate?(item: Offsets): void };

/** About 1,500 words: a few of the model's batches, so that most are full. */
const BATCH_CHARACTERS = 8_000;
/** What a record counts for beside its text, so that empty ones fill a batch too. */
const RECORD_CHARACTERS = 16;
/** Batches in flight for each thread: enough that a long one does not idle the others, and a bound on memory. */
const BATCHES_PER_THREAD = 4;
/** Enough of a passage to find it in its file. */
const QUOTED_CHARACTERS = 30;

function sizeOf(request: Job["request"]): number {
  if (request instanceof LineError) return 0;
  if ("text" in request) return request.text.length;
  // A CoNLL-U row is some eight times as long as its word.
  if ("conllu" in request) return typeof request.conllu === "string" ? request.conllu.length / 8 : 0;
  const sentences = Array.isArray(request.sentences) ? request.sentences : [];
  return sentences.reduce(
    (size, sentence) => size + (Array.isArray(sentence?.tokens) ? 5 * sentence.tokens.length : 0),
    0,
  );
}

/** Settles once the text has left, so that a slow reader holds the work back. Errors go to the stream's listener. */
export const writeOutput = (text: string): Promise<void> =>
  new Promise((resolve) => process.stdout.write(text, (error) => error || resolve()));

/** Gathers jobs into batches as they come, has them labeled, and writes each result as soon as its turn comes. */
export class Run {
  words = 0;
  frames = 0;
  failures = 0;
  readonly #threads: Threads;
  readonly #sink: Sink;
  readonly #progress: Progress;
  readonly #warned = new Set<string>();
  readonly #started = performance.now();
  /** For each batch in flight, oldest first, when it has been written. */
  readonly #written: Promise<void>[] = [];
  #last: Promise<void> = Promise.resolve();
  #open: Job[] = [];
  #openSize = 0;
  #idle?: NodeJS.Immediate;
  #bytes = 0;

  constructor(threads: Threads, sink: Sink, progress: Progress) {
    this.#threads = threads;
    this.#sink = sink;
    this.#progress = progress;
  }

  readonly countBytes = (count: number): void => {
    this.#bytes += count;
  };

  mute(warning: Warning["code"]): void {
    this.#warned.add(warning);
  }

  /** Settles when there is room for the next job. */
  async add(job: PlacedJob): Promise<void> {
    const room = (): number => (this.#threads.count === 1 ? 1 : this.#threads.count * BATCHES_PER_THREAD);
    while (this.#written.length >= room()) await this.#written.shift();
    this.#open.push(job);
    this.#openSize += RECORD_CHARACTERS + sizeOf(job.request);
    if (this.#openSize >= BATCH_CHARACTERS) this.#flush();
    // This fires only once the reader waits for input, as it does for a program that writes a line and awaits the answer.
    else this.#idle ??= setImmediate(() => this.#flush());
  }

  /** Writes what is still in flight, so that a fault late in the input loses nothing before it. */
  async finish(): Promise<void> {
    try {
      this.#flush();
      await this.#last;
    } finally {
      this.#progress.finish();
      await this.#threads.close();
    }
  }

  #flush(): void {
    clearImmediate(this.#idle);
    const [jobs, bytes] = [this.#open, this.#bytes];
    [this.#open, this.#openSize, this.#idle] = [[], 0, undefined];
    if (jobs.length === 0) return;
    const requests = jobs.flatMap(({ request }): LabelRequest[] => (request instanceof LineError ? [] : [request]));
    const outcomes = this.#threads.label(requests, this.words);
    this.#last = this.#last.then(async () => this.#write(jobs, await outcomes, bytes));
    // A failure is thrown where this promise is awaited, which may be a few batches later.
    for (const promise of [outcomes, this.#last]) promise.catch(() => {});
    this.#written.push(this.#last);
  }

  async #write(jobs: Job[], outcomes: Outcome[], bytes: number): Promise<void> {
    let text = "";
    let next = 0;
    try {
      for (const job of jobs) {
        text += job.request instanceof LineError ? this.#fail(job.request, job) : this.#take(outcomes[next++], job);
      }
    } finally {
      await writeOutput(text);
    }
    const rate = (1000 * this.words) / (performance.now() - this.#started);
    this.#progress.update(bytes, () => `${formatCount(this.words)} words, ${formatCount(rate)}/s`);
  }

  #take(outcome: Outcome, job: PlacedJob): string {
    if (!("result" in outcome)) {
      if (!job.place) throw new SrlError(outcome.code, `${sourceName(job.document)}: ${outcome.message}`);
      return this.#fail(new LineError(job.place, outcome.message, outcome.code), job);
    }
    const { result } = outcome;
    const { offset = 0, locate = offset > 0 ? (item: Offsets) => shift(item, offset) : undefined } = job;
    if (locate)
      for (const item of new Set(result.sentences.flatMap((sentence) => [...itemsOf(sentence)]))) locate(item);
    for (const { code, message } of result.warnings ?? []) {
      // A passage of a file of markup is sent as plain text, and its tags are ones that the page shows.
      if (this.#warned.has(code) || (code === "html_as_text" && job.locate)) continue;
      this.#warned.add(code);
      this.#progress.clear();
      const start = show(result.sentences[0]?.text.slice(0, QUOTED_CHARACTERS) ?? "");
      const where = job.place
        ? `${job.place.source}, line ${job.place.line}`
        : `${sourceName(job.document)}, at ${start}`;
      const option = code === "html_as_text" ? ` with ${job.place ? "--text-format" : "--from"} html` : "";
      warn(`${where}: ${message}${option}`);
    }
    for (const { tokens, frames } of result.sentences) {
      this.words += tokens.length;
      this.frames += frames.length;
    }
    return this.#sink.result(result, job);
  }

  #fail(error: LineError, job: Job): string {
    this.failures++;
    this.#progress.clear();
    report(error.message);
    return this.#sink.failure?.(error, job) ?? "";
  }
}

function shift(item: Offsets, offset: number): void {
  item.start += offset;
  item.end += offset;
}
