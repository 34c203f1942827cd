// Runs the steps of role induction on files in R2 and rows in D1. A step's writes depend only on its task.

import { discard } from "../../base/discard.ts";
import type { Labeler } from "../../base/types.ts";
import { pause } from "../../http/turns.ts";
import { analyseSentences, summariseSentences } from "../../induction/analyse.ts";
import * as induction from "../../induction/index.ts";
import { reportPieces } from "../../induction/report/render.ts";
import { host } from "../../runtime/workerd.ts";
import { arg2vecPack } from "../../runtime/workerd-induction.ts";
import { CorpusFiles, clustersFile, type FileRange, REPORT_FILE } from "../corpora/files.ts";
import { isMarkup, type PassageRun, parseRun } from "../corpora/markup.ts";
import { reportsByFrequency, roleTables, saveVerbs, verbRow } from "../corpora/verbs.ts";
import type { CorpusEnv, GetLabeler } from "../env.ts";
import { outputsOf } from "./ledger.ts";
import { stepParser } from "./parsing.ts";
import { planAssign, planCluster, planMerge, planReport } from "./plan.ts";
import { readSummaries, type SummaryLines, writeSummaries } from "./summaries.ts";
import type { JobResult, Output, Round, Step, TaskOf } from "./tasks.ts";

/** What one cluster step takes on, by the clusterer's own estimate and by size. */
const CLUSTER_MS = 3000;
const CLUSTER_BYTES = 1024 * 1024;
/**
 * Rows are saved while they are young, and in strings too short to be large objects, which V8 frees late.
 * D1 takes at most 2 MB in a parameter.
 */
const ROWS_CHARACTERS = 50_000;
const REPORT_PAGE = 25;
/** What a step does between two pauses. */
const CLUSTER_MS_A_SLICE = 30;

const encoder = new TextEncoder();

interface Context {
  env: CorpusEnv;
  step: Step;
  files: CorpusFiles;
  /** The name of a working file of this step's. */
  own(name: string): string;
}

let arg2vec: ReturnType<typeof induction.openArg2vec> | undefined;
function model(): NonNullable<typeof arg2vec> {
  arg2vec ??= induction.openArg2vec(new Uint8Array(arg2vecPack));
  return arg2vec;
}

export async function runStep(
  env: CorpusEnv,
  step: Step,
  labeler: GetLabeler,
): Promise<{ output?: Output; next?: Round; result?: JobResult }> {
  const files = new CorpusFiles(env.CORPORA, step.corpus);
  const context: Context = { env, step, files, own: (name) => `work/${step.round}/${step.number}/${name}` };
  const { task } = step;
  switch (task.kind) {
    case "analyse":
      return { output: await analyse(context, task, labeler) };
    case "merge":
      return { output: await merge(context, task) };
    case "pool":
      return { output: await pool(context, task) };
    case "cluster":
      return { output: await cluster(context, task) };
    case "assign":
      return { output: await assign(context, task) };
    case "plan":
      return { next: await plan(context) };
    case "report":
      await report(context, task);
      return { result: task.result };
  }
}

function analyseText(text: string, step: Step, task: TaskOf<"analyse">, parse: Labeler["parse"]) {
  const { format, name: source, settings } = step;
  const { kind: _kind, shard: _range, passages, ...place } = task;
  const run = (shard: induction.Shard, parse: Labeler["parse"]) =>
    analyseSentences(shard, { ...settings, model: model(), labeler: async () => ({ parse }), source });
  if (!isMarkup(format)) return run({ ...place, format, text }, parse);
  // As for `srl induce`, the document is one record. Its parser gives the sentences that are this step's.
  const record = JSON.stringify({ id: source, text: "", format });
  return run({ ...place, format: "jsonl", text: record }, () =>
    parseRun({ text, format }, passages as PassageRun, parse),
  );
}

async function analyse(context: Context, task: TaskOf<"analyse">, labeler: GetLabeler): Promise<Output> {
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(await context.files.bytes(task.shard));
  const parser = stepParser(labeler);
  const analysed = await analyseText(text, context.step, task, parser.parse);
  const output = await storeAnalysis(context, summariseSentences(analysed));
  return { ...output, foreign: parser.foreign };
}

/** It is a call of its own because its caller has grown old, and what an old call has held is not freed with the young. */
async function storeAnalysis({ files, own }: Context, analysis: induction.ShardAnalysis): Promise<Output> {
  const { lines, offsets } = writeSummaries(analysis.verbs, 1);
  await files.handOver(own("summaries"), lines);
  await files.write(own("arguments"), JSON.stringify(analysis.arguments));
  await files.write(own("pooled"), JSON.stringify(analysis.pooled));
  return {
    summaries: { name: own("summaries"), part: 0, parts: 1, offsets },
    arguments: own("arguments"),
    pooled: own("pooled"),
    sentences: analysis.sentences,
    words: analysis.words,
  };
}

