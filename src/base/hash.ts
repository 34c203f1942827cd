// Trained tables are indexed by these hashes, so a change here needs a new pack version.

/** Folds one more integer into a hash. */
export function mix(hash: number, value: number): number {
  const bits = Math.imul(hash ^ value, 0x9e3779b1) + 0x7f4a7c15;
  return Math.imul(bits ^ (bits >>> 15), 0x85ebca6b) ^ (hash >>> 13);
}

/** FNV-1a over the code units from `start` to `end`. */
export function hashText(text: string, start = 0, end = text.length): number {
  let hash = 0x811c9dc5 | 0;
  for (let i = start; i < end; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash;
}

/** The row of a table that a feature's hash falls on. */
export const bucket = (hash: number, rows: number): number => (hash >>> 2) % rows;

/** Stands in a list of rows for a feature that is absent. */
export const NO_ROW = -1;
