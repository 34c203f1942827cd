// Matrix products on 8-bit integers, which are about twice as fast as on floats. A few of a transformer's dimensions
// are tens of times larger than the rest, and would leave those a handful of levels. So both sides are first turned
// by a Hadamard matrix, which leaves the product as it is and spreads each large number over a block.
import { DataType, Graph } from "../onnx/graph.ts";
import { Session, type Values } from "./session.ts";

export const BLOCK = 64;
const INPUT_LEVELS = 127;
/** Without VNNI, x86 adds two products in 16 bits. With seven-bit weights that cannot overflow. */
const WEIGHT_LEVELS = 63;
const ZERO_POINT = Uint8Array.of(128);

const parity = (bits: number): number => (bits === 0 ? 0 : (bits & 1) ^ parity(bits >> 1));
const HADAMARD = Float32Array.from(
  { length: BLOCK * BLOCK },
  (_, i) => (1 - 2 * parity(Math.floor(i / BLOCK) & (i % BLOCK))) / Math.sqrt(BLOCK),
);

/** Turns the rows and scales each to `levels` by itself, so that no row depends on another. */
function scaledRows(g: Graph, x: string, levels: number): { rows: string; scales: string } {
  const blocks = g.op("Reshape", [x, g.integers([-1, BLOCK])]);
  const turned = g.op("Reshape", [g.op("MatMul", [blocks, g.constant(HADAMARD, [BLOCK, BLOCK])]), g.op("Shape", [x])]);
  const peaks = g.op("ReduceMax", [g.op("Abs", [turned])], { axes: [-1] });
  const scales = g.op("Div", [g.op("Add", [peaks, g.scalar(1e-12)]), g.scalar(levels)]);
  return { rows: g.op("Mul", [turned, g.op("Reciprocal", [scales])]), scales };
}

export interface IntegerWeights {
  /** A column for each output. */
  weights: Values<Int8Array>;
  scales: Values;
}

/** A session that makes `IntegerWeights` of its input `matrix`, which has a row for each output or, if `transposed`, a column. */
export function openWeightRounder(transposed = false): Promise<Session> {
  const g = new Graph();
  const matrix = g.input("matrix");
  const { rows, scales } = scaledRows(g, transposed ? g.op("Transpose", [matrix]) : matrix, WEIGHT_LEVELS);
  const integers = g.op("QuantizeLinear", [rows, g.scalar(1), g.constant(Int8Array.of(0), [])]);
  g.output(g.op("Transpose", [integers], { perm: [1, 0] }), "weights", DataType.INT8);
  g.output(scales, "scales");
  return Session.open(g.toModel());
}

/** Rounds `x` once, and returns the function that multiplies it by some weights. */
export function integerProducts(g: Graph, x: string): (weights: IntegerWeights) => string {
  const { rows, scales: rowScales } = scaledRows(g, x, INPUT_LEVELS);
  const zero = g.constant(ZERO_POINT, []);
  const integers = g.op("QuantizeLinear", [rows, g.scalar(1), zero]);
  return ({ weights, scales }) => {
    const inputs = [integers, g.constant(weights.data, weights.dims), g.scalar(1), g.constant(scales.data), zero];
    return g.op("Mul", [g.op("MatMulIntegerToFloat@com.microsoft", inputs), rowScales]);
  };
}
