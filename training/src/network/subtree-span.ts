import type { Span } from "../../../src/base/types.ts";
import type { Tree } from "../../../src/syntax/tree.ts";

/** The words under `head`, stopping short of the branch that holds the predicate. For corpora that mark heads alone. */
export function subtreeSpan({ children, first, last }: Tree, head: number, predicate: number): Span {
  const holdsPredicate = (word: number): boolean => first[word] <= predicate && predicate <= last[word];
  if (head === predicate) return [head, head + 1];
  if (!holdsPredicate(head)) return [first[head], last[head] + 1];
  const branch = children[head].find(holdsPredicate) ?? predicate;
  return predicate < head
    ? [Math.min(head, last[branch] + 1), last[head] + 1]
    : [first[head], Math.max(head + 1, first[branch])];
}
