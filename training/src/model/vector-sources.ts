import type { CorpusSentence } from "../../../src/base/types.ts";
import type { ArchitectureName } from "../../../src/model/architectures.ts";
import type { PackContents } from "../../../src/model/pack.ts";
import {
  type ContextualEncoder,
  type EncoderSpec,
  type Standardizer,
  writeStandardized,
} from "../../../src/model/pretrained/model.ts";
import type { WordVectors } from "../../../src/model/word-vectors.ts";
import { checksumsOf, PretrainedEncoder } from "../../../src/pretrained/encoder.ts";
import { encoderFolder } from "../../../src/pretrained/hub.ts";
import { openEncoder } from "../../../src/pretrained/open.ts";
import type { Host } from "../../../src/runtime/host.ts";
import { Progress } from "../../../src/runtime/node/progress.ts";
import { host } from "../../../src/runtime/node.ts";
import type { LabelerOptions } from "../../../src/runtime/options.ts";
import { readAs } from "../../../src/syntax/spelling.ts";
import type { Resources } from "../network/instances.ts";
import { wordsOf } from "../network/sentences.ts";
import { VectorCache } from "../network/vector-cache.ts";

/** Where a network's word vectors come from, in training. */
export interface VectorSource extends Pick<Resources, "vectorsOf"> {
  architecture: ArchitectureName;
  width: number;
  /** Its part of the pack. */
  contents: PackContents;
  /** The table, which the feature classifiers need. */
  table?: WordVectors;
  /** Opens the finished pack, sharing the work that training has done. */
  host: Host;
  /** Must be given every sentence before `vectorsOf` is. */
  prepare(sentences: readonly CorpusSentence[]): Promise<void>;
}

export interface EncodingOptions {
  /** The folder that keeps a pretrained encoder's vectors. */
  work: string;
  /** A folder with the encoder's files, in place of the hub's. */
  encoder?: string;
  threads?: number;
  quiet?: boolean;
}

const SAMPLE_SENTENCES = 1000;

export const tableSource = (table: WordVectors): VectorSource => ({
  architecture: "bilstm-2",
  width: table.dimension,
  contents: table.toContents(),
  table,
  host,
  prepare: async () => {},
  vectorsOf: (words) => (word, target, at) => table.write(table.rowOf(readAs(words[word])), target, at),
});

function measuredStandardizer(sentences: Float32Array[], width: number): Standardizer {
  const [sums, squares] = [new Float64Array(width), new Float64Array(width)];
  let count = 0;
  for (const vectors of sentences) {
    for (let at = 0; at < vectors.length; at += width, count++) {
      for (let i = 0; i < width; i++) {
        sums[i] += vectors[at + i];
        squares[i] += vectors[at + i] ** 2;
      }
    }
  }
  const means = Float32Array.from(sums, (sum) => sum / count);
  return { means, gains: means.map((mean, i) => 1 / Math.sqrt(squares[i] / count - mean ** 2 + 1e-4)) };
}

/** Takes from the cache the sentences that are in it. */
const encodeWith =
  (encoder: ContextualEncoder, cache: VectorCache): ContextualEncoder["encode"] =>
  async (sentences) => {
    const fresh = await encoder.encode(sentences.filter((words) => !cache.has(words)));
    return sentences.map((words) => (cache.has(words) ? cache.get(words) : (fresh.shift() as Float32Array)));
  };

/** Opens a pack whose training may have left vectors in the work folder, which are not encoded again. */
export const cachingHost = (options: EncodingOptions): Host => ({
  ...host,
  async encoder(spec) {
    const onProgress = downloadProgress(spec.name, options.quiet);
    const encoder = await openEncoder(spec, { encoder: options.encoder, onProgress });
    const cache = new VectorCache(options.work, spec);
    return {
      encode: encodeWith(encoder, cache),
      async close() {
        cache.close();
        await encoder.close();
      },
    };
  },
});

/** `standard` is a pack's own standardizer, or the sentences to take one from. */
export async function cachedSource(
  encoder: PretrainedEncoder,
  spec: EncoderSpec,
  standard: Standardizer | readonly CorpusSentence[],
  { work, quiet }: EncodingOptions,
): Promise<VectorSource> {
  const cache = new VectorCache(work, spec);
  const prepare: VectorSource["prepare"] = (sentences) => cache.fill(encoder, sentences.map(wordsOf), quiet);
  const measured = async (sentences: readonly CorpusSentence[]): Promise<Standardizer> => {
    const sample = sentences.filter((_, i) => i % Math.ceil(sentences.length / SAMPLE_SENTENCES) === 0);
    await prepare(sample);
    return measuredStandardizer(
      sample.map((sentence) => cache.get(wordsOf(sentence))),
      encoder.width,
    );
  };
  const standardizer = "means" in standard ? standard : await measured(standard);
  const sections = { "encoder.means": standardizer.means, "encoder.gains": standardizer.gains };
  return {
    architecture: "pretrained-1",
    width: encoder.width,
    contents: { meta: { encoder: { ...spec, adapters: undefined } }, sections },
    host: { ...host, encoder: async () => ({ encode: encodeWith(encoder, cache), close: async () => {} }) },
    prepare,
    vectorsOf(words) {
      const vectors = cache.get(words, true);
      return (word, target, at) => writeStandardized(standardizer, vectors, word, target, at);
    },
  };
}

function downloadProgress(name: string, quiet?: boolean): LabelerOptions["onProgress"] {
  const progress = new Progress(`Downloading ${name}`, { total: 1, quiet });
  return (event) => event.stage === "download" && progress.update(event.loaded / (event.total ?? Infinity));
}

/** Opens a hub's encoder, or one in a folder, to train a new model on. */
export async function openNamedEncoder(
  name: string,
  { threads, quiet }: EncodingOptions,
): Promise<{ encoder: PretrainedEncoder; spec: EncoderSpec }> {
  const folder = await encoderFolder(name, { onProgress: downloadProgress(name, quiet) });
  const encoder = await PretrainedEncoder.open(folder, { threads });
  return { encoder, spec: { name, checksums: await checksumsOf(folder), layers: encoder.layers } };
}
