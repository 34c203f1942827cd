import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fetch as upgradingFetch } from "miniflare";
import type { Workerd } from "../test/worker/workerd.ts";

export const megabytes = (bytes: number): string => (bytes / 1e6).toFixed(1);

/** The CPU time of the workerd process that this one has started, in milliseconds. Only Linux tells it. */
export function workerdCpuMs(): number {
  const tasks = "/proc/self/task";
  if (!existsSync(tasks)) return performance.now();
  const pid = readdirSync(tasks)
    .flatMap((task) => readFileSync(`${tasks}/${task}/children`, "utf8").split(" ").filter(Boolean))
    .find((child) => readFileSync(`/proc/${child}/comm`, "utf8").startsWith("workerd"));
  const threadNs = (task: string): number =>
    Number.parseInt(readFileSync(`/proc/${pid}/task/${task}/schedstat`, "utf8"), 10);
  return readdirSync(`/proc/${pid}/task`).reduce((sum, task) => sum + threadNs(task), 0) / 1e6;
}

export interface HeapMeter {
  /** The isolate's heap and array buffers as they stand, garbage included. WASM is not among them. */
  used(): Promise<number>;
  /** The same after a full collection. */
  live(): Promise<number>;
}

/** Reads the Worker's isolate through the inspector. */
export async function meterHeap({ miniflare }: Workerd): Promise<HeapMeter> {
  const url = new URL("/edge-srl", await miniflare.getInspectorURL());
  url.protocol = "http";
  const { webSocket } = await upgradingFetch(url, { headers: { upgrade: "websocket", origin: url.origin } });
  if (!webSocket) throw new Error("workerd's inspector did not answer");
  const waiting = new Map<number, (result: Record<string, number>) => void>();
  webSocket.addEventListener("message", ({ data }) => {
    const { id, result } = JSON.parse(String(data));
    waiting.get(id)?.(result);
  });
  webSocket.accept();
  const call = (method: string): Promise<Record<string, number>> =>
    new Promise((resolve) => {
      waiting.set(waiting.size + 1, resolve);
      webSocket.send(JSON.stringify({ id: waiting.size, method }));
    });
  const used = async (): Promise<number> => {
    const { usedSize, embedderHeapUsedSize, backingStorageSize } = await call("Runtime.getHeapUsage");
    return usedSize + embedderHeapUsedSize + backingStorageSize;
  };
  // workerd never answers HeapProfiler.collectGarbage, but a snapshot begins with a full collection.
  return { used, live: () => call("HeapProfiler.takeHeapSnapshot").then(used) };
}
