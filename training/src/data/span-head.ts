import type { CorpusToken, Span } from "../../../src/base/types.ts";

const FUNCTION_WORD = /^(punct|case|mark|cc|det|aux|cop)(:|$)/;

/**
 * The word that stands for a span in a Universal Dependencies tree. Of the words whose parent is outside the span,
 * it is the content word that governs most of it, and the earliest on a tie.
 */
export function spanHead(tokens: readonly CorpusToken[], [start, end]: Span): number {
  const governed = new Map<number, number>();
  for (let word = start; word < end; word++) {
    let top = word;
    for (let head = tokens[top].head; head != null && head >= start && head < end; head = tokens[top].head) top = head;
    governed.set(top, (governed.get(top) ?? 0) + 1);
  }
  const isFunctionWord = (word: number): number => Number(FUNCTION_WORD.test(tokens[word].deprel ?? ""));
  return [...governed].sort(([a, m], [b, n]) => isFunctionWord(a) - isFunctionWord(b) || n - m || a - b)[0][0];
}
