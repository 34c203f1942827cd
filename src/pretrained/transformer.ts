import { SrlError } from "../base/errors.ts";
import type { EncoderSpec } from "../model/pretrained/model.ts";
import { DataType, Graph } from "../onnx/graph.ts";
import { BLOCK, type IntegerWeights, integerProducts, openWeightRounder } from "./integer-product.ts";
import type { Safetensors } from "./safetensors.ts";
import { Session, type Values } from "./session.ts";

/** What is needed of a hub model's config.json. */
export interface TransformerConfig {
  width: number;
  heads: number;
  layers: number;
  epsilon: number;
  /** RoBERTa counts positions from after its padding token. */
  firstPosition: number;
  /** The most pieces that it reads at once, its two marks included. */
  window: number;
}

const MODEL_TYPES = ["bert", "roberta", "xlm-roberta"];

export function readConfig(json: Record<string, unknown>, name: string): TransformerConfig {
  const type = String(json.model_type);
  const width = Number(json.hidden_size);
  const isPlain = json.hidden_act === "gelu" && (json.position_embedding_type ?? "absolute") === "absolute";
  if (!MODEL_TYPES.includes(type) || !isPlain || width % BLOCK !== 0) {
    throw new SrlError(
      "encoder_invalid",
      `${name} is a "${type}" model. An encoder must be one of ${MODEL_TYPES.join(", ")}, with GELU, absolute positions and a width that is a multiple of ${BLOCK}`,
    );
  }
  const firstPosition = type === "bert" ? 0 : Number(json.pad_token_id) + 1;
  return {
    width,
    heads: Number(json.num_attention_heads),
    layers: Number(json.num_hidden_layers),
    epsilon: Number(json.layer_norm_eps),
    firstPosition,
    window: Number(json.max_position_embeddings) - firstPosition,
  };
}

/** What a layer is made of. Labeling and training each have their own way of computing these. */
export interface LayerOperations {
  /** The outputs of the dense layers of these names, which all read `x`. */
  dense(x: string, ...names: string[]): Promise<string[]>;
  attend(query: string, key: string, value: string): string;
  gelu(x: string): string;
  add(a: string, b: string): string;
  normalize(x: string, name: string): string;
}

/** One layer of a BERT encoder, counted from 1. */
export async function transformerLayer(ops: LayerOperations, x: string, layer: number): Promise<string> {
  const name = `encoder.layer.${layer - 1}`;
  const residual = async (outer: string, inner: string, part: string): Promise<string> =>
    ops.normalize(ops.add(outer, (await ops.dense(inner, `${part}.dense`))[0]), part);
  const [query, key, value] = await ops.dense(
    x,
    ...["query", "key", "value"].map((p) => `${name}.attention.self.${p}`),
  );
  const attended = await residual(x, ops.attend(query, key, value), `${name}.attention.output`);
  const [inner] = await ops.dense(attended, `${name}.intermediate.dense`);
  return residual(attended, ops.gelu(inner), `${name}.output`);
}

/** A session that adds the product of its inputs `up` and `down` to `matrix`. */
function openMerger(): Promise<Session> {
  const g = new Graph();
  g.output(
    g.op(
      "Gemm",
      ["up", "down", "matrix"].map((name) => g.input(name)),
    ),
    "matrix+",
  );
  return Session.open(g.toModel());
}

/** Attention within each of the sequences whose rows follow one another, and whose lengths are `lengths`. */
function attendApart(g: Graph, inputs: string[], lengths: string, { width, heads }: TransformerConfig): string {
  const body = g.body();
  const [queries, keys, values] = [
    [1, 0, 2],
    [1, 2, 0],
    [1, 0, 2],
  ].map((perm) => {
    const rows = body.input(undefined, ["pieces", width]);
    return body.op("Transpose", [body.op("Reshape", [rows, body.integers([0, heads, width / heads])])], { perm });
  });
  const scores = body.op("Mul", [body.op("MatMul", [queries, keys]), body.scalar(Math.sqrt(heads / width))]);
  const mixed = body.op("MatMul", [body.op("Softmax", [scores], { axis: -1 }), values]);
  body.yield(body.op("Reshape", [body.op("Transpose", [mixed], { perm: [1, 0, 2] }), body.integers([0, width])]));
  const sequences = inputs.map((x) => g.op("SplitToSequence", [x, lengths]));
  return g.op("ConcatFromSequence", [g.op("SequenceMap", sequences, { body })], { axis: 0 });
}

/**
 * A BERT encoder up to the last of `kept`, its layers counted from 1. The input `embedded` has a row for each piece of
 * some sequences, `lengths` says where they part, and the output `states` has the kept layers side by side. With
 * `exact`, products are taken on floats.
 */
export async function transformerGraph(
  file: Safetensors,
  config: TransformerConfig,
  kept: readonly number[],
  { exact, adapters = {} }: { exact?: boolean; adapters?: EncoderSpec["adapters"] },
): Promise<Uint8Array> {
  const g = new Graph();
  const rounder = await openWeightRounder();
  const merger = Object.keys(adapters).length > 0 ? await openMerger() : undefined;
  const vector = (name: string): string => g.constant(file.tensor(name).data);
  const matrixOf = async (name: string): Promise<Values> => {
    const [matrix, up, down] = [file.tensor(`${name}.weight`), adapters[`${name}.up`], adapters[`${name}.down`]];
    return merger && up ? (await merger.run({ matrix, up, down }))["matrix+"] : matrix;
  };
  const lengths = g.input("lengths", ["sequences"], DataType.INT32);
  const ops: LayerOperations = {
    async dense(x, ...names) {
      const times = exact ? undefined : integerProducts(g, x);
      const outputs: string[] = [];
      for (const name of names) {
        const matrix = await matrixOf(name);
        const product = times
          ? times(await rounder.run<IntegerWeights>({ matrix }))
          : g.op("MatMul", [x, g.op("Transpose", [g.constant(matrix.data, matrix.dims)])]);
        outputs.push(g.op("Add", [product, vector(`${name}.bias`)]));
      }
      return outputs;
    },
    attend: (...inputs) => attendApart(g, inputs, lengths, config),
    gelu: (x) => g.op("Gelu@com.microsoft", [x]),
    add: (a, b) => g.op("Add", [a, b]),
    normalize: (x, name) =>
      g.op("LayerNormalization", [x, vector(`${name}.LayerNorm.weight`), vector(`${name}.LayerNorm.bias`)], {
        epsilon: { float: config.epsilon },
      }),
  };

  const states = [ops.normalize(g.input("embedded", ["rows", config.width]), "embeddings")];
  while (states.length <= Math.max(...kept)) {
    states.push(await transformerLayer(ops, states[states.length - 1], states.length));
  }
  const outputs = kept.map((layer) => states[layer]);
  g.output(g.op("Concat", outputs, { axis: -1 }), "states");
  await Promise.all([rounder.close(), merger?.close()]);
  return g.toModel();
}
