import { interned } from "../base/interned.ts";
import { mapPacked } from "../base/packed.ts";
import { bestColumn } from "../base/probability.ts";
import type { Offsets, Token, Word } from "../base/types.ts";
import type { Labels, Scores } from "../model/model.ts";
import type { Lemmatizer } from "./lemmatizer.ts";
import { bestTree } from "./spanning-tree.ts";

/** Words with whatever the caller gave of their tags and, if `parsed`, their tree. */
export interface GivenWords {
  tokens: readonly (Offsets & { text: string } & Partial<Word>)[];
  parsed: boolean;
}

/** Decodes a model's scores into tags, lemmas and a well-formed tree. */
export class Parser {
  readonly #lemmatizer: Lemmatizer;
  readonly #tags: string[][];
  readonly #relations: string[];
  readonly #root: number;

  constructor(lemmatizer: Lemmatizer, { tags, relations }: Labels) {
    this.#lemmatizer = lemmatizer;
    this.#tags = tags.map((tag) => tag.split(" ").map(interned));
    this.#relations = relations.map(interned);
    this.#root = relations.findIndex((relation) => relation.toLowerCase() === "root");
  }

  /** Fills in what the caller did not give. */
  parse(batch: readonly GivenWords[], scores: Scores): Token[][] {
    const trees = mapPacked(batch, ({ tokens, parsed }, s) =>
      parsed ? undefined : bestTree(scores.arcs(s), tokens.length),
    );
    const relations = scores.relations(trees);
    return mapPacked(batch, ({ tokens }, s) => {
      const heads = trees[s];
      return mapPacked(tokens, (given, i) => {
        const tag = this.#tags[bestColumn(scores.tags(s, i))];
        const { text, start, end, upos = tag[0], xpos = tag[1] } = given;
        const lemma = given.lemma ?? this.#lemmatizer.lemmaOf(text, upos, xpos, scores.lemmaRules(s, i));
        const head = heads ? (heads[i] === i ? null : heads[i]) : (given.head as number | null);
        const deprel = heads ? this.#relationOf(relations(s, i), head === null) : (given.deprel as string);
        return { text, start, end, lemma, upos, xpos, head, deprel };
      });
    });
  }

  #relationOf(scores: Float32Array, isRoot: boolean): string {
    if (this.#root >= 0) scores[this.#root] = isRoot ? Infinity : -Infinity;
    return this.#relations[bestColumn(scores)];
  }
}
