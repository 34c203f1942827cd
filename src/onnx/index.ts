import { SrlError } from "../base/errors.ts";
import { ENCODER_NODES, ENCODER_OUTPUTS, type EncoderBackend, type EncoderOutput } from "../model/bilstm/backend.ts";
import { defineNetwork } from "../model/network/definition.ts";
import type { NetworkShape } from "../model/network/shape.ts";
import { SPELLING_FEATURES } from "../syntax/spelling.ts";

export type { EncoderBackend };

/** The part of onnxruntime-web that the backend uses. */
export interface OnnxRuntime {
  Tensor: new (type: "int32", data: Int32Array, dims: number[]) => unknown;
  InferenceSession: {
    create(
      model: Uint8Array,
      options: object,
    ): Promise<{ run(feeds: never): Promise<object>; release(): Promise<void> }>;
  };
}

export interface OnnxOptions {
  /** An ONNX encoder to run in place of the pack's own. It must have the same inputs and outputs. */
  encoder?: Uint8Array;
}

/**
 * Runs the encoder on onnxruntime-web, which the caller installs and imports.
 * @example
 * import * as ort from "onnxruntime-web";
 * const labeler = await createLabeler({ backend: onnxBackend(ort) });
 */
export function onnxBackend(ort: OnnxRuntime, { encoder }: OnnxOptions = {}): EncoderBackend {
  return async (pack) => {
    const network = defineNetwork(pack.value<NetworkShape>("network"));
    // The graph holds no weights: it names the sections that the kernels read too.
    const externalData = pack.value<string[]>("onnx").map((path) => {
      const { buffer, byteOffset, byteLength } = pack.sections[path];
      return { path, data: new Uint8Array(buffer, byteOffset, byteLength) };
    });
    const session = await ort.InferenceSession.create(encoder ?? pack.array("encoder.onnx", "u8"), {
      externalData,
      // Lets the weights be turned into floats once, at load, and not at every run.
      extra: { session: { disable_quant_qdq: "1" } },
    });
    // A session runs one sentence at a time.
    let queue: Promise<unknown> = Promise.resolve();
    return {
      async encode({ vectorRows, spellingRows }) {
        const count = vectorRows.length;
        const feeds = {
          vectorRows: new ort.Tensor("int32", vectorRows, [count]),
          spellingRows: new ort.Tensor("int32", spellingRows, [count, SPELLING_FEATURES]),
        };
        const running = queue.then(() => session.run(feeds as never));
        queue = running.catch(() => {});
        const results = (await running) as Record<string, { data: unknown } | undefined>;
        const outputs = ENCODER_NODES.map((node) => {
          const name = ENCODER_OUTPUTS[node];
          const { width } = network[node];
          const data = results[name]?.data;
          if (data instanceof Float32Array && data.length === count * width) return [name, data];
          throw new SrlError(
            "model_invalid",
            `the ONNX encoder must have a float output "${name}" of ${width} numbers a word`,
          );
        });
        return Object.fromEntries(outputs) as EncoderOutput;
      },
      dispose: () => void queue.then(() => session.release()),
    };
  };
}
