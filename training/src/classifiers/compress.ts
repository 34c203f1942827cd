import { quantizeRows } from "../../../src/model/quantize.ts";
import type { LinearModel } from "../../../src/roles/classifiers/linear-model.ts";
import type { Templates } from "../../../src/roles/classifiers/templates.ts";
import type { Weights } from "./logistic.ts";

/** Finer steps than this gain no accuracy and compress worse. */
const FINEST_STEP = 1 / 48;
const VECTOR_LEVELS = 31;
/** The kernel searches sixteen rows at once, and with this mean few buckets have more. */
const ROWS_PER_BUCKET = 6;

/** For each row, how many of its first weights it takes to hold all that matter by `threshold`. */
function rowSizesAt({ rows, stride, classes, counts }: Weights, step: number, threshold: number): Uint8Array {
  const sizes = new Uint8Array(counts.length);
  for (let row = 0; row < sizes.length; row++) {
    // Dropping a weight moves as many logits as its feature has occurrences.
    const least = Math.max(step / 2, threshold / Math.sqrt(counts[row]));
    let size = classes;
    while (size > 0 && Math.abs(rows[row * stride + size - 1]) <= least) size--;
    sizes[row] = size;
  }
  return sizes;
}

/** Quantises the weights, and drops those that matter least until the rows take at most `maxBytes`. */
export function compress(weights: Weights, templates: Templates, maxBytes: number): LinearModel {
  const { rows, stride, classes, hashes } = weights;
  let largest = 0;
  for (let at = 0; at < rows.length; at += stride) {
    for (let i = at; i < at + classes; i++) largest = Math.max(largest, Math.abs(rows[i]));
  }
  const step = Math.fround(Math.max(FINEST_STEP, largest / 127));
  const overhead = classes === 1 ? 2 : 3;
  let sizes = rowSizesAt(weights, step, 0);
  const bytes = (): number => sizes.reduce((sum, size) => sum + (size && size + overhead), 0);
  for (let threshold = step; bytes() > maxBytes; threshold *= 1.12) sizes = rowSizesAt(weights, step, threshold);

  const kept = [...sizes.keys()].filter((row) => sizes[row] > 0).sort((a, b) => (hashes[a] >>> 0) - (hashes[b] >>> 0));
  const bucketSizes = new Uint8Array(Math.min(2 ** 16, 1 + Math.floor(kept.length / ROWS_PER_BUCKET)));
  const values = new Int8Array(kept.reduce((sum, row) => sum + sizes[row], 0));
  let at = 0;
  for (const row of kept) {
    bucketSizes[((hashes[row] >>> 16) * bucketSizes.length) >>> 16]++;
    for (let label = 0; label < sizes[row]; label++) values[at++] = Math.round(rows[row * stride + label] / step);
  }
  return {
    templates,
    classes,
    step,
    bucketSizes,
    fingerprints: Uint16Array.from(kept, (row) => hashes[row]),
    rowSizes: Uint8Array.from(classes === 1 ? [] : kept, (row) => sizes[row]),
    weights: values,
    vectorWeights: quantizeRows(weights.vectorWeights, weights.width, VECTOR_LEVELS),
  };
}
