import { UMAP } from "umap-js";
import { seededRandom } from "../../base/random.ts";

export const MIN_POINTS = 8;
const MIN_DISTANCE = 0.7;

/** The parts of umap-js that its types keep private. */
interface Internals {
  embedding: number[][];
  optimizationState: { a: number; b: number };
  initializeOptimization(): void;
}

let curve: Internals["optimizationState"] | undefined;

/** umap-js fits its curve anew for every layout, which is half of its work. The curve depends on `MIN_DISTANCE` alone. */
function reuseCurve(umap: Internals, nEpochs: number): void {
  const initialize = umap.initializeOptimization.bind(umap);
  umap.initializeOptimization = () => {
    const { embedding, optimizationState: state } = umap;
    if (!curve) initialize();
    curve ??= { a: state.a, b: state.b };
    Object.assign(state, curve, {
      headEmbedding: embedding,
      tailEmbedding: embedding,
      nEpochs,
      nVertices: embedding.length,
    });
  };
}

function unit(vector: Float32Array): number[] {
  const length = Math.hypot(...vector) || 1;
  return Array.from(vector, (value) => value / length);
}

/** Lays vectors out on a square of side 1,000 by UMAP, by their directions. It needs `MIN_POINTS` of them. */
export function project(vectors: Float32Array[], epochs: number): [x: number, y: number][] {
  const nNeighbors = Math.min(12, vectors.length - 2);
  const umap = new UMAP({ nNeighbors, nEpochs: epochs, minDist: MIN_DISTANCE, random: seededRandom(1) });
  reuseCurve(umap as unknown as Internals, epochs);
  const points = umap.fit(vectors.map(unit));
  const [xs, ys] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => Math.round((1000 * (value - low)) / (high - low)) || 0);
  });
  return xs.map((x, index) => [x, ys[index]]);
}
