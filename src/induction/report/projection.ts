import { UMAP } from "umap-js";
import { seededRandom } from "../../base/random.ts";

export const MIN_POINTS = 8;

function unit(vector: Float32Array): number[] {
  const length = Math.hypot(...vector) || 1;
  return Array.from(vector, (value) => value / length);
}

/** Lays vectors out on a square of side 1,000 by UMAP, by their directions. It needs `MIN_POINTS` of them. */
export function project(vectors: Float32Array[], epochs: number): [x: number, y: number][] {
  const nNeighbors = Math.min(12, vectors.length - 2);
  const umap = new UMAP({ nNeighbors, nEpochs: epochs, minDist: 0.7, random: seededRandom(1) });
  const points = umap.fit(vectors.map(unit));
  const [xs, ys] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => Math.round((1000 * (value - low)) / (high - low)) || 0);
  });
  return xs.map((x, index) => [x, ys[index]]);
}
