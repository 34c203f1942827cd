import { argmax } from "../base/probability.ts";
import type { Token } from "../base/types.ts";
import type { InputSentence } from "../labeling/request.ts";
import type { NetworkShape } from "../model/network/shape.ts";
import type { SyntaxLayers } from "../model/network/syntax-layers.ts";
import type { Lemmatizer } from "./lemmatizer.ts";
import { bestTree } from "./spanning-tree.ts";

/** Decodes the network's scores into tags, lemmas and a well-formed tree. */
export class Parser {
  readonly #layers: SyntaxLayers;
  readonly #lemmatizer: Lemmatizer;
  readonly #tags: string[][];
  readonly #relations: string[];
  readonly #root: number;

  constructor(layers: SyntaxLayers, lemmatizer: Lemmatizer, { tags, relations }: NetworkShape) {
    this.#layers = layers;
    this.#lemmatizer = lemmatizer;
    this.#tags = tags.map((tag) => tag.split(" "));
    this.#relations = relations;
    this.#root = relations.findIndex((relation) => relation.toLowerCase() === "root");
  }

  /** Fills in what the caller did not give, for the sentence that the encoder holds. */
  parse({ tokens, parsed }: InputSentence): Token[] {
    const heads = parsed ? undefined : bestTree(this.#layers.arcScores(tokens.length), tokens.length);
    const relations = heads && this.#layers.relationScores(heads);
    return tokens.map((given, i) => {
      const tag = this.#tags[argmax(this.#layers.tagScores(i))];
      const { text, start, end, upos = tag[0], xpos = tag[1] } = given;
      const lemma = given.lemma ?? this.#lemmatizer.lemmaOf(text, upos, xpos, this.#layers.lemmaScores(i));
      const head = heads ? (heads[i] === i ? null : heads[i]) : (given.head as number | null);
      const deprel = relations ? this.#relationOf(relations[i], head === null) : (given.deprel as string);
      return { text, start, end, lemma, upos, xpos, head, deprel };
    });
  }

  #relationOf(scores: Float32Array, isRoot: boolean): string {
    if (this.#root >= 0) scores[this.#root] = isRoot ? Infinity : -Infinity;
    return this.#relations[argmax(scores)];
  }
}
