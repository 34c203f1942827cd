import { join } from "node:path";
import type { EncoderSpec, Standardizer } from "../../../src/model/pretrained/model.ts";
import { PretrainedEncoder } from "../../../src/pretrained/encoder.ts";
import { Safetensors } from "../../../src/pretrained/safetensors.ts";
import type { Batch } from "../network/batch.ts";
import type { LowerLayers } from "../network/graph.ts";
import type { Instance } from "../network/instances.ts";
import { type TrainingSentence, wordsOf } from "../network/sentences.ts";
import { VectorCache } from "../network/vector-cache.ts";
import { Tape } from "../onnx/tape.ts";
import { adaptedLayers, PieceLayout } from "./layers.ts";

/**
 * A network's vectors while its encoder learns. Of the layers that it reads, the lower half are frozen and kept on
 * disk, piece by piece. Every layer above those has adapters, and is run anew for each batch.
 */
export class Adapters {
  readonly #folder: string;
  readonly #kept: readonly number[];
  readonly #standardizer: Standardizer;
  readonly #frozen: PretrainedEncoder;
  readonly #cache: VectorCache;

  static async open(folder: string, spec: EncoderSpec, standardizer: Standardizer, work: string): Promise<Adapters> {
    const layers = spec.layers.slice(0, spec.layers.length >> 1);
    const frozen = await PretrainedEncoder.open(folder, { layers });
    return new Adapters(
      folder,
      spec.layers,
      standardizer,
      frozen,
      new VectorCache(work, { ...spec, layers }, "pieces"),
    );
  }

  private constructor(
    folder: string,
    kept: readonly number[],
    standardizer: Standardizer,
    frozen: PretrainedEncoder,
    cache: VectorCache,
  ) {
    this.#folder = folder;
    this.#kept = kept;
    this.#standardizer = standardizer;
    this.#frozen = frozen;
    this.#cache = cache;
  }

  /** Only a sentence that fits the encoder's window can be learned from. */
  fits(sentence: TrainingSentence): boolean {
    return this.#frozen.cutter.cut(wordsOf(sentence)).ids.length + 2 <= this.#frozen.config.window;
  }

  /** Must be given every sentence before `feed` is. */
  prepare(sentences: readonly TrainingSentence[], quiet?: boolean): Promise<void> {
    return this.#cache.fill({ encode: (some) => this.#frozen.encodePieces(some) }, sentences.map(wordsOf), quiet);
  }

  async layers(): Promise<LowerLayers> {
    const { config, layers: cached } = this.#frozen;
    const { width } = config;
    const tape = new Tape();
    const g = tape.graph;
    const layout = new PieceLayout(tape, width);
    const parts = g.ops("Split", [g.input("pieces")], cached.length, { axis: 1 });
    const top = Math.max(...cached);
    const layers = Array.from({ length: Math.max(...this.#kept) - top }, (_, i) => top + 1 + i);
    const file = new Safetensors(join(this.#folder, "model.safetensors"));
    const { outputs, shapes } = await adaptedLayers(tape, layout, parts[parts.length - 1], { file, config, layers });
    file.close();

    const pooling = g.input("pieces.pooling");
    const exchanged = (x: string): string => g.op("Transpose", [x], { perm: [1, 0, 2] });
    const pooled = [...parts, ...outputs.filter((_, i) => this.#kept.includes(layers[i]))].map((x, i) => {
      const own = (values: Float32Array): string => g.constant(values.slice(i * width, (i + 1) * width));
      const gains = own(this.#standardizer.gains);
      const standard = g.op("Mul", [g.op("Sub", [x, own(this.#standardizer.means)]), gains]);
      const y = exchanged(g.op("MatMul", [pooling, layout.pad(standard)]));
      if (!tape.varies(x)) return y;
      tape.record([x], [y], ([dy]) => {
        const dStandard = g.op("FusedMatMul@com.microsoft", [pooling, exchanged(dy)], { transA: 1 });
        return [g.op("Mul", [layout.pack(dStandard), gains])];
      });
      return y;
    });
    const vectors = tape.flatten(pooled.reduce((a, b, i) => tape.join(a, b, [i * width, width])));
    return { tape, vectors, shapes };
  }

  /** Adds the sentences' pieces, and gives for each the function that pools a word's. A word that is not pooled is zero. */
  feed(batch: Batch, instances: readonly Instance[]): ((word: number) => void)[] {
    const sentences = instances.map(({ sentence }) => wordsOf(sentence));
    const cuts = sentences.map((words) => this.#frozen.cutter.cut(words));
    const lengths = cuts.map(({ ids }) => ids.length + 2);
    const [B, T, L] = [sentences.length, instances[0].length, Math.max(...lengths)];
    const count = lengths.reduce((sum, length) => sum + length);
    const pieces = batch.floats("pieces", count, this.#frozen.width);
    const [padded, packed] = [batch.integers("pieces.padded", B * L), batch.integers("pieces.packed", count)];
    const [filled, pooling] = [batch.floats("pieces.filled", B, L), batch.floats("pieces.pooling", B, T, L)];
    let row = 0;
    return cuts.map(({ starts }, b) => {
      pieces.set(this.#cache.get(sentences[b], true), row * this.#frozen.width);
      for (let place = b * L; place < b * L + lengths[b]; place++, row++) {
        [padded[place], packed[row], filled[place]] = [row, place, 1];
      }
      return (word) => {
        const first = (b * T + word) * L + 1;
        pooling.fill(1 / (starts[word + 1] - starts[word]), first + starts[word], first + starts[word + 1]);
      };
    });
  }

  close(): Promise<void> {
    this.#cache.close();
    return this.#frozen.close();
  }
}
