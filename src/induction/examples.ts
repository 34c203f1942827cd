import type { Offsets, Span, Word } from "../base/types.ts";
import type { Tree } from "../syntax/tree.ts";

/** A sentence, or the part of it that matters, with the offsets of the verb and of one argument. */
export interface Example {
  text: string;
  predicate: Span;
  argument: Span;
}

/** How many words are shown on each side of the verb and of the argument's head. */
const CONTEXT = 7;
const MAX_NAME_LENGTH = 32;

/** Shortens what is too long to be a word, so that summaries stay small whatever the corpus holds. */
export const clip = (text: string): string =>
  text.length > MAX_NAME_LENGTH
    ? `${[...text.slice(0, 2 * MAX_NAME_LENGTH)].slice(0, MAX_NAME_LENGTH).join("")}…`
    : text;

function isSpaced(previous: Word & Partial<Offsets>, word: Word & Partial<Offsets>): boolean {
  if (word.start !== undefined) return word.start !== previous.end;
  return !/^([.,;:!?)%]+|n['’]t|['’](s|m|d|re|ve|ll))$/i.test(word.text) && !/^[($]$/.test(previous.text);
}

/** Brackets and quotation marks come in pairs, so they stay with their phrase. */
const isEdge = (tree: Tree, word: number): boolean =>
  tree.deprels[word] === "punct" && !/^[\p{Ps}\p{Pe}\p{Pi}\p{Pf}"]$/u.test(tree.words[word].text);

/** The unbroken run of words around `head` that hang under it, short of the verb's clause and of outer punctuation. */
export function phraseOf(tree: Tree, verb: number, head: number): Span {
  const verbBranch = new Set(tree.ancestors(verb));
  const under = new Set([head]);
  for (const word of under) for (const child of tree.children[word]) if (!verbBranch.has(child)) under.add(child);
  let [start, end] = [head, head + 1];
  while (under.has(start - 1)) start--;
  while (under.has(end)) end++;
  while (start < head && (isEdge(tree, start) || tree.deprels[start] === "cc")) start++;
  while (end > head + 1 && isEdge(tree, end - 1)) end--;
  return [start, end];
}

export function exampleOf({ words }: Tree, verb: number, head: number, phrase: Span): Example {
  const [first, end] = [Math.max(phrase[0], head - CONTEXT), Math.min(phrase[1], head + CONTEXT + 1)];
  const example: Example = { text: "", predicate: [0, 0], argument: [0, 0] };
  const isShown = (word: number): boolean => Math.min(Math.abs(word - verb), Math.abs(word - head)) <= CONTEXT;
  for (const [index, word] of words.entries()) {
    if (!isShown(index)) {
      if (index === 0 || isShown(index - 1)) example.text += index === 0 ? "…" : " …";
      continue;
    }
    if (index > 0 && isSpaced(words[index - 1], word)) example.text += " ";
    const start = example.text.length;
    example.text += clip(word.text);
    if (index === verb) example.predicate = [start, example.text.length];
    if (index === first) example.argument[0] = start;
    if (index === end - 1) example.argument[1] = example.text.length;
  }
  return example;
}
