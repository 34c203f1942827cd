// UMAP (McInnes, Healy and Melville, 2018) for the hundred or so points of a map, whose distances all fit in one table.
// A job draws thousands of maps. umap-js, which is made for large sets, would be most of its clustering time and garbage.
import { seededRandom } from "../../base/random.ts";
import { dot, unit } from "../vectors.ts";

export const MIN_POINTS = 8;
const NEIGHBOURS = 11;
/** Two places at distance d are as alike as 1 / (1 + A d³), which is UMAP's curve for a least distance of 0.7. */
const A = 0.345;
/** Each pull along an edge comes with pushes away from this many random points. */
const PUSHES = 5;
/** Those are read from a list that is drawn once. Its length is prime, so an edge meets others in each epoch. */
const STRANGERS = 1021;
const MAX_STEP = 4;
/** The points start anywhere in a square of this side. */
const START_SIDE = 20;

/** A neighbour's weight is 1 at the least distance, and falls by e over this width, at which the weights sum to log₂ of their count. */
function widthOf(distances: Float64Array): number {
  let [narrow, wide] = [1e-3, 10];
  while (wide > 1.01 * narrow) {
    const width = Math.sqrt(narrow * wide);
    let sum = 0;
    for (let i = 0; i < distances.length; i++) sum += Math.exp((distances[0] - distances[i]) / width);
    if (sum > Math.log2(distances.length + 1)) wide = width;
    else narrow = width;
  }
  return wide;
}

/** For each two points, the chance that either counts the other as a neighbour. */
function graphOf(vectors: readonly Float32Array[]): Float32Array {
  const points = vectors.map(unit);
  const count = points.length;
  const graph = new Float32Array(count * count);
  const distances = new Float64Array(count);
  for (const [point, vector] of points.entries()) {
    for (let other = 0; other < count; other++) {
      distances[other] = other === point ? Infinity : Math.sqrt(Math.max(0, 2 - 2 * dot(vector, points[other])));
    }
    const nearest = distances.toSorted().subarray(0, Math.min(NEIGHBOURS, count - 3));
    const width = widthOf(nearest);
    for (let other = 0; other < count; other++) {
      if (distances[other] > nearest[nearest.length - 1]) continue;
      const edge = point * count + other;
      graph[edge] += Math.exp((nearest[0] - distances[other]) / width) * (1 - graph[edge]);
      graph[other * count + point] = graph[edge];
    }
  }
  return graph;
}

/** One epoch down the cross-entropy. An edge acts in as large a share of the epochs as its weight. */
function advance(
  places: Float64Array,
  graph: Float32Array,
  strangers: Uint16Array,
  epoch: number,
  epochs: number,
): void {
  const count = places.length / 2;
  const rate = 1 - epoch / epochs;
  for (let edge = 0; edge < graph.length; edge++) {
    if (Math.floor((epoch + 1) * graph[edge]) === Math.floor(epoch * graph[edge])) continue;
    const point = Math.floor(edge / count);
    // In turn 0 the edge's ends draw together. In the others its first end moves away from a stranger.
    for (let turn = 0; turn <= PUSHES; turn++) {
      const other = turn === 0 ? edge % count : strangers[((edge + epoch * count) * PUSHES + turn) % STRANGERS];
      const dx = places[2 * point] - places[2 * other];
      const dy = places[2 * point + 1] - places[2 * other + 1];
      const square = dx * dx + dy * dy;
      const slope = A * Math.sqrt(square);
      const force = (3 * (turn === 0 ? -slope : 1 / (square + 1e-3))) / (1 + slope * square);
      for (let axis = 0; axis < 2; axis++) {
        const step = rate * Math.max(-MAX_STEP, Math.min(MAX_STEP, force * (axis === 0 ? dx : dy)));
        places[2 * point + axis] += step;
        if (turn === 0) places[2 * other + axis] -= step;
      }
    }
  }
}

/** Lays vectors out on a square of side 1,000, by their directions. It needs `MIN_POINTS` of them. */
export function project(vectors: Float32Array[], epochs: number): [x: number, y: number][] {
  const random = seededRandom(1);
  const places = new Float64Array(2 * vectors.length).map(() => START_SIDE * random());
  const strangers = new Uint16Array(STRANGERS).map(() => vectors.length * random());
  const graph = graphOf(vectors);
  for (let epoch = 0; epoch < epochs; epoch++) advance(places, graph, strangers, epoch, epochs);
  const [xs, ys] = [0, 1].map((axis) => {
    const values = vectors.map((_, point) => places[2 * point + axis]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return values.map((value) => Math.round((1000 * (value - low)) / (high - low)) || 0);
  });
  return xs.map((x, index) => [x, ys[index]]);
}
