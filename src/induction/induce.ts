import { type AnalysisOptions, analyseShard } from "./analyse.ts";
import { assignShard, type RoleTable, type ShardArguments, verbsOf } from "./assign.ts";
import { type ClustererOptions, clusterCost, createClusterer } from "./cluster.ts";
import type { CorpusFormat } from "./passages.ts";
import { renderReport } from "./report/render.ts";
import { selectForReport } from "./report/selection.ts";
import type { ReportVerb } from "./report/verb.ts";
import type { VerbRoles } from "./roles.ts";
import { checkSettings } from "./settings.ts";
import { type Shard, shardLines } from "./shards.ts";
import { compareText, mergeSummaries, requireVerbs, type Summary } from "./summary.ts";

export type InductionProgress =
  | { stage: "analysing"; sentences: number; words: number }
  /** `share` runs from 0 to 1, by the estimated work. */
  | { stage: "clustering"; share: number; verb: string };

export interface InductionOptions extends AnalysisOptions, Omit<ClustererOptions, "pooled"> {
  format: CorpusFormat;
  onProgress?(progress: InductionProgress): void;
  signal?: AbortSignal;
}

/** One file of a corpus. */
export interface CorpusPart {
  lines: AsyncIterable<string> | Iterable<string>;
  format: CorpusFormat;
  source?: string;
}

export interface Induction {
  sentences: number;
  words: number;
  arguments: number;
  /** Most frequent first. */
  verbs: VerbRoles[];
  /** clusters.jsonl, in pieces of whole lines. */
  clusters(): AsyncIterable<string>;
  /** report.html, with `name` as its title. */
  report(name: string): string;
}

/**
 * Runs every step of role induction in this process.
 * @example
 * const { verbs } = await induce(conllu.split("\n"), { format: "conllu", model, host });
 * verbs[0].roles[0].heads; // ["i", "you", "we", …]
 */
export function induce(lines: AsyncIterable<string> | Iterable<string>, options: InductionOptions): Promise<Induction> {
  return induceParts([{ lines, format: options.format, source: options.source }], options);
}

async function* shardsOf(parts: AsyncIterable<CorpusPart> | Iterable<CorpusPart>): AsyncIterable<[Shard, string?]> {
  for await (const { lines, format, source } of parts) {
    const size = format === "text" || format === "lines" ? 100_000 : 500_000;
    for await (const shard of shardLines(lines, format, { size, longMarkup: true })) yield [shard, source];
  }
}

/** As `induce`, for a corpus of several files. Sentences are counted through all of them. */
export async function induceParts(
  parts: AsyncIterable<CorpusPart> | Iterable<CorpusPart>,
  options: Omit<InductionOptions, "format">,
): Promise<Induction> {
  checkSettings(options);
  const { model, onProgress, signal } = options;
  const shards: { json: string; firstSentence: number }[] = [];
  const summaries = new Map<string, Summary>();
  let sentences = 0;
  let words = 0;
  for await (const [shard, source] of shardsOf(parts)) {
    signal?.throwIfAborted();
    const analysis = await analyseShard(shard, { ...options, source });
    for (const summary of [analysis.pooled, ...analysis.verbs]) {
      const earlier = summaries.get(summary.verb);
      summaries.set(summary.verb, earlier ? mergeSummaries(earlier, summary) : summary);
    }
    shards.push({ json: JSON.stringify(analysis.arguments), firstSentence: sentences });
    sentences += analysis.sentences;
    words += analysis.words;
    onProgress?.({ stage: "analysing", sentences, words });
  }
  const pooled = summaries.get("");
  requireVerbs(pooled);
  summaries.delete("");

  const clusterer = createClusterer({ ...options, pooled });
  const work = [...summaries.values()].reduce((sum, summary) => sum + clusterCost(summary), 0);
  const verbs: VerbRoles[] = [];
  const reports: ReportVerb[] = [];
  const tables = new Map<string, RoleTable>();
  let done = 0;
  for (const [verb, summary] of summaries) {
    signal?.throwIfAborted();
    const { roles, table, report } = await clusterer.cluster(summary);
    summaries.delete(verb);
    if (roles.arguments > 0) verbs.push(roles);
    reports.push(report);
    tables.set(verb, table);
    done += clusterCost(summary);
    onProgress?.({ stage: "clustering", share: done / work, verb });
  }

  return {
    sentences,
    words,
    arguments: pooled.arguments,
    verbs: verbs.sort((a, b) => b.frames - a.frames || compareText(a.verb, b.verb)),
    async *clusters() {
      for (const { json, firstSentence } of shards) {
        const shard: ShardArguments = JSON.parse(json);
        yield await assignShard(
          shard,
          firstSentence,
          verbsOf(shard).map((verb) => tables.get(verb) as RoleTable),
        );
      }
    },
    report: (name) => renderReport(selectForReport(undefined, reports), { name, sentences, words, model }),
  };
}
