// A pretrained encoder's top layers on a tape. Their own weights are frozen, and multiply on 8-bit integers in both
// directions. Beside each is a low-rank adapter (Hu and others, 2021), which is all that learns.
import { DataType } from "../../../src/onnx/graph.ts";
import { type IntegerWeights, integerProducts, openWeightRounder } from "../../../src/pretrained/integer-product.ts";
import type { Safetensors } from "../../../src/pretrained/safetensors.ts";
import { type LayerOperations, type TransformerConfig, transformerLayer } from "../../../src/pretrained/transformer.ts";
import type { Tape } from "../onnx/tape.ts";

const RANK = 16;
/** An adapter's share of its layer's output. With it, the rate that suits the network suits the adapters too. */
export const ADAPTER_SCALE = 1 / 8;

/**
 * A batch's pieces are rows end to end, so that no product is spent on padding. Only attention and pooling see them
 * as [sentences, places, width]: `padded` gives each place's row, `packed` each row's place, and `filled` is 1 at the
 * places that have a piece.
 */
export class PieceLayout {
  readonly #tape: Tape;
  readonly #width: number;
  readonly #padded: string;
  readonly #packed: string;
  readonly filled: string;

  constructor(tape: Tape, width: number) {
    this.#tape = tape;
    this.#width = width;
    this.filled = tape.graph.input("pieces.filled");
    this.#packed = tape.graph.input("pieces.packed", undefined, DataType.INT32);
    const rows = tape.graph.input("pieces.padded", undefined, DataType.INT32);
    this.#padded = tape.graph.op("Reshape", [rows, tape.graph.op("Shape", [this.filled])]);
  }

  pad(x: string): string {
    return this.#tape.graph.op("Gather", [x, this.#padded]);
  }

  pack(x: string): string {
    const g = this.#tape.graph;
    return g.op("Gather", [g.op("Reshape", [x, g.integers([-1, this.#width])]), this.#packed]);
  }
}

function attention(tape: Tape, layout: PieceLayout, { width, heads }: TransformerConfig): LayerOperations["attend"] {
  const g = tape.graph;
  const exchanged = (x: string): string => g.op("Transpose", [x], { perm: [0, 2, 1, 3] });
  const byHead = (x: string): string =>
    exchanged(g.op("Reshape", [layout.pad(x), g.integers([0, 0, heads, width / heads])]));
  const product = (a: string, b: string, options = {}): string => g.op("FusedMatMul@com.microsoft", [a, b], options);
  const alpha = { float: Math.sqrt(heads / width) };
  const filled = (axes: number[]): string => g.op("Unsqueeze", [layout.filled, g.integers(axes)]);
  const penalty = g.op("Mul", [g.op("Sub", [filled([1, 2]), g.scalar(1)]), g.scalar(1e4)]);
  return (...inputs) => {
    const [query, key, value] = inputs.map(byHead);
    const weights = g.op("Softmax", [g.op("Add", [product(query, key, { transB: 1, alpha }), penalty])], { axis: -1 });
    const y = layout.pack(exchanged(product(weights, value)));
    tape.record(inputs, [y], ([dy]) => {
      const dMixed = g.op("Mul", [byHead(dy), filled([1, 3])]);
      const terms = g.op("Mul", [product(dMixed, value, { transB: 1 }), weights]);
      const dScores = g.op("Sub", [terms, g.op("Mul", [weights, g.op("ReduceSum", [terms, g.integers([-1])])])]);
      const gradients = [
        product(dScores, key, { alpha }),
        product(dScores, query, { transA: 1, alpha }),
        product(weights, dMixed, { transA: 1 }),
      ];
      return gradients.map((gradient) => layout.pack(exchanged(gradient)));
    });
    return y;
  };
}

function gelu(tape: Tape, x: string): string {
  const g = tape.graph;
  const y = g.op("Gelu@com.microsoft", [x]);
  tape.record([x], [y], ([dy]) => {
    // The slope of x · sigmoid(1.702 x), which is within 0.03 of GELU's and takes half the passes over memory.
    const gate = g.op("Sigmoid", [g.op("Mul", [x, g.scalar(1.702)])]);
    const rest = g.op("Mul", [y, g.op("Sub", [g.scalar(1.702), g.op("Mul", [gate, g.scalar(1.702)])])]);
    return [g.op("Mul", [dy, g.op("Add", [gate, rest])])];
  });
  return y;
}

function normalize(tape: Tape, x: string, gains: string, bias: string, epsilon: number): string {
  const g = tape.graph;
  const [y, mean, inverse] = g.ops("LayerNormalization", [x, gains, bias], 3, { epsilon: { float: epsilon } });
  const average = (values: string): string => g.op("ReduceMean", [values], { axes: [-1] });
  tape.record([x], [y], ([dy]) => {
    const normal = g.op("Mul", [g.op("Sub", [x, mean]), inverse]);
    const dNormal = g.op("Mul", [dy, gains]);
    const along = g.op("Mul", [normal, average(g.op("Mul", [dNormal, normal]))]);
    return [g.op("Mul", [g.op("Sub", [g.op("Sub", [dNormal, average(dNormal)]), along]), inverse])];
  });
  return y;
}

/** Gives the output of each of `layers`, the first of which reads `x`, and the dimensions of their adapters. */
export async function adaptedLayers(
  tape: Tape,
  layout: PieceLayout,
  x: string,
  { file, config, layers }: { file: Safetensors; config: TransformerConfig; layers: readonly number[] },
): Promise<{ outputs: string[]; shapes: Map<string, number[]> }> {
  const g = tape.graph;
  const shapes = new Map<string, number[]>();
  const [rounder, backRounder] = [await openWeightRounder(), await openWeightRounder(true)];
  const vector = (name: string): string => g.constant(file.tensor(name).data);
  const lowRank = (input: string, name: string, dims: number[]): string => {
    shapes.set(`${name}.weights`, dims);
    return tape.linear(input, tape.variable(`${name}.weights`));
  };
  const ops: LayerOperations = {
    async dense(input, ...names) {
      const times = integerProducts(g, input);
      const outputs: string[] = [];
      for (const name of names) {
        const matrix = file.tensor(`${name}.weight`);
        const frozen = g.op("Add", [times(await rounder.run<IntegerWeights>({ matrix })), vector(`${name}.bias`)]);
        if (tape.varies(input)) {
          const back = await backRounder.run<IntegerWeights>({ matrix });
          tape.record([input], [frozen], ([dy]) => [integerProducts(g, dy)(back)]);
        }
        const narrow = tape.multiply(lowRank(input, `${name}.down`, [RANK, matrix.dims[1]]), g.scalar(ADAPTER_SCALE));
        outputs.push(tape.add(frozen, lowRank(narrow, `${name}.up`, [matrix.dims[0], RANK])));
      }
      return outputs;
    },
    attend: attention(tape, layout, config),
    gelu: (input) => gelu(tape, input),
    add: (a, b) => tape.add(a, b),
    normalize: (input, name) =>
      normalize(tape, input, vector(`${name}.LayerNorm.weight`), vector(`${name}.LayerNorm.bias`), config.epsilon),
  };
  const outputs: string[] = [];
  for (const layer of layers) outputs.push(await transformerLayer(ops, outputs.at(-1) ?? x, layer));
  await Promise.all([rounder.close(), backRounder.close()]);
  return { outputs, shapes };
}
