// A training thread. Plain JavaScript, because a new thread does not inherit the TypeScript loader.
import { readSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";

const { module, network, thread, tokenFile, blockTokens } = workerData;
const { memory, options, words, inputs, outputs, keepChances, noise } = network;
const { tokens, scratch } = network.threads[thread];

const kernel = new WebAssembly.Instance(module, { env: { memory } }).exports;
const { dimension, window, negatives, method } = options;
kernel.configure(dimension, words, window, negatives, inputs, outputs, keepChances, noise, scratch);
const train = { cbow: kernel.cbow, "skip-gram": kernel.skipGram, structured: kernel.structured }[method];
const buffer = new Uint8Array(memory.buffer, tokens, 4 * blockTokens);

parentPort.on("message", ({ block, seed, rate }) => {
  const bytes = readSync(tokenFile, buffer, 0, buffer.length, block * buffer.length);
  kernel.startBlock(seed, rate);
  train(tokens, bytes / 4);
  parentPort.postMessage(kernel.blockError());
});
