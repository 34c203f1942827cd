/**
 * Frees the arrays' whole buffers now, where the host can: Node 20 cannot. Once a buffer has outlived a minor collection
 * or two, it would wait long for a full one.
 */
export function discard(arrays: readonly Uint8Array[]): void {
  for (const { buffer } of arrays) (buffer as Partial<ArrayBuffer>).transfer?.(0);
}
