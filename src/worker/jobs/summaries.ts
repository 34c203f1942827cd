// Files of verb summaries. A line is the verb in JSON, a tab, and its summary in JSON, so that lines can be sorted
// and grouped as bytes and only one verb's summaries are objects at a time.
import { clusterCost, mergeSummaries, partOf, type Summary } from "../../induction/index.ts";

/** How many finer parts a file is ordered and indexed by. A power of two. */
export const FINER_PARTS = 16;
const HASHES = 2 ** 24;
const TAB = 9;
const NEWLINE = 10;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export interface SummaryLines {
  lines: Uint8Array[];
  /** Where each finer part starts, and the last ends. */
  offsets: number[];
  /** The estimated milliseconds to cluster each line's verb. */
  costs: number[];
}

/** Lays out summaries that all lie in one of `parts` parts. */
export function writeSummaries(summaries: Iterable<Summary>, parts: number): SummaryLines {
  const finer = Array.from({ length: FINER_PARTS }, () => [] as { line: Uint8Array; cost: number }[]);
  for (const summary of summaries) {
    const place = Math.floor((partOf(summary.verb, HASHES) / HASHES) * parts * FINER_PARTS) % FINER_PARTS;
    const line = encoder.encode(`${JSON.stringify(summary.verb)}\t${JSON.stringify(summary)}\n`);
    finer[place].push({ line, cost: clusterCost(summary) });
  }
  const offsets = [0];
  for (const entries of finer) offsets.push(entries.reduce((end, { line }) => end + line.length, offsets.at(-1) ?? 0));
  const entries = finer.flat();
  return { lines: entries.map(({ line }) => line), offsets, costs: entries.map(({ cost }) => cost) };
}

/** One summary for each verb in these runs of lines. */
export function* readSummaries(runs: readonly Uint8Array[]): Generator<Summary> {
  const byVerb = new Map<string, Uint8Array[]>();
  for (const bytes of runs) {
    for (let start = 0; start < bytes.length; ) {
      const tab = bytes.indexOf(TAB, start);
      const end = bytes.indexOf(NEWLINE, tab);
      if (tab < 0 || end < 0) throw new Error("A stored file of summaries is cut short");
      const verb = decoder.decode(bytes.subarray(start, tab));
      if (!byVerb.has(verb)) byVerb.set(verb, []);
      byVerb.get(verb)?.push(bytes.subarray(tab + 1, end));
      start = end + 1;
    }
  }
  const parse = (json: Uint8Array): Summary => JSON.parse(decoder.decode(json));
  for (const [first, ...others] of byVerb.values()) {
    yield others.reduce((summary, json) => mergeSummaries(summary, parse(json)), parse(first));
  }
}
