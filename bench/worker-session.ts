import { once } from "node:events";
import { Agent, get, request } from "node:http";
import { text } from "node:stream/consumers";
import { startWorkerd } from "../test/worker/workerd.ts";
import { meterHeap, workerdCpuMs } from "./worker-meter.ts";

export const CONNECTIONS = 4;

const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS });

export const ms = (value: number): string => `${value.toFixed(value < 20 ? 2 : 0)} ms`;

/** Returns the milliseconds to the answer's last byte. */
export function post(url: string, body: string, expected = 200): Promise<number> {
  const start = performance.now();
  return new Promise((resolve, reject) => {
    request(url, { method: "POST", agent, headers: { "content-type": "application/json" } }, (response) => {
      if (response.statusCode !== expected) reject(new Error(`${url} answered ${response.statusCode}`));
      response.resume().on("end", () => resolve(performance.now() - start));
    })
      .on("error", reject)
      .end(body);
  });
}

export async function withWorker<T>(inspect: boolean, work: (url: string, memory: Memory) => Promise<T>): Promise<T> {
  const workerd = await startWorkerd({ entry: "bench/worker-probe.ts", inspect });
  try {
    const heap = inspect ? await meterHeap(workerd) : undefined;
    // workerd closes a connection that it takes for idle, as it may on a busy machine. So none is used twice.
    const wasm = async (): Promise<number> => {
      const [response] = await once(get(`${workerd.url}/wasm`, { agent: false }), "response");
      return Number(await text(response));
    };
    return await work(workerd.url, async (kind) => ((await heap?.[kind]()) ?? 0) + (await wasm()));
  } finally {
    await workerd.kill();
  }
}
export type Memory = (kind: "used" | "live") => Promise<number>;

export async function cpuOf(work: () => Promise<unknown>): Promise<number> {
  const before = workerdCpuMs();
  await work();
  return workerdCpuMs() - before;
}
