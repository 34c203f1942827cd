import type { CorpusFrame } from "../../../src/base/types.ts";
import type { Counts } from "../counts.ts";

/**
 * CoNLL-2009's measure: the sense is one item, and each argument another. Where the gold has a span and no head, a
 * head anywhere in the span matches it, once.
 */
export function countFrame(gold: CorpusFrame, sense: string, found: readonly { role: string; head: number }[]): Counts {
  const isScored = ({ role }: { role: string }): boolean => role !== "C-V";
  const expected = gold.arguments.filter(isScored);
  const matched = expected.filter(({ role, head, span = [0, 0] }) =>
    found.some(
      (x) => x.role === role && (head === undefined ? span[0] <= x.head && x.head < span[1] : x.head === head),
    ),
  );
  return {
    gold: 1 + expected.length,
    found: 1 + found.filter(isScored).length,
    right: Number(sense === gold.sense) + matched.length,
  };
}
