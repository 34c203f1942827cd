import type { CorpusFrame, Span } from "../base/types.ts";

/** A run of words under one role, or under none. */
export interface Segment {
  role?: string;
  span: Span;
}

/**
 * Lays a frame over a sentence of `length` words as runs that cover it without overlap, as BIO tags and brackets need.
 * The predicate is `V`. An argument that surrounds the predicate or an earlier argument goes on as `C-` after it.
 */
export function segmentsOf(frame: Pick<CorpusFrame, "predicate" | "arguments">, length: number): Segment[] {
  const owners: ({ role: string } | undefined)[] = new Array(length).fill(undefined);
  owners[frame.predicate] = { role: "V" };
  for (const argument of frame.arguments) {
    const [start, end] = argument.span ?? (argument.head === undefined ? [0, 0] : [argument.head, argument.head + 1]);
    for (let word = start; word < end; word++) owners[word] ??= argument;
  }
  const segments: Segment[] = [];
  const begun = new Set<object | undefined>();
  owners.forEach((owner, word) => {
    if (word > 0 && owner === owners[word - 1]) {
      segments[segments.length - 1].span[1]++;
      return;
    }
    const role = owner && begun.has(owner) ? owner.role.replace(/^(?:C-)?/, "C-") : owner?.role;
    segments.push({ role, span: [word, word + 1] });
    begun.add(owner);
  });
  return segments;
}
