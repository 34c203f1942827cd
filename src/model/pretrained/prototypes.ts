// A network learns little from the two or three sentences that most senses have. But the encoder already puts like
// uses of a word near each other, so the mean vector of those sentences, their prototype, says what the network cannot.
import type { Lexicon } from "../../lexicon/lexicon.ts";
import type { Tree } from "../../syntax/tree.ts";
import type { ArgumentScores, PredicateQuery, PredicateScores, Scores } from "../model.ts";
import type { Pack } from "../pack.ts";
import { dequantizeRows, type QuantizedRows } from "../quantize.ts";

/** The pack's entry "prototypes": what a cosine weighs against the network's scores. */
export interface PrototypeWeights {
  senseNetwork: number;
  sense: number;
  role: number;
  /** A role whose prototype is this near gains as much as one that has none: nothing. */
  usualRole: number;
}

export type PrototypeKind = "senses" | "roles";

/** The standardized vectors of a sentence's words in the encoder's highest layer. */
export type TopVectors = (word: number) => Float32Array;

/** An argument's vector is the sum of these two words': its head's, and its preposition's or else its head's again. */
export const argumentWords = (tree: Tree, head: number): number[] => [head, tree.child(head, "case", "mark") ?? head];

/** A role's prototype is filed under its sense's place in the lexicon and its own column. */
export const roleKey = (sense: number, column: number, roleCount: number): number => sense * roleCount + column;

/** Prototypes of one kind, in the few dimensions that best tell them apart. */
class Space {
  readonly #projection: Float32Array;
  readonly #centre: Float32Array;
  readonly #prototypes: QuantizedRows;
  readonly #rows: Map<number, number>;

  constructor(pack: Pack, kind: PrototypeKind) {
    const name = `prototypes.${kind}`;
    const rowsOf = (part: string): QuantizedRows => ({
      values: pack.array(`${name}.${part}.values`, "i8"),
      scales: pack.array(`${name}.${part}.scales`, "f32"),
    });
    this.#projection = dequantizeRows(rowsOf("projection"));
    this.#centre = pack.array(`${name}.centre`, "f32");
    this.#prototypes = rowsOf("means");
    this.#rows = new Map(Array.from(pack.array(`${name}.keys`, "u32"), (key, row) => [key, row]));
  }

  project(vector: Float32Array): Float32Array {
    const projection = this.#projection;
    return this.#centre.map((_, row) => {
      let sum = 0;
      for (let i = 0, at = row * vector.length; i < vector.length; i++) sum += projection[at + i] * vector[i];
      return sum;
    });
  }

  /** For the sum of some projected vectors, gives the cosine with the prototype of a key, if that has one. */
  near(projected: readonly Float32Array[]): (key: number) => number | undefined {
    const { values, scales } = this.#prototypes;
    const place = this.#centre.map((centre, i) => projected.reduce((sum, own) => sum + own[i], -centre));
    const length = Math.hypot(...place) || 1;
    return (key) => {
      const row = this.#rows.get(key);
      if (row === undefined) return undefined;
      let sum = 0;
      for (let i = 0, at = row * place.length; i < place.length; i++) sum += values[at + i] * place[i];
      return (sum * scales[row]) / length;
    };
  }
}

/** A pack's prototypes of senses, and of each sense's roles. */
export class Prototypes {
  readonly #weights: PrototypeWeights;
  readonly #senses: Space;
  readonly #roles: Space;
  readonly #lexicon: Lexicon;

  constructor(pack: Pack, lexicon: Lexicon) {
    this.#weights = pack.value("prototypes");
    this.#senses = new Space(pack, "senses");
    this.#roles = new Space(pack, "roles");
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
          const placesOf = (head: number) => argumentWords(tree, head).map((word) => asArgument(sentence, word));
          if (all[i]) this.#addToRoles(all[i], senses[i] as string, placesOf);
        }
        return all;
      },
    };
  }

  #addToSenses(scores: PredicateScores, { word, matches }: PredicateQuery, vectors: TopVectors): void {
    if (scores.senses.length === 0) return;
    const near = this.#senses.near([this.#senses.project(vectors(word))]);
    const cosines = matches.map(({ index }) => near(index));
    const known = cosines.filter((cosine) => cosine !== undefined);
    const usual = known.reduce((sum, cosine) => sum + cosine / known.length, 0);
    const { senseNetwork, sense } = this.#weights;
    scores.senses = scores.senses.map((score, i) => senseNetwork * score + sense * (cosines[i] ?? usual));
  }

  #addToRoles({ heads }: ArgumentScores, sense: string, placesOf: (head: number) => Float32Array[]): void {
    const index = this.#lexicon.indexOf(sense);
    const { role, usualRole } = this.#weights;
    for (const { word, roles } of index < 0 ? [] : heads) {
      const near = this.#roles.near(placesOf(word));
      for (let column = 0; column < roles.length; column++) {
        roles[column] += role * ((near(roleKey(index, column, roles.length)) ?? usualRole) - usualRole);
      }
    }
  }
}
