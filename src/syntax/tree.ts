import { hashText } from "../hash.ts";
import { vectorKey } from "../model/word-vectors.ts";
import type { Span, Word } from "../types.ts";

const FUNCTION_RELATIONS = /^(punct|case|mark|cc|det|aux|cop)(:|$)/;

/** A sentence's tree with what the role features ask of it worked out once. */
export class Tree {
  readonly words: readonly Word[];
  readonly children: number[][];
  /** Every word after its head. */
  readonly order: number[] = [];
  /** The first and last word under each word. */
  readonly first: number[];
  readonly last: number[];
  readonly relations: number[];
  /** The hash of each word's preposition or subordinator, or 0. */
  readonly markers: number[];

  constructor(words: readonly Word[]) {
    this.words = words;
    this.children = words.map(() => []);
    this.relations = words.map((word) => hashText(word.deprel));
    this.markers = words.map(() => 0);
    this.first = words.map((_, i) => i);
    this.last = this.first.slice();
    words.forEach(({ head, deprel, text }, i) => {
      (head === null ? this.order : this.children[head]).push(i);
      if (head !== null && (deprel === "case" || deprel === "mark")) this.markers[head] ||= hashText(vectorKey(text));
    });
    for (const word of this.order) for (const child of this.children[word]) this.order.push(child);
    for (let i = this.order.length - 1; i >= 0; i--) {
      const word = this.order[i];
      const { head } = words[word];
      if (head === null) continue;
      this.first[head] = Math.min(this.first[head], this.first[word]);
      this.last[head] = Math.max(this.last[head], this.last[word]);
    }
  }

  /** Of the span's words with a head outside it, the content word that governs most of it, the earliest on a tie. */
  headOf([start, end]: Span): number {
    const governed = new Map<number, number>();
    for (let word = start; word < end; word++) {
      let top = word;
      for (let head = this.words[top].head; head !== null && head >= start && head < end; head = this.words[top].head) {
        top = head;
      }
      governed.set(top, (governed.get(top) ?? 0) + 1);
    }
    const rank = ([word, count]: [number, number]): number =>
      count + (FUNCTION_RELATIONS.test(this.words[word].deprel) ? 0 : end);
    return [...governed].sort((a, b) => rank(b) - rank(a) || a[0] - b[0])[0][0];
  }

  /** The words under `head`, stopping short of the branch that holds the predicate. For corpora that mark heads alone. */
  spanOf(head: number, predicate: number): Span {
    const span: Span = [this.first[head], this.last[head] + 1];
    if (predicate < span[0] || predicate >= span[1] || predicate === head) return span;
    const branch = this.children[head].find((child) => this.first[child] <= predicate && predicate <= this.last[child]);
    return predicate < head
      ? [Math.min(head, this.last[branch ?? predicate] + 1), span[1]]
      : [span[0], Math.max(head + 1, this.first[branch ?? predicate])];
  }
}
