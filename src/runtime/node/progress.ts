export interface ProgressOptions {
  /** What `done` will reach, where that is known. */
  total?: number;
  /** What is counted, such as `words`. With a unit, the count and its rate are shown. */
  unit?: string;
  quiet?: boolean;
  stream?: { isTTY?: boolean; columns?: number; write(text: string): unknown };
}

const TERMINAL_INTERVAL_MS = 250;
const LOG_INTERVAL_MS = 5_000;

export const formatCount = (count: number): string => Math.round(count).toLocaleString("en-US");

function formatDuration(ms: number): string {
  const seconds = Math.round(ms / 1000);
  return seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} min`;
}

/**
 * A progress line on standard error: redrawn in place on a terminal, and a new line every few seconds in a log.
 * Work that ends quickly shows nothing.
 * @example
 * const progress = new Progress("Parsing", { total: sentences.length, unit: "sentences" });
 * sentences.forEach((sentence, i) => progress.update(i + 1));
 * progress.finish();
 */
export class Progress {
  readonly #label: string;
  readonly #options: ProgressOptions;
  readonly #stream: NonNullable<ProgressOptions["stream"]>;
  readonly #started = performance.now();
  #drawnAt = this.#started;
  #onScreen = false;

  constructor(label: string, options: ProgressOptions = {}) {
    this.#label = label;
    this.#options = options;
    this.#stream = options.stream ?? process.stderr;
  }

  /** Cheap enough to call for every item. */
  update(done: number, note?: string | (() => string)): void {
    const { total, unit, quiet } = this.#options;
    const { isTTY, columns } = this.#stream;
    const now = performance.now();
    if (quiet || now - this.#drawnAt < (isTTY ? TERMINAL_INTERVAL_MS : LOG_INTERVAL_MS)) return;
    this.#drawnAt = now;
    const elapsed = now - this.#started;
    const share = total ? Math.min(done / total, 1) : 0;
    const parts = [
      total && `${Math.floor(100 * share)}%`,
      unit && `${formatCount(done)} ${unit}, ${formatCount((1000 * done) / elapsed)}/s`,
      typeof note === "function" ? note() : note,
      share > 0 && share < 1 && `${formatDuration(elapsed / share - elapsed)} left`,
    ];
    const line = `${this.#label}: ${parts.filter(Boolean).join(", ") || formatCount(done)}`;
    this.#stream.write(isTTY ? `\r${line.slice(0, (columns || 80) - 1)}\x1b[K` : `${line}\n`);
    this.#onScreen = isTTY === true;
  }

  /** Takes the line off the terminal, so that something else can be written there. */
  clear(): void {
    if (this.#onScreen) this.#stream.write("\r\x1b[K");
    this.#onScreen = false;
  }

  /** Clears the line and writes `summary`, if any, in its place. */
  finish(summary?: string): void {
    this.clear();
    if (summary && !this.#options.quiet) this.#stream.write(`${summary}\n`);
  }
}
