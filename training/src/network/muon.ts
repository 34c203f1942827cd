import { Graph } from "../../../src/onnx/graph.ts";

const MOMENTUM = 0.95;
/** The odd polynomial whose iteration drives singular values towards 1. */
const [LINEAR, CUBIC, QUINTIC] = [3.4445, -4.775, 2.0315];
const ITERATIONS = 4;
/** The size of an update's entries relative to the learning rate, near that of Adam's. */
const UPDATE_SPREAD = 0.35;

/** Newton-Schulz iteration on the side where the Gram matrix is the smaller. */
function orthogonalize(g: Graph, matrix: string, isTall: boolean): string {
  const gramOf = (x: string): string => g.op("Gemm", [x, x], isTall ? { transA: 1 } : { transB: 1 });
  let gram = gramOf(matrix);
  const bound = g.op("Add", [g.op("ReduceL2", [gram]), g.scalar(1e-20)]);
  let x = g.op("Div", [matrix, g.op("Sqrt", [bound])]);
  for (let i = 0; i < ITERATIONS; i++) {
    gram = i === 0 ? g.op("Div", [gram, bound]) : gramOf(x);
    const factor = g.op("Gemm", [gram, gram, gram], { alpha: { float: QUINTIC }, beta: { float: CUBIC } });
    x = g.op("Gemm", isTall ? [x, factor, x] : [factor, x, x], { beta: { float: LINEAR } });
  }
  return x;
}

/**
 * One step of Muon (Jordan and others, 2024) for each matrix: Nesterov momentum, made orthogonal.
 * Inputs are NAME, `mean.NAME`, `gradient.NAME`, `scale`, `rate` and `keep`; outputs `next.NAME` and `next.mean.NAME`.
 */
export function muonGraph(matrices: [name: string, dims: number[]][]): Uint8Array {
  const g = new Graph();
  const [scale, rate, keep] = ["scale", "rate", "keep"].map((name) => g.input(name));
  const momentum = g.scalar(MOMENTUM);
  for (const [name, [rows, columns]] of matrices) {
    const gradient = g.op("Mul", [g.input(`gradient.${name}`), scale]);
    const advance = (mean: string): string => g.op("Add", [g.op("Mul", [mean, momentum]), gradient]);
    const mean = advance(g.input(`mean.${name}`));
    const size = g.op("Mul", [rate, g.scalar(UPDATE_SPREAD * Math.sqrt(Math.max(rows, columns)))]);
    const step = g.op("Mul", [orthogonalize(g, advance(mean), rows >= columns), size]);
    g.output(mean, `next.mean.${name}`);
    g.output(g.op("Sub", [g.op("Mul", [g.input(name), keep]), step]), `next.${name}`);
  }
  return g.toModel();
}
