import type { Span } from "../base/types.ts";
import type { Tree } from "./tree.ts";

/** The words of a span as a language's lists spell a phrase. */
export function phraseOf(tree: Tree, [start, end]: Span): string {
  let phrase = tree.form(start);
  for (let word = start + 1; word < end; word++) phrase += ` ${tree.form(word)}`;
  return phrase;
}

/** The prepositions or subordinators that stand before a word's phrase: "as if", "instead of". */
export function markerOf(tree: Tree, word: number): Span | undefined {
  const { deprels } = tree;
  let span: Span | undefined;
  for (const child of tree.children[word]) {
    if (child > word) break;
    if (deprels[child] !== "case" && deprels[child] !== "mark") continue;
    if (span && span[1] !== child) break;
    span = [span?.[0] ?? child, Math.min(tree.last[child] + 1, word)];
    while (span[1] - 1 > child && deprels[span[1] - 1] === "punct") span[1]--;
  }
  return span;
}

/** The conjunction that joins a conjunct to those before it. In a list it is the one before the last conjunct. */
export function conjunctionOf(tree: Tree, conjunct: number): Span | undefined {
  const { head } = tree.words[conjunct];
  if (head === null || tree.deprels[conjunct] !== "conj") return undefined;
  for (const other of tree.children[head]) {
    const word = other >= conjunct && tree.deprels[other] === "conj" ? tree.child(other, "cc") : undefined;
    if (word !== undefined) return [word, tree.last[word] + 1];
  }
  return undefined;
}

/** A word and the words that are coordinated with it, if it is the first of them. */
export const conjunctsOf = (tree: Tree, word: number): number[] => [
  word,
  ...tree.children[word].filter((child) => tree.deprels[child] === "conj"),
];

/** A word's lemma with its particle, if it has one: "give up". */
export function phrasalLemma(tree: Tree, word: number): string {
  const particle = tree.child(word, "compound:prt");
  return particle === undefined ? tree.lemma(word) : `${tree.lemma(word)} ${tree.form(particle)}`;
}
