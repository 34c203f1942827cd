import { SrlError } from "../../base/errors.ts";
import type { Architecture } from "../architectures.ts";
import { Runner } from "../network/runner.ts";
import type { Pack } from "../pack.ts";
import { dequantizeRows } from "../quantize.ts";
import { Prototypes, type TopVectors } from "./prototypes.ts";

/** The hub's model that a pack was trained on. */
export interface EncoderSpec {
  name: string;
  /** The SHA-256 of each file that decides the vectors. */
  checksums: Record<string, string>;
  layers: number[];
  /** For some of its dense layers, the matrices `NAME.up` and `NAME.down`, whose product is added to their weights. */
  adapters?: Record<string, { data: Float32Array; dims: readonly number[] }>;
}

/** The pack's entry "encoder", with the adapters from its sections. */
export function encoderOf(pack: Pack): EncoderSpec {
  const names = Object.keys(pack.sections).flatMap((section) => /^adapters\.(.+)\.scales$/.exec(section)?.[1] ?? []);
  const adapters = names.map((name) => {
    const scales = pack.array(`adapters.${name}.scales`, "f32");
    const data = dequantizeRows({ values: pack.array(`adapters.${name}.weights`, "i8"), scales });
    return [name, { data, dims: [scales.length, data.length / scales.length] }];
  });
  return { ...pack.value<EncoderSpec>("encoder"), adapters: Object.fromEntries(adapters) };
}

/** Gives each word a vector in view of its sentence. */
export interface ContextualEncoder {
  encode(sentences: readonly (readonly string[])[]): Promise<Float32Array[]>;
  close(): Promise<void>;
}

/** Gives each of an encoder's columns a mean of 0 and a spread of 1: a few are far larger than the rest. */
export interface Standardizer {
  means: Float32Array;
  gains: Float32Array;
}

export const standardizerOf = (pack: Pack): Standardizer => ({
  means: pack.array("encoder.means", "f32"),
  gains: pack.array("encoder.gains", "f32"),
});

export function writeStandardized(
  { means, gains }: Standardizer,
  vectors: Float32Array,
  word: number,
  target: Float32Array,
  at: number,
): void {
  for (let i = 0, from = word * means.length; i < means.length; i++) {
    target[at + i] = (vectors[from + i] - means[i]) * gains[i];
  }
}

/** The network on a pretrained transformer's vectors. Only a host that can run the transformer opens it. */
export const openPretrained: Architecture = async (pack, { host, lexicon, backend }) => {
  if (!host.encoder) {
    throw new SrlError(
      "model_unsupported",
      `${pack.label} needs a pretrained encoder, which runs only in Node. Here, use the model "default" or "small", or call a server started with \`srl serve --model large\``,
    );
  }
  if (backend) throw new SrlError("invalid_option", `${pack.label} runs on ONNX Runtime by itself: give no backend`);
  const standardizer = standardizerOf(pack);
  const runner = await Runner.open(pack, host, lexicon, ["vectors"]);
  const prototypes = "prototypes" in pack.meta ? new Prototypes(pack, lexicon) : undefined;
  const spec = encoderOf(pack);
  const encoder = await host.encoder(spec);
  const topOf =
    (vectors: Float32Array): TopVectors =>
    (word) => {
      const layers = new Float32Array(standardizer.means.length);
      writeStandardized(standardizer, vectors, word, layers, 0);
      return layers.subarray(-layers.length / spec.layers.length);
    };
  return {
    labels: runner.shape,
    async read(sentences, use) {
      const vectors = await encoder.encode(sentences);
      const scores = runner.score(sentences, (_, sentence, word, floats, at) =>
        writeStandardized(standardizer, vectors[sentence], word, floats, at),
      );
      return use(prototypes?.beside(scores, vectors.map(topOf)) ?? scores);
    },
    memoryBytes: () => runner.memoryBytes(),
    dispose: () => void encoder.close(),
  };
};
