import { SrlError } from "../../base/errors.ts";
import type { Architecture } from "../architectures.ts";
import { Runner } from "../network/runner.ts";

/** The pack's entry "encoder": the hub's model that it was trained on. */
export interface EncoderSpec {
  name: string;
  /** The SHA-256 of each file that decides the vectors. */
  checksums: Record<string, string>;
  layers: number[];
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
  const standardizer = { means: pack.array("encoder.means", "f32"), gains: pack.array("encoder.gains", "f32") };
  const runner = await Runner.open(pack, host, lexicon, ["vectors"]);
  const encoder = await host.encoder(pack.value<EncoderSpec>("encoder"));
  return {
    labels: runner.shape,
    async read(sentences, use) {
      const vectors = await encoder.encode(sentences);
      return use(
        runner.score(sentences, (_, sentence, word, floats, at) =>
          writeStandardized(standardizer, vectors[sentence], word, floats, at),
        ),
      );
    },
    memoryBytes: () => runner.memoryBytes(),
    dispose: () => void encoder.close(),
  };
};
