import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { seededRandom, shuffle } from "../../../src/base/random.ts";
import { BLOCK_TOKENS, type Network } from "./network.ts";

export interface Schedule {
  /** The token file and its length. */
  path: string;
  tokens: number;
  epochs: number;
  /** The first learning rate, which falls in a straight line to zero. */
  rate: number;
  /** How many steps an earlier run finished. */
  done: number;
  checkpointSeconds: number;
  /** Called with every thread at rest. */
  onCheckpoint(done: number): void;
  onStep?(done: number, total: number, error: number): void;
}

/** Trains on the token file's blocks, in a new order each epoch, on all the network's threads. */
export async function runEpochs(module: WebAssembly.Module, network: Network, schedule: Schedule): Promise<void> {
  const blocks = Math.ceil(schedule.tokens / BLOCK_TOKENS);
  const random = seededRandom(network.options.seed);
  const inOrder = Array.from({ length: blocks }, (_, block) => block);
  const order = Array.from({ length: schedule.epochs }, () => shuffle([...inOrder], random)).flat();
  const seeds = order.map(() => random() * 2 ** 32);

  const tokenFile = openSync(schedule.path, "r");
  const workers = network.threads.map((_, thread) => {
    const workerData = { module, network, thread, tokenFile, blockTokens: BLOCK_TOKENS };
    return new Worker(new URL("./thread.mjs", import.meta.url), { workerData, execArgv: [] });
  });
  let next = schedule.done;
  const trainUntil = async (worker: Worker, deadline: number): Promise<void> => {
    while (next < order.length) {
      const step = next++;
      worker.postMessage({ block: order[step], seed: seeds[step], rate: schedule.rate * (1 - step / order.length) });
      const [error] = await once(worker, "message");
      schedule.onStep?.(next, order.length, error);
      if (performance.now() >= deadline) return;
    }
  };
  try {
    while (next < order.length) {
      const deadline = performance.now() + 1000 * schedule.checkpointSeconds;
      await Promise.all(workers.map((worker) => trainUntil(worker, deadline)));
      if (next < order.length) schedule.onCheckpoint(next);
    }
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
    closeSync(tokenFile);
  }
}
