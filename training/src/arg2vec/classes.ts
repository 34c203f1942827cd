import { seededRandom } from "../../../src/base/random.ts";

const RESTARTS = 8;
const ROUNDS = 25;

export interface Point {
  /** Of unit length. */
  vector: Float32Array;
  weight: number;
}

export function unit(vector: Float32Array): Float32Array {
  const length = Math.hypot(...vector) || 1;
  return vector.map((value) => value / length);
}

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

export function nearest(centres: Float32Array[], vector: Float32Array): number {
  const similarities = centres.map((centre) => dot(centre, vector));
  return similarities.indexOf(Math.max(...similarities));
}

/** Weighted spherical k-means: the centres of the best of several runs. */
export function findCentres(points: Point[], count: number, seed: number): Float32Array[] {
  if (points.length <= count) return points.map(({ vector }) => vector);
  const random = seededRandom(seed);
  let best = { centres: [] as Float32Array[], fit: -Infinity };
  for (let restart = 0; restart < RESTARTS; restart++) {
    let centres = Array.from({ length: count }, () => points[Math.floor(random() * points.length)].vector);
    let fit = 0;
    for (let round = 0; round < ROUNDS; round++) {
      const sums = centres.map((centre) => new Float32Array(centre.length));
      for (const { vector, weight } of points) {
        const sum = sums[nearest(centres, vector)];
        for (let i = 0; i < sum.length; i++) sum[i] += weight * vector[i];
      }
      fit = sums.reduce((total, sum) => total + Math.hypot(...sum), 0);
      centres = sums.map(unit);
    }
    if (fit > best.fit) best = { centres, fit };
  }
  return best.centres;
}
