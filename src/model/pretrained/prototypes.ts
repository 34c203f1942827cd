// A network learns little from the two or three sentences that most senses have. But the encoder already puts like
// uses of a word near each other, so the mean vector of those sentences, their prototype, says what the network cannot.
import type { Lexicon } from "../../lexicon/lexicon.ts";
import type { Tree } from "../../syntax/tree.ts";
import type { ArgumentScores, PredicateQuery, PredicateScores, Scores } from "../model.ts";
import type { Pack } from "../pack.ts";
import { PrototypeSpace } from "./prototype-space.ts";

/** The pack's entry "prototypes": what a cosine weighs against the network's scores. */
export interface PrototypeWeights {
  senseNetwork: number;
  sense: number;
  role: number;
  /** A role whose prototype is this near gains as much as one that has none: nothing. */
  usualRole: number;
}

/** The standardized vectors of a sentence's words in the encoder's highest layer. */
export type TopVectors = (word: number) => Float32Array;

/** An argument's vector is the sum of these two words': its head's, and its preposition's or else its head's again. */
export const argumentWords = (tree: Tree, head: number): number[] => [head, tree.child(head, "case", "mark") ?? head];

/** A role's prototype is filed under its sense's place in the lexicon and its own column. */
export const roleKey = (sense: number, column: number, roleCount: number): number => sense * roleCount + column;

/** A pack's prototypes of senses, and of each sense's roles. */
export class Prototypes {
  readonly #weights: PrototypeWeights;
  readonly #senses: PrototypeSpace;
  readonly #roles: PrototypeSpace;
  readonly #lexicon: Lexicon;

  constructor(pack: Pack, lexicon: Lexicon) {
    this.#weights = pack.value("prototypes");
    this.#senses = new PrototypeSpace(pack, "senses");
    this.#roles = new PrototypeSpace(pack, "roles");
    this.#lexicon = lexicon;
  }

  /** The network's scores of a batch, with the prototypes' added to those of senses and roles. */
  beside(network: Scores, vectors: readonly TopVectors[]): Scores {
    let asked: readonly PredicateQuery[] = [];
    const projected = vectors.map((): Float32Array[] => []);
    const asArgument = (sentence: number, word: number): Float32Array =>
      (projected[sentence][word] ??= this.#roles.project(vectors[sentence](word)));
    return {
      tags: network.tags.bind(network),
      lemmaRules: network.lemmaRules.bind(network),
      isPredicate: network.isPredicate.bind(network),
      arcs: network.arcs.bind(network),
      relations: network.relations.bind(network),
      predicates: (queries) => {
        asked = queries;
        const all = network.predicates(queries);
        for (const [i, query] of queries.entries()) this.#addToSenses(all[i], query, vectors[query.sentence]);
        return all;
      },
      arguments: (senses, floors) => {
        const all = network.arguments(senses, floors);
        for (const [i, { sentence, tree }] of asked.entries()) {
          const projectedOf = (head: number) => argumentWords(tree, head).map((word) => asArgument(sentence, word));
          if (all[i]) this.#addToRoles(all[i], senses[i] as string, projectedOf);
        }
        return all;
      },
    };
  }

  #addToSenses(scores: PredicateScores, { word, matches }: PredicateQuery, vectors: TopVectors): void {
    if (scores.senses.length === 0) return;
    const place = this.#senses.placeOf([this.#senses.project(vectors(word))]);
    const cosines = matches.map(({ index }) => this.#senses.cosine(place, index));
    const known = cosines.filter((cosine) => cosine !== undefined);
    const usual = known.reduce((sum, cosine) => sum + cosine / known.length, 0);
    const { senseNetwork, sense } = this.#weights;
    scores.senses = scores.senses.map((score, i) => senseNetwork * score + sense * (cosines[i] ?? usual));
  }

  #addToRoles({ heads }: ArgumentScores, sense: string, projectedOf: (head: number) => Float32Array[]): void {
    const index = this.#lexicon.indexOf(sense);
    const { role, usualRole } = this.#weights;
    for (const { word, roles } of index < 0 ? [] : heads) {
      const place = this.#roles.placeOf(projectedOf(word));
      for (let column = 0; column < roles.length; column++) {
        const cosine = this.#roles.cosine(place, roleKey(index, column, roles.length));
        if (cosine !== undefined) roles[column] += role * (cosine - usualRole);
      }
    }
  }
}
