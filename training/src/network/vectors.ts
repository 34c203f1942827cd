import { vectorKey, WordVectors } from "../../../src/model/word-vectors.ts";
import { principalAxes } from "../linear-algebra.ts";

/** Vectors as a file has them, commonest word first. */
export interface VectorSet {
  words: string[];
  vectors: Float32Array;
  dimension: number;
}

/** Six bits a number lose nothing measurable, and compress well. */
const LEVELS = 31;
/** The root mean square of the numbers that the encoder reads. */
const SPREAD = 0.5;

function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** The rows for `words`, centred and of length 1. A word that the set lacks gets zeros. */
function unitRows(set: VectorSet, ranks: Map<string, number>, words: string[]): Float64Array[] {
  const rows = words.map((word) => {
    const rank = ranks.get(word);
    return rank === undefined
      ? undefined
      : Float64Array.from(set.vectors.subarray(rank * set.dimension, (rank + 1) * set.dimension));
  });
  const known = rows.filter((row) => row !== undefined);
  const mean = new Float64Array(set.dimension).map(
    (_, i) => known.reduce((sum, row) => sum + row[i], 0) / known.length,
  );
  return rows.map((row) => {
    const centred = mean.map((value, i) => (row ? row[i] - value : 0));
    const length = Math.sqrt(dot(centred, centred)) || 1;
    return centred.map((value) => value / length);
  });
}

/** The rows by their first principal components. */
function reduced(rows: Float64Array[], count: number): Float64Array[] {
  const columns = Array.from(rows[0], (_, i) => Float64Array.from(rows, (row) => row[i]));
  const covariance = columns.flatMap((a) => columns.map((b) => dot(a, b)));
  const axes = principalAxes(covariance, columns.length).slice(0, count);
  return rows.map((row) => Float64Array.from(axes, ({ axis }) => dot(row, axis)));
}

/**
 * Joins vector sets into one table of at most `size` words and `dimension` numbers. The words are those that rank
 * best in any set, with a start for the `favoured` ones. Wider vectors are reduced to their principal components.
 */
export function joinVectors(sets: VectorSet[], size: number, dimension: number, favoured: Set<string>): WordVectors {
  const ranks = sets.map(
    ({ words }) => new Map(words.map((word, rank): [string, number] => [vectorKey(word), rank]).reverse()),
  );
  const priorities = new Map<string, number>();
  for (const [word, rank] of ranks.flatMap((map) => [...map])) {
    if (/^\S+$/.test(word))
      priorities.set(word, (priorities.get(word) ?? 0) + (favoured.has(word) ? 4 : 1) / (rank + 1));
  }
  const words = [...priorities]
    .sort((a, b) => b[1] - a[1])
    .slice(0, size)
    .map(([word]) => word);
  const parts = sets.map((set, i) => unitRows(set, ranks[i], words));
  let rows: Float64Array[] = words.map((_, i) => Float64Array.from(parts.flatMap((part) => [...part[i]])));
  if (rows[0].length > dimension) rows = reduced(rows, dimension);
  // The kernels take inputs in fours.
  const width = Math.ceil(rows[0].length / 4) * 4;
  const gain = SPREAD * Math.sqrt(width / sets.length);
  const table = new Float32Array(words.length * width);
  for (const [i, row] of rows.entries())
    table.set(
      row.map((value) => value * gain),
      i * width,
    );
  return WordVectors.fromFloats(words, table, width, LEVELS);
}

/** The table's first words and first principal components. `offsets` has a row to add to each of the table's. */
export function cutVectors(table: WordVectors, size: number, dimension: number, offsets?: Float32Array): WordVectors {
  const words = Array.from({ length: Math.min(size, table.scales.length - 1) }, (_, i) => table.wordAt(i + 1));
  const width = Math.min(dimension, table.dimension);
  const [row, rows] = [new Float32Array(table.dimension), new Float32Array(words.length * width)];
  for (const i of words.keys()) {
    table.write(i + 1, row, 0);
    for (let k = 0; k < width; k++) rows[i * width + k] = row[k] + (offsets?.[(i + 1) * table.dimension + k] ?? 0);
  }
  return WordVectors.fromFloats(words, rows, width, LEVELS);
}
