import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import { Graph } from "../../src/onnx/graph.ts";
import { Session, type Values } from "../../src/pretrained/session.ts";

/** A symmetric matrix's eigenvalues, largest first, each with its axis. */
export function principalAxes(symmetric: ArrayLike<number>, size: number): { value: number; axis: number[] }[] {
  const matrix = Matrix.from1DArray(size, size, Array.from(symmetric));
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(matrix, { assumeSymmetric: true });
  return realEigenvalues.map((value, i) => ({ value, axis: eigenvectorMatrix.getColumn(i) })).reverse();
}

async function gemm(a: Values, b: Values, transposed: Partial<Record<"transA" | "transB", 1>>): Promise<Values> {
  const g = new Graph();
  g.output(g.op("Gemm", [g.input("a"), g.input("b")], transposed), "product");
  const session = await Session.open(g.toModel());
  const { product } = await session.run({ a, b });
  await session.close();
  return product;
}

export const product = (a: Values, b: Values): Promise<Values> => gemm(a, b, {});

/** For each of `rows`, its dot product with each of `axes`. */
export const project = (rows: Values, axes: Values): Promise<Values> => gemm(rows, axes, { transB: 1 });

/** The sum of each row's outer product with itself. */
export const scatter = async (rows: Values): Promise<Float32Array> => (await gemm(rows, rows, { transA: 1 })).data;

export const matrixOf = (rows: readonly (readonly number[])[]): Values => ({
  data: Float32Array.from(rows.flat()),
  dims: [rows.length, rows[0].length],
});
