// The largest requests that the Worker admits: alone, and several at once with small ones beside them.
import { setTimeout as sleep } from "node:timers/promises";
import { LABEL_LIMITS } from "../src/http/limits.ts";
import { percentile, table } from "./report.ts";
import { megabytes, workerdCpuMs } from "./worker-meter.ts";
import { worstRequests } from "./worker-requests.ts";
import { cpuOf, type Memory, ms, post, withWorker } from "./worker-session.ts";

const AT_ONCE = 8;
const SAMPLE_MS = 200;
const SMALL = JSON.stringify({ text: "The farmer who painted the wagon sold it to a teacher from the next village." });

export interface LimitsOptions {
  /** Only the requests whose names match. */
  only?: string;
  /** The CPU time after which large requests that are sent at once are given up. */
  seconds?: number;
}

function* bodies(only = ""): Generator<[name: string, body: string]> {
  for (const [name, worst] of Object.entries(worstRequests())) {
    if (!new RegExp(only, "i").test(name)) continue;
    console.error(name);
    yield [name, JSON.stringify(worst).padEnd(LABEL_LIMITS.bodyBytes)];
  }
}

/** Returns the answer's size. */
async function label(url: string, body: string, init?: RequestInit): Promise<number> {
  const response = await fetch(`${url}/v1/label`, { method: "POST", body: new Blob([body]), ...init });
  if (!response.ok) throw new Error(await response.text());
  let bytes = 0;
  for await (const chunk of response.body ?? []) bytes += chunk.length;
  return bytes;
}

/** Calls `step` again and again until `work` has ended. */
async function during(work: Promise<unknown>, step: () => Promise<unknown>): Promise<void> {
  let ended = false;
  Promise.allSettled([work]).then(() => {
    ended = true;
  });
  while (!ended) await Promise.all([step(), sleep(SAMPLE_MS)]);
}

async function peakDuring(work: Promise<unknown>, memory: Memory): Promise<number> {
  let peak = 0;
  await during(work, async () => {
    peak = Math.max(peak, await memory("used"));
  });
  return peak;
}

export async function limits({ only }: LimitsOptions): Promise<string> {
  const rows: string[][] = [];
  for (const [name, body] of bodies(only)) {
    await withWorker(true, async (url, memory) => {
      const start = workerdCpuMs();
      const answering = label(url, body);
      const [bytes, peak] = await Promise.all([answering, peakDuring(answering, memory)]);
      const cpu = workerdCpuMs() - start;
      const refusal = await cpuOf(() => post(`${url}/v1/label`, `${body} `, 413));
      rows.push([name, `${(cpu / 1000).toFixed(1)} s`, megabytes(peak), megabytes(bytes), ms(refusal)]);
    });
  }
  const memory = "Isolate with WASM and garbage, MB";
  return table(["The largest request", "CPU time", memory, "Answer, MB", "Refusing one byte more"], rows);
}

/** On a busy machine, the wait to read is the one in workerd's CPU time. */
export async function sharing({ only, seconds = 60 }: LimitsOptions): Promise<string> {
  const rows: (string | number)[][] = [];
  for (const [name, body] of bodies(only)) {
    await withWorker(true, async (url, memory) => {
      await post(`${url}/v1/label`, SMALL);
      const deadline = workerdCpuMs() + 1000 * seconds;
      const stop = new AbortController();
      const asCaller = (i: number): Promise<number> =>
        label(url, body, { headers: { "cf-connecting-ip": `192.0.2.${i}` }, signal: stop.signal }).catch((error) => {
          if (!stop.signal.aborted) throw error;
          return 0;
        });
      const large = Promise.all(Array.from({ length: AT_ONCE }, (_, i) => asCaller(i)));
      const [waits, cpuWaits]: number[][] = [[], []];
      const faults: string[] = [];
      const small = during(large, async () => {
        const timed = async () => waits.push(await post(`${url}/v1/label`, SMALL));
        cpuWaits.push(await cpuOf(() => timed().catch((error) => faults.push(error.code ?? error.message))));
        if (workerdCpuMs() > deadline) stop.abort();
      });
      const [sizes, peak] = await Promise.all([large, peakDuring(large, memory), small]);
      const [p50, p99, cpuP99] = [percentile(waits, 0.5), percentile(waits, 0.99), percentile(cpuWaits, 0.99)].map(ms);
      const failed = [faults.length, ...new Set(faults)].join(", ");
      rows.push([name, sizes.filter(Boolean).length, megabytes(peak), cpuWaits.length, failed, p50, p99, cpuP99]);
    });
  }
  const header = [`${AT_ONCE} at once`, `Answered in ${seconds} s`, "Isolate with WASM and garbage, MB"];
  return table([...header, "Small requests", "Failed", "p50", "p99", "p99 in CPU time"], rows);
}
