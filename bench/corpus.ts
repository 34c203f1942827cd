// Takes corpora through the hosted pipeline in workerd, and measures what workerd does not enforce.
// tsx bench/corpus.ts FILE... [--words N] [--upload-only]; --words stops raw text after that many.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { Response } from "miniflare";
import { createClient, type UploadFormat } from "../src/client/index.ts";
import { documentFormatOf } from "../src/runtime/node/files.ts";
import { readLines } from "../src/runtime/node/input.ts";
import { formatCount, Progress } from "../src/runtime/node/progress.ts";
import { startWorkerd } from "../test/worker/workerd.ts";
import { table } from "./report.ts";
import { type HeapMeter, megabytes, meterHeap, workerdCpuMs } from "./worker-meter.ts";
import { CONFLICT } from "./worker-requests.ts";

interface Reading {
  moment: "start" | "write" | "end";
  name: string;
  d1: number;
  r2: number;
  wasm: number;
}

const noFigures = () => ({ steps: 0, longest: 0, total: 0, used: 0, live: 0, d1: 0, r2: 0 });

/** Gathers the probe's readings by kind of step. The time that the readings take is left out. */
class Readings {
  readonly kinds = new Map<string, ReturnType<typeof noFigures>>();
  #cpu = 0;
  #resumedAt = 0;

  async take({ moment, name, d1, r2, wasm }: Reading, heap: HeapMeter): Promise<void> {
    this.#cpu = moment === "start" ? 0 : this.#cpu + workerdCpuMs() - this.#resumedAt;
    const kind = this.kinds.get(name) ?? noFigures();
    this.kinds.set(name, kind);
    const used = (await heap.used()) + wasm;
    // A collection is slow, so it is forced only at a new high.
    if (moment !== "start" && used > kind.used) {
      kind.used = used;
      kind.live = Math.max(kind.live, (await heap.live()) + wasm);
    }
    if (moment === "end") {
      kind.steps++;
      kind.total += this.#cpu;
      kind.longest = Math.max(kind.longest, this.#cpu);
      kind.d1 = Math.max(kind.d1, d1);
      kind.r2 = Math.max(kind.r2, r2);
    }
    this.#resumedAt = workerdCpuMs();
  }
}

async function firstWords(path: string, limit: number): Promise<string> {
  const lines: string[] = [];
  let words = 0;
  for await (const line of readLines(path)) {
    lines.push(line);
    words += line.match(/\S+/g)?.length ?? 0;
    if (words >= limit) break;
  }
  return lines.join("\n");
}

async function benchCorpus(
  path: string,
  { words, uploadOnly }: { words?: number; uploadOnly?: boolean },
): Promise<string> {
  const format = documentFormatOf(path) as UploadFormat;
  const readings = new Readings();
  const PROBE = async (request: { json(): Promise<unknown> }): Promise<Response> => {
    await readings.take((await request.json()) as Reading, heap);
    return new Response();
  };
  const workerd = await startWorkerd({
    entry: "bench/worker-probe.ts",
    inspect: true,
    vars: { API_KEYS: "bench:bench" },
    bindings: { serviceBindings: { PROBE } },
  });
  const heap = await meterHeap(workerd);
  const progress = new Progress(basename(path), { total: 1 });
  try {
    const client = createClient({
      url: workerd.url,
      key: "bench",
      // On a busy machine workerd may close an idle connection just as it is used again.
      fetch: (url, init) => fetch(url, { ...init, headers: { ...init?.headers, connection: "close" } }),
    });
    // So that the labeler and its solver are in the isolate, whether or not this corpus needs them.
    await client.label(CONFLICT);
    const file = format === "text" && words ? await firstWords(path, words) : readFileSync(path);
    let corpus = await client.corpora.upload(file, { format, name: basename(path) });
    if (!uploadOnly) {
      corpus = await client.corpora.wait(corpus.id, {
        intervalMs: 3000,
        onProgress: (state) => progress.update(state.progress.fraction, state.progress.stage),
      });
    }
    if (corpus.error) throw new Error(corpus.error.detail);
    const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;
    const counts = uploadOnly
      ? ""
      : `, ${formatCount(corpus.words ?? 0)} words, ${formatCount(corpus.verbs ?? 0)} verbs`;
    return `${corpus.name}: ${megabytes(corpus.bytes)} MB${counts}\n\n${table(
      [
        "Step",
        "Count",
        "Longest CPU",
        "All CPU",
        "Isolate with WASM, MB",
        "With garbage, MB",
        "D1 queries",
        "R2 calls",
      ],
      Array.from(readings.kinds, ([name, { steps, longest, total, live, used, d1, r2 }]) => [
        name,
        steps,
        seconds(longest),
        seconds(total),
        megabytes(live),
        megabytes(used),
        d1,
        r2,
      ]),
    )}`;
  } finally {
    progress.finish();
    await workerd.kill();
  }
}

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { words: { type: "string" }, "upload-only": { type: "boolean" } },
});
if (positionals.length === 0) {
  console.error("Usage: tsx bench/corpus.ts FILE... [--words N] [--upload-only]");
  process.exitCode = 2;
}
for (const path of positionals) {
  console.log(await benchCorpus(path, { words: Number(values.words) || undefined, uploadOnly: values["upload-only"] }));
}
