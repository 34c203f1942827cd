import { statSync } from "node:fs";
import { resolve, sep } from "node:path";
import { SrlError } from "../../../src/base/errors.ts";
import { formatCount, Progress } from "../../../src/runtime/node/progress.ts";
import { wasmModule } from "../../../src/runtime/node.ts";
import { Checkpoint, type RunState } from "./checkpoint.ts";
import { runEpochs } from "./epochs.ts";
import { createNetwork, inputVectors, type Network, type NetworkOptions, weightBytes } from "./network.ts";
import { listFiles, readWords, type TextFile } from "./text.ts";
import { writeTokens } from "./tokens.ts";
import { writeVectors } from "./vector-files.ts";

export interface Word2vecOptions extends Omit<NetworkOptions, "window"> {
  out: string;
  window?: number;
  minCount: number;
  epochs: number;
  rate?: number;
  threads: number;
  /** Cut the text at white space only. */
  tokenized?: boolean;
  checkpointSeconds: number;
  quiet?: boolean;
}

/** Trains word vectors on the files and writes them to `out`, carrying on from an interrupted run of the same. */
export async function trainWord2vec(paths: readonly string[], options: Word2vecOptions): Promise<void> {
  const { out, method, dimension, negatives, sample, seed, minCount, epochs, tokenized, quiet } = options;
  const { window = method === "structured" ? 2 : 5, rate = method === "cbow" ? 0.05 : 0.025 } = options;
  const settings: NetworkOptions = { method, dimension, window, negatives, sample, seed };
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory()) {
    throw new SrlError("option_invalid", `${out} is a folder; --out names the file of vectors`);
  }
  const folder = `${out}.checkpoint`;
  const files = listFiles(paths).filter(({ path }) => !resolve(path).startsWith(resolve(folder) + sep));
  if (files.some(({ path }) => resolve(path) === resolve(out))) {
    throw new SrlError("option_invalid", `${out} is among the text files; choose another --out`);
  }
  const module = await wasmModule("word2vec");

  const checkpoint = new Checkpoint(folder, { files, settings, minCount, epochs, rate, tokenized });
  const { vocabulary, done, weights } = checkpoint.load() ?? (await countWords(files, checkpoint, options));
  const { words, counts, tokens } = vocabulary;
  let network: Network;
  try {
    network = createNetwork(counts, settings, options.threads);
  } catch (error) {
    // The remedy is other settings, which a checkpoint would stand in the way of.
    if (done === 0) checkpoint.remove();
    throw error;
  }
  if (weights) weightBytes(network).set(weights);
  if (weights && !quiet) console.error(`Resuming from ${folder}`);

  let progress: Progress | undefined;
  let meanError: number | undefined;
  await runEpochs(module, network, {
    path: checkpoint.tokenPath,
    tokens,
    epochs,
    rate,
    done,
    checkpointSeconds: options.checkpointSeconds,
    onCheckpoint: (steps) => checkpoint.save({ vocabulary, done: steps, weights: weightBytes(network) }),
    onStep(step, steps, error) {
      progress ??= new Progress("Training", { total: steps - done, quiet });
      meanError = 0.99 * (meanError ?? error) + 0.01 * error;
      progress.update(step - done, `epoch ${Math.ceil((epochs * step) / steps)}, error ${meanError.toFixed(3)}`);
    },
  });
  const vectors = inputVectors(network);
  if (!vectors.every(Number.isFinite)) {
    checkpoint.remove();
    throw new SrlError("option_invalid", "training diverged; lower --rate");
  }
  await writeVectors(out, { words, vectors, dimension });
  checkpoint.remove();
  progress?.finish(`${out}: ${formatCount(words.length)} words of ${dimension} dimensions`);
}

async function countWords(files: TextFile[], checkpoint: Checkpoint, options: Word2vecOptions): Promise<RunState> {
  const { tokenized = false, minCount, quiet } = options;
  const progress = new Progress("Reading", { total: files.reduce((sum, file) => sum + file.bytes, 0), quiet });
  let bytes = 0;
  const lines = readWords(files, tokenized, (count) => {
    bytes += count;
    progress.update(bytes);
  });
  try {
    const vocabulary = await writeTokens(lines, checkpoint.tokenPath, minCount);
    if (vocabulary.words.length < 2) {
      const cause = `fewer than two words occur ${minCount} times or more`;
      throw new SrlError("corpus_invalid", `${cause}; give more text, or lower --min-count`);
    }
    const state = { vocabulary, done: 0 };
    checkpoint.save(state);
    return state;
  } catch (error) {
    checkpoint.remove();
    throw error;
  } finally {
    progress.finish();
  }
}
