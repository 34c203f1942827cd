import type { Frame, Sentence, Span } from "../base/types.ts";
import type { Language } from "../language/index.ts";
import { Clauses } from "../syntax/clause.ts";
import { Tree } from "../syntax/tree.ts";

export const holds = ([start, end]: Span, word: number): boolean => start <= word && word < end;
export const overlap = (a: Span, b: Span): boolean => a[0] < b[1] && b[0] < a[1];

/** A labeled sentence with its tree and its clauses. */
export class Reading {
  readonly sentence: Sentence;
  readonly language: Language;
  readonly tree: Tree;
  readonly clauses: Clauses;
  /** Where each token stands in the sentence's own text, if the tokens' offsets do not tell. */
  readonly #places: number[] | undefined;

  constructor(sentence: Sentence, language: Language) {
    this.sentence = sentence;
    this.language = language;
    this.clauses = new Clauses(new Tree(sentence.tokens), language);
    this.tree = this.clauses.tree;
    // Offsets may point into markup, or count in another unit.
    if (sentence.end - sentence.start === sentence.text.length) return;
    let cursor = 0;
    this.#places = sentence.tokens.map(({ text }) => {
      const found = sentence.text.indexOf(text, cursor);
      if (found < 0) return cursor;
      cursor = found + text.length;
      return found;
    });
  }

  frameAt(word: number | undefined): Frame | undefined {
    return this.sentence.frames.find(({ predicate }) => predicate === word);
  }

  /** Whether the word is a hyphen that makes one word of its neighbours. */
  joins(word: number): boolean {
    const { tokens } = this.sentence;
    if (this.tree.form(word) !== "-" || word === 0 || word + 1 >= tokens.length) return false;
    const edges = tokens[word - 1].text.slice(-1) + tokens[word + 1].text[0];
    return /^[\p{L}\p{N}]{2}$/u.test(edges) && !/\s/.test(this.slice([word - 1, word + 2]));
  }

  /** The words as they are written, with the spaces between them. */
  slice([start, end]: Span): string {
    return this.sentence.text.slice(this.#startOf(start), this.#endOf(end - 1));
  }

  /** Words that need not be neighbours. Those that are keep their spacing, "didn't", but nothing unread between them. */
  join(words: readonly number[]): string {
    const runs: Span[] = [];
    for (const word of words) {
      const run = runs.at(-1);
      if (run?.[1] === word && this.#follows(word)) run[1]++;
      else runs.push([word, word + 1]);
    }
    return runs.map((run) => this.slice(run)).join(" ");
  }

  #follows(word: number): boolean {
    return !/\S/.test(this.sentence.text.slice(this.#endOf(word - 1), this.#startOf(word)));
  }

  #startOf(word: number): number {
    const { tokens, start } = this.sentence;
    return this.#places ? this.#places[word] : tokens[word].start - start;
  }

  #endOf(word: number): number {
    const { tokens, start } = this.sentence;
    return this.#places ? this.#places[word] + tokens[word].text.length : tokens[word].end - start;
  }
}
