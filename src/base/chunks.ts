/** Cuts a list into runs whose sizes add up to at most `limit`. An item past the limit is a run by itself. */
export function chunksOf<T>(items: Iterable<T>, sizeOf: (item: T) => number, limit: number): T[][] {
  const chunks: T[][] = [];
  let total = Infinity;
  for (const item of items) {
    const size = sizeOf(item);
    if (total + size > limit) {
      chunks.push([]);
      total = 0;
    }
    chunks[chunks.length - 1].push(item);
    total += size;
  }
  return chunks;
}
