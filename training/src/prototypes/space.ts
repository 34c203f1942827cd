// Linear discriminant analysis, for classes of which most have one or two members.
import type { Values } from "../../../src/pretrained/session.ts";
import { matrixOf, principalAxes, product, project, scatter } from "../linear-algebra.ts";

/** The space in which prototypes are compared: a vector's place is its projection less the centre. */
export interface Space {
  projection: Values;
  centre: Float32Array;
  /** A row of length 1 for each class. */
  means: Float32Array;
}

/** In the spread within classes, none counts as more than this many members. */
const MAX_MEMBERS = 20;
const CHUNK_ROWS = 8192;

const rowOf = ({ data, dims }: Values, row: number): Float32Array => data.subarray(row * dims[1], (row + 1) * dims[1]);
const zeros = (rows: number, columns: number): Values => ({
  data: new Float32Array(rows * columns),
  dims: [rows, columns],
});

function addScaled(target: Float32Array, scale: number, values: Float32Array): void {
  for (let i = 0; i < target.length; i++) target[i] += scale * values[i];
}

function toUnitRows(matrix: Values): Values {
  for (let i = 0; i < matrix.dims[0]; i++) {
    const row = rowOf(matrix, i);
    addScaled(row, 1 / (Math.hypot(...row) || 1) - 1, row);
  }
  return matrix;
}

type Members = () => Iterable<[row: number, vector: Float32Array]>;

async function scatterWithin(members: Members, counts: readonly number[], means: Values): Promise<Float32Array> {
  const width = means.dims[1];
  const [total, chunk] = [new Float32Array(width * width), zeros(CHUNK_ROWS, width)];
  let filled = 0;
  for (const [row, vector] of members()) {
    if (counts[row] === 1) continue;
    const [weight, offset] = [Math.sqrt(Math.min(1, MAX_MEMBERS / counts[row])), rowOf(chunk, filled++)];
    addScaled(offset, weight, vector);
    addScaled(offset, -weight, rowOf(means, row));
    if (filled < CHUNK_ROWS) continue;
    addScaled(total, 1, await scatter(chunk));
    chunk.data.fill(0);
    filled = 0;
  }
  addScaled(total, 1, await scatter(chunk));
  return total;
}

/** Axes that shrink each direction by how much a class's members differ in it, plus the mean of that over all directions. */
function whitening(within: Float32Array, width: number): Values {
  const axes = principalAxes(within, width);
  const usual = axes.reduce((sum, { value }) => sum + value, 0) / width || 1;
  return matrixOf(axes.map(({ value, axis }) => axis.map((x) => x / Math.sqrt(1 + value / usual))));
}

/** `counts` says how many members each class has. They are read twice, and never held. */
export async function fitSpace(
  members: Members,
  counts: readonly number[],
  width: number,
  dimensions: number,
): Promise<Space> {
  const [means, middle] = [zeros(counts.length, width), zeros(1, width)];
  for (const [row, vector] of members()) addScaled(rowOf(means, row), 1 / counts[row], vector);
  const whiten = whitening(await scatterWithin(members, counts, means), width);
  for (const row of counts.keys()) addScaled(middle.data, 1 / counts.length, rowOf(means, row));
  for (const row of counts.keys()) addScaled(rowOf(means, row), -1, middle.data);
  const between = principalAxes(await scatter(toUnitRows(await project(means, whiten))), width);
  const projection = await product(matrixOf(between.slice(0, dimensions).map(({ axis }) => axis)), whiten);
  return {
    projection,
    centre: (await project(middle, projection)).data,
    means: toUnitRows(await project(means, projection)).data,
  };
}
