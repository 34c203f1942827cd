import type { WordVectors } from "../../../src/model/word-vectors.ts";
import { paddedWidth } from "../../../src/roles/classifiers/kernel.ts";
import type { UnitVectors } from "./logistic.ts";

const CLUSTERS = 200;
const ITERATIONS = 6;
/** The centroids are fitted to the most frequent words, whose vectors are the best. */
const FITTED_WORDS = 8000;

function normalise(vector: Float32Array): void {
  const length = Math.sqrt(vector.reduce((sum, value) => sum + value * value, 0));
  if (length > 0) for (let i = 0; i < vector.length; i++) vector[i] /= length;
}

/** The vectors as the kernel sees them. */
export function unitVectors(vectors: WordVectors): UnitVectors {
  const { dimension } = vectors;
  const width = paddedWidth(vectors);
  const values = new Float32Array(vectors.scales.length * width);
  for (let row = 0; row < vectors.scales.length; row++) {
    values.set(vectors.values.subarray(row * dimension, (row + 1) * dimension), row * width);
    normalise(values.subarray(row * width, (row + 1) * width));
  }
  return { values, width };
}

function nearest({ values, width }: UnitVectors, row: number, centroids: Float32Array): number {
  let best = 0;
  let bestCosine = -Infinity;
  for (let start = 0; start < centroids.length; start += width) {
    let even = 0;
    let odd = 0;
    for (let i = row * width, j = start; j < start + width; i += 2, j += 2) {
      even += values[i] * centroids[j];
      odd += values[i + 1] * centroids[j + 1];
    }
    if (even + odd <= bestCosine) continue;
    bestCosine = even + odd;
    best = start / width;
  }
  return best;
}

/**
 * Groups the words by spherical k-means. A linear model cannot join a vector to another feature, but it can join a
 * cluster. Row 0, the unknown word, has cluster 0 to itself.
 */
export function clusterWords(vectors: UnitVectors): Uint8Array {
  const { values, width } = vectors;
  const clusters = new Uint8Array(values.length / width);
  const fitted = Math.min(FITTED_WORDS, clusters.length - 1);
  const count = Math.min(CLUSTERS, fitted);
  let centroids = new Float32Array(count * width);
  for (let cluster = 0; cluster < count; cluster++) {
    const row = 1 + Math.floor((cluster * fitted) / count);
    centroids.set(values.subarray(row * width, (row + 1) * width), cluster * width);
  }
  for (let iteration = 0; iteration < ITERATIONS; iteration++) {
    const sums = new Float32Array(centroids.length);
    for (let row = 1; row <= fitted; row++) {
      const start = nearest(vectors, row, centroids) * width;
      for (let i = 0; i < width; i++) sums[start + i] += values[row * width + i];
    }
    for (let start = 0; start < sums.length; start += width) normalise(sums.subarray(start, start + width));
    centroids = sums;
  }
  for (let row = 1; row < clusters.length; row++) clusters[row] = 1 + nearest(vectors, row, centroids);
  return clusters;
}
