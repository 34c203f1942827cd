import { hashText } from "../base/hash.ts";
import type { Word } from "../base/types.ts";
import { vectorKey } from "../model/word-vectors.ts";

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
}