async function merge({ files, own }: Context, { sources, part, parts }: TaskOf<"merge">): Promise<Output> {
  const runs: Uint8Array[] = [];
  for (const source of sources) runs.push(await files.bytes(source));
  const merged = writeSummaries(readSummaries(runs), parts);
  discard(runs);
  const name = own("summaries");
  const batches = batchesOf(name, merged);
  await files.handOver(name, merged.lines);
  return { summaries: { name, part, parts, offsets: merged.offsets }, batches };
}

function batchesOf(name: string, { lines, costs }: SummaryLines): FileRange[] {
  const batches: FileRange[] = [];
  let [start, end, cost] = [0, 0, 0];
  for (const [i, line] of lines.entries()) {
    end += line.length;
    cost += costs[i];
    if (cost < CLUSTER_MS && end - start < CLUSTER_BYTES && i < lines.length - 1) continue;
    batches.push([name, start, end]);
    [start, cost] = [end, 0];
  }
  return batches;
}

async function pool({ files, own }: Context, { sources: [first, ...others] }: TaskOf<"pool">): Promise<Output> {
  let pooled = await files.json<induction.Summary>(first);
  for (const source of others) pooled = induction.mergeSummaries(pooled, await files.json(source));
  await files.write(own("pooled"), JSON.stringify(pooled));
  return { pooled: own("pooled") };
}

let last: { key: string; clusterer: WeakRef<induction.Clusterer> } | undefined;

/** A clusterer holds megabytes that outlive its step as garbage. Until they are collected, the job's next step takes them up. */
async function clustererFor({ step, files }: Context, task: TaskOf<"cluster">): Promise<induction.Clusterer> {
  const key = JSON.stringify([step.corpus, task.pooled, step.settings]);
  const known = last?.key === key && last.clusterer.deref();
  if (known) return known;
  const pooled = await files.json<induction.Summary>(task.pooled);
  const clusterer = induction.createClusterer({ ...step.settings, model: model(), pooled, host });
  // A Worker with a compatibility date before May 2025 has no weak references.
  if (typeof WeakRef !== "undefined") last = { key, clusterer: new WeakRef(clusterer) };
  return clusterer;
}

async function cluster(context: Context, task: TaskOf<"cluster">): Promise<Output> {
  const { env, step, files } = context;
  const clusterer = await clustererFor(context, task);
  const rows: string[] = [];
  let [characters, verbs, assignments, cost] = [0, 0, 0, 0];
  const runs = [await files.bytes(task.summaries)];
  for (const summary of readSummaries(runs)) {
    if (summary.arguments === 0) continue;
    cost += induction.clusterCost(summary);
    if (cost >= CLUSTER_MS_A_SLICE) {
      await pause();
      cost = 0;
    }
    const row = verbRow(await clusterer.cluster(summary));
    if (rows.length > 0 && characters + row.length > ROWS_CHARACTERS) {
      await saveVerbs(env.DB, step.corpus, rows.splice(0));
      characters = 0;
    }
    rows.push(row);
    characters += row.length;
    verbs++;
    assignments += summary.arguments;
  }
  discard(runs);
  await saveVerbs(env.DB, step.corpus, rows.splice(0));
  return { verbs, assignments };
}

async function assign({ env, step, files }: Context, { shards }: TaskOf<"assign">): Promise<Output> {
  const linesOf = async ({ file, firstSentence }: (typeof shards)[number]): Promise<Uint8Array> => {
    const found = await files.json<induction.ShardArguments>(file);
    const tables = roleTables(env.DB, step.corpus, induction.verbsOf(found));
    return encoder.encode(await induction.assignShard(found, firstSentence, tables));
  };
  const pieces: Uint8Array[] = [];
  for (const shard of shards) pieces.push(await linesOf(shard));
  return { clusterBytes: await files.handOver(clustersFile(step.number), pieces) };
}

/** A plan is a step like any other, so it too is retried, and fails its job with a reason. */
async function plan({ env, step, files }: Context): Promise<Round> {
  const outputs = (round: number): Promise<Output[]> => outputsOf(env.DB, step.corpus, round);
  const last = step.round - 1;
  if (step.stage === "cluster") return planAssign(await outputs(0));
  // The round before a round is its plan.
  if (step.stage === "assign") return planReport(await outputs(0), await outputs(last - 2), await outputs(last));
  const summed = await outputs(last);
  const clustering = step.stage === "merge" && planCluster(summed);
  if (!clustering) return planMerge(summed);
  induction.requireVerbs(await files.json(summed.find((output) => output.pooled)?.pooled as string));
  return clustering;
}

async function report({ env, step, files }: Context, { result }: TaskOf<"report">): Promise<void> {
  let selection = induction.selectForReport(undefined, []);
  for (let offset = 0; offset < result.verbs && !selection.cutoff; offset += REPORT_PAGE) {
    selection = induction.selectForReport(
      selection,
      await reportsByFrequency(env.DB, step.corpus, offset, REPORT_PAGE),
    );
  }
  const { sentences, words, verbs, assignments } = result;
  const totals = { verbs, arguments: assignments };
  const pieces = reportPieces({ ...selection, totals }, { name: step.name, sentences, words, model: model() });
  await files.handOver(
    REPORT_FILE,
    Array.from(pieces, (piece) => encoder.encode(piece)),
  );
}
