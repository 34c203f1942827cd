import { SrlError } from "../base/errors.ts";
import { Graph } from "../onnx/graph.ts";
import { BLOCK, type IntegerWeights, integerProducts, openWeightRounder } from "./integer-product.ts";
import type { Safetensors } from "./safetensors.ts";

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

/**
 * A BERT encoder up to the last of `kept`, its layers counted from 1. The input `embedded` is [sequences, pieces,
 * width], and the output `states` has the kept layers side by side. With `exact`, products are taken on floats.
 */
export async function transformerGraph(
  file: Safetensors,
  { width, heads, epsilon }: TransformerConfig,
  kept: readonly number[],
  exact = false,
): Promise<Uint8Array> {
  const g = new Graph();
  const rounder = await openWeightRounder();
  const vector = (name: string): string => g.constant(file.tensor(name).data);
  const dense = async (x: string, ...names: string[]): Promise<string[]> => {
    const times = exact ? undefined : integerProducts(g, x);
    const outputs: string[] = [];
    for (const name of names) {
      const matrix = file.tensor(`${name}.weight`);
      const product = times
        ? times(await rounder.run<IntegerWeights>({ matrix }))
        : g.op("MatMul", [x, g.op("Transpose", [g.constant(matrix.data, matrix.dims)])]);
      outputs.push(g.op("Add", [product, vector(`${name}.bias`)]));
    }
    return outputs;
  };
  const normalize = (x: string, name: string): string =>
    g.op("LayerNormalization", [x, vector(`${name}.LayerNorm.weight`), vector(`${name}.LayerNorm.bias`)], {
      epsilon: { float: epsilon },
    });
  const residual = async (x: string, inner: string, name: string): Promise<string> =>
    normalize(g.op("Add", [x, ...(await dense(inner, `${name}.dense`))]), name);
  const byHead = (x: string, perm: number[]): string =>
    g.op("Transpose", [g.op("Reshape", [x, g.integers([0, 0, heads, width / heads])])], { perm });

  let x = normalize(g.input("embedded", ["sequences", "pieces", width]), "embeddings");
  const states = [x];
  for (let layer = 0; layer < Math.max(...kept); layer++) {
    const name = `encoder.layer.${layer}`;
    const [query, key, value] = await dense(x, ...["query", "key", "value"].map((p) => `${name}.attention.self.${p}`));
    const scores = g.op("MatMul", [byHead(query, [0, 2, 1, 3]), byHead(key, [0, 2, 3, 1])]);
    const weights = g.op("Softmax", [g.op("Mul", [scores, g.scalar(Math.sqrt(heads / width))])], { axis: -1 });
    const mixed = g.op("Transpose", [g.op("MatMul", [weights, byHead(value, [0, 2, 1, 3])])], { perm: [0, 2, 1, 3] });
    x = await residual(x, g.op("Reshape", [mixed, g.integers([0, 0, width])]), `${name}.attention.output`);
    x = await residual(x, g.op("Gelu@com.microsoft", await dense(x, `${name}.intermediate.dense`)), `${name}.output`);
    states.push(x);
  }
  const outputs = kept.map((layer) => states[layer]);
  g.output(g.op("Concat", outputs, { axis: -1 }), "states");
  await rounder.close();
  return g.toModel();
}
