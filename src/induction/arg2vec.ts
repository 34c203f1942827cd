import CRC32 from "crc-32";
import { seededRandom } from "../base/random.ts";
import { Pack, stringSection, writePack } from "../model/pack.ts";
import { dequantizeRows, quantizeRows } from "../model/quantize.ts";
import { WordVectors } from "../model/word-vectors.ts";

export const PREDICATE_SIZE = 80;
export const ARGUMENT_SIZE = 50;
const KIND = "arg2vec";

/** What arg2vec sees of an argument. */
export interface ArgumentFeatures {
  relation: string;
  marker: string;
  tag: string;
  word: string;
}

export const featureNames = ({ relation, marker, tag }: ArgumentFeatures): string[] => [
  `relation ${relation}`,
  `marker ${marker}`,
  `tag ${tag}`,
];

export interface Arg2vecCard {
  name: string;
  license: string;
  /** How much text it was trained on. */
  words: number;
  arguments: number;
}

export interface Arg2vecParts {
  card: Arg2vecCard;
  words: WordVectors;
  /** The class of each row of `words`. */
  classes: Uint8Array;
  /** What each class is called: its most frequent heads. */
  classNames: string[];
  features: string[];
  /** W_argument: a row for each dimension of a word vector, then one for each of `features`. */
  matrix: Float32Array;
  predicates: string[];
  predicateVectors: Float32Array;
  /** The weights of the argument identifier. */
  identifier: Map<string, number>;
}

export function writeArg2vec(parts: Arg2vecParts): Uint8Array {
  const predicates = quantizeRows(parts.predicateVectors, PREDICATE_SIZE);
  return writePack(KIND, {
    meta: { card: parts.card },
    sections: {
      ...parts.words.toContents().sections,
      "classes.ofWords": parts.classes,
      "classes.names": stringSection(parts.classNames),
      "arguments.features": stringSection(parts.features),
      "arguments.matrix": parts.matrix,
      "predicates.lemmas": stringSection(parts.predicates),
      "predicates.values": predicates.values,
      "predicates.scales": predicates.scales,
      "identifier.features": stringSection([...parts.identifier.keys()]),
      "identifier.weights": Float32Array.from(parts.identifier.values()),
    },
  });
}

const indexOf = (names: string[]): Map<string, number> => new Map(names.map((name, index) => [name, index]));

/**
 * A vector of about unit length for what training never saw. With zeros, all unknown words would look alike,
 * and an English pack would merge every German preposition.
 */
function standIn(name: string, size: number): Float32Array {
  const random = seededRandom(CRC32.str(name));
  return new Float32Array(size).map(() => (random() < 0.5 ? -1 : 1) / Math.sqrt(size));
}

/** Vectors for predicates and arguments (section 3.1), with the argument identifier. */
export class Arg2vec {
  readonly card: Arg2vecCard;
  readonly words: WordVectors;
  readonly classNames: readonly string[];
  readonly identifier: ReadonlyMap<string, number>;
  /** The verbs that have a vector, most frequent first. */
  readonly predicates: ReadonlyMap<string, number>;
  readonly #pack: Pack;
  readonly #classes: Uint8Array;
  readonly #matrix: Float32Array;
  readonly #features: Map<string, number>;

  constructor(pack: Pack) {
    this.#pack = pack;
    this.card = pack.value("card");
    this.words = WordVectors.fromPack(pack);
    this.classNames = pack.strings("classes.names");
    this.predicates = indexOf(pack.strings("predicates.lemmas"));
    this.#classes = pack.array("classes.ofWords", "u8");
    this.#matrix = pack.array("arguments.matrix", "f32");
    this.#features = indexOf(pack.strings("arguments.features"));
    const weights = pack.array("identifier.weights", "f32");
    this.identifier = new Map(pack.strings("identifier.features").map((feature, index) => [feature, weights[index]]));
  }

  /** The word's class; 0 if it is unknown. */
  classOf(word: string): number {
    return this.#classes[this.words.rowOf(word)];
  }

  /** The word2vec vector of the word, of unit length. */
  wordVector(word: string): Float32Array {
    const { values, scales, dimension } = this.words;
    const row = this.words.rowOf(word);
    if (row === 0) return standIn(word, dimension);
    return dequantizeRows({
      values: values.subarray(row * dimension, (row + 1) * dimension),
      scales: scales.subarray(row, row + 1),
    });
  }

  /** The head word's share of an argument vector. */
  headVector(word: string): Float32Array {
    const vector = new Float32Array(ARGUMENT_SIZE);
    const plain = this.wordVector(word);
    for (let row = 0; row < plain.length; row++) this.#addRow(vector, row, plain[row]);
    return vector;
  }

  #addRow(vector: Float32Array, row: number, scale: number): void {
    const matrix = this.#matrix;
    for (let i = 0; i < ARGUMENT_SIZE; i++) vector[i] += scale * matrix[row * ARGUMENT_SIZE + i];
  }

  /** v = W_argument f */
  argumentVector(argument: ArgumentFeatures): Float32Array {
    const vector = this.headVector(argument.word);
    for (const name of featureNames(argument)) {
      const feature = this.#features.get(name);
      if (feature !== undefined) this.#addRow(vector, this.words.dimension + feature, 1);
      else for (const [i, value] of standIn(name, ARGUMENT_SIZE).entries()) vector[i] += value;
    }
    return vector;
  }

  predicateVector(verb: string): Float32Array | undefined {
    const row = this.predicates.get(verb);
    if (row === undefined) return undefined;
    return dequantizeRows({
      values: this.#pack.array("predicates.values", "i8").subarray(row * PREDICATE_SIZE, (row + 1) * PREDICATE_SIZE),
      scales: this.#pack.array("predicates.scales", "f32").subarray(row, row + 1),
    });
  }
}

/**
 * Opens an arg2vec pack, whose bytes it uses in place. `source` names it in errors.
 * @example
 * const model = openArg2vec(await readFile("models/en-arg2vec-1.pack"));
 */
export const openArg2vec = (bytes: Uint8Array, source = "the arg2vec pack"): Arg2vec =>
  new Arg2vec(new Pack(bytes, KIND, source));
