import { readAs } from "../../syntax/spelling.ts";
import type { Architecture } from "../architectures.ts";
import { Runner } from "../network/runner.ts";
import { WordVectors } from "../word-vectors.ts";
import { ENCODER_NODES, ENCODER_OUTPUTS, type EncoderNode, type EncoderOutput, encoderInput } from "./backend.ts";

/** The network on a table of word vectors, which the pack holds. It runs on every host. */
export const openBilstm: Architecture = async (pack, { host, lexicon, backend }) => {
  const vectors = WordVectors.fromPack(pack);
  const runner = await Runner.open(pack, host, lexicon, backend ? ENCODER_NODES : ["vectors"]);
  const external = await backend?.(pack);
  return {
    labels: runner.shape,
    vectors,
    async read(sentences, use) {
      if (!external) {
        return use(
          runner.score(sentences, (_, sentence, word, floats, at) =>
            vectors.write(vectors.rowOf(readAs(sentences[sentence][word])), floats, at),
          ),
        );
      }
      const outputs: EncoderOutput[] = [];
      for (const words of sentences) outputs.push(await external.encode(encoderInput(words, runner.shape, vectors)));
      return use(
        runner.score(sentences, (name, sentence, word, floats, at) => {
          const values = outputs[sentence][ENCODER_OUTPUTS[name as EncoderNode]];
          const width = values.length / sentences[sentence].length;
          floats.set(values.subarray(word * width, (word + 1) * width), at);
        }),
      );
    },
    memoryBytes: () => runner.memoryBytes(),
    dispose: () => external?.dispose(),
  };
};
