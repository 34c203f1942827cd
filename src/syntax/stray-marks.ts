import type { Span } from "../base/types.ts";
import type { Tree } from "./tree.ts";

const isQuote = (tree: Tree, word: number): boolean => tree.form(word) === '"' || tree.form(word) === "''";

/** The bracket or quotation mark at either end of a span, if its partner is outside. */
function strayMark(tree: Tree, [start, end]: Span): number | undefined {
  const last = end - 1;
  let [depth, quotes] = [0, 0];
  for (let word = start; word < end; word++) {
    depth += Number(tree.form(word) === "(") - Number(tree.form(word) === ")");
    quotes += Number(isQuote(tree, word));
  }
  if (depth > 0 && tree.form(start) === "(") return start;
  if (depth < 0 && tree.form(last) === ")") return last;
  if (quotes !== 1) return undefined;
  return isQuote(tree, start) ? start : isQuote(tree, last) ? last : undefined;
}

/** The span without such marks, nor the comma before a closing one. It keeps its head. */
export function withoutStrayMarks(tree: Tree, head: number, span: Span): Span {
  if (tree.words[span[0]].upos !== "PUNCT" && tree.words[span[1] - 1].upos !== "PUNCT") return span;
  const mark = strayMark(tree, span);
  if (mark === undefined || mark === head) return span;
  const end = mark - Number(mark - 1 > head && tree.form(mark - 1) === ",");
  return withoutStrayMarks(tree, head, mark === span[0] ? [mark + 1, span[1]] : [span[0], end]);
}
