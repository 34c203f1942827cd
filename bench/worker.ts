// The labeling Worker in workerd, under bounded load on loopback:
// tsx bench/worker.ts [speed] [load] [limits] [sharing] [--requests N] [--only NAME] [--seconds N]
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { formatCount, Progress } from "../src/runtime/node/progress.ts";
import { createLabeler } from "../src/runtime/node.ts";
import { percentile, table } from "./report.ts";
import { type LimitsOptions, limits, sharing } from "./worker-limits.ts";
import { megabytes } from "./worker-meter.ts";
import { CONNECTIONS, cpuOf, ms, post, withWorker } from "./worker-session.ts";
import { loadWorkload, type Workload } from "./workload.ts";

const COLD_STARTS = 5;
const TIMED_REQUESTS = 2000;

async function speed({ sentences, warmUp, documents, words }: Workload): Promise<string> {
  const bodies = sentences.map((text) => JSON.stringify({ text }));
  const cold: number[] = [];
  for (let i = 0; i < COLD_STARTS; i++) {
    cold.push(
      await withWorker(false, (url) => post(`${url}/empty`, "").then(() => post(`${url}/v1/label`, bodies[0]))),
    );
  }
  const labeler = await createLabeler();
  return withWorker(false, async (url) => {
    // In turns, so that all three meet the same machine.
    const [library, empty, worker]: number[][] = [[], [], []];
    for (const [i, text] of [
      ...warmUp,
      ...Array.from({ length: TIMED_REQUESTS }, (_, i) => sentences[i % sentences.length]),
    ].entries()) {
      const body = JSON.stringify({ text });
      const start = performance.now();
      await labeler.label(text);
      const times = [performance.now() - start, await post(`${url}/empty`, body), await post(`${url}/v1/label`, body)];
      if (i >= warmUp.length) for (const [j, list] of [library, empty, worker].entries()) list.push(times[j]);
    }
    const singly = await cpuOf(async () => {
      for (const body of bodies) await post(`${url}/v1/label`, body);
    });
    const batched = await cpuOf(async () => {
      for (const text of documents) await post(`${url}/v1/label`, JSON.stringify({ text }));
    });
    const [inLibrary, ofEmpty, inWorker] = [library, empty, worker].map((times) => percentile(times, 0.5));
    return table(
      ["A sentence of 15 to 25 words, one request at a time", "Time"],
      [
        ["The Worker, p50", ms(inWorker)],
        ["The Worker, p99", ms(percentile(worker, 0.99))],
        ["An empty route, p50", ms(ofEmpty)],
        ["The library in Node, p50", ms(inLibrary)],
        ["The Worker over the library, beyond an empty route", ms(inWorker - ofEmpty - inLibrary)],
        [`A fresh isolate's first answer, median of ${COLD_STARTS}`, ms(percentile(cold, 0.5))],
        ["workerd's CPU time for a request", ms(singly / bodies.length)],
        ["workerd's CPU time for 20 words, sent as whole documents", ms((20 * batched) / words)],
      ],
    );
  });
}

function load({ sentences }: Workload, requests: number): Promise<string> {
  const bodies = sentences.map((text) => JSON.stringify({ text }));
  const progress = new Progress("Load", { total: requests, unit: "requests" });
  return withWorker(true, async (url, memory) => {
    const rows: string[][] = [];
    let sent = 0;
    for (const share of [0.02, 0.25, 0.5, 0.75, 1]) {
      const times: number[] = [];
      const start = performance.now();
      let peak = 0;
      const connection = async (): Promise<void> => {
        while (sent < share * requests) {
          const number = sent++;
          times.push(await post(`${url}/v1/label`, bodies[number % bodies.length]));
          if (number % 50 === 0) peak = Math.max(await memory("used"), peak);
          progress.update(sent);
        }
      };
      await Promise.all(Array.from({ length: CONNECTIONS }, connection));
      const rate = (1000 * times.length) / (performance.now() - start);
      const latencies = [0.5, 0.99].map((rank) => ms(percentile(times, rank)));
      rows.push([formatCount(sent), formatCount(rate), ...latencies, megabytes(await memory("live")), megabytes(peak)]);
    }
    progress.finish();
    const header = [
      `Requests, ${CONNECTIONS} at a time`,
      "Requests/s",
      "p50",
      "p99",
      "Isolate with WASM, MB",
      "With garbage, MB",
    ];
    return table(header, rows);
  });
}

/** Measures the Worker and returns Markdown tables. */
export async function benchWorker(
  parts = ["speed", "load", "limits", "sharing"],
  { requests = 50_000, ...options }: LimitsOptions & { requests?: number } = {},
): Promise<string> {
  const tables: string[] = [];
  for (const part of parts) {
    if (part === "speed") tables.push(await speed(await loadWorkload()));
    else if (part === "load") tables.push(await load(await loadWorkload(), requests));
    else if (part === "limits") tables.push(await limits(options));
    else if (part === "sharing") tables.push(await sharing(options));
    else throw new Error(`There is no part "${part}". The parts are speed, load, limits and sharing`);
  }
  return tables.join("\n");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const text = { type: "string" } as const;
  const options = { requests: text, only: text, seconds: text };
  const { positionals, values } = parseArgs({ allowPositionals: true, options });
  const [requests, seconds] = [values.requests, values.seconds].map((value) => Number(value) || undefined);
  const parts = positionals.length > 0 ? positionals : undefined;
  console.log(await benchWorker(parts, { requests, seconds, only: values.only }));
}
