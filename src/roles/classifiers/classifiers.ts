import { SrlError } from "../../base/errors.ts";
import { mapPacked } from "../../base/packed.ts";
import type { Word } from "../../base/types.ts";
import type { Pack } from "../../model/pack.ts";
import type { WordVectors } from "../../model/word-vectors.ts";
import type { Host } from "../../runtime/host.ts";
import type { SenseLexicon } from "./encoding.ts";
import { type ArgumentScores, FeatureKernel } from "./kernel.ts";
import { type ClassifierName, readLinearModel } from "./linear-model.ts";

/** Rises whenever an atom's meaning or the hashing changes, as that makes older weights meaningless. */
export const FEATURES_VERSION = 1;

/** The pack's entry "classifiers". */
export interface ClassifiersMeta {
  version: number;
  roles: string[];
}

/**
 * The four local classifiers of Do, Bethard and Moens (2016), section 3. They hold one sentence at a time, so do not
 * await between `setSentence` and the calls that rely on it.
 * @example
 * const classifiers = await FeatureClassifiers.open(pack, host, lexicon, vectors);
 * classifiers.setSentence(words);
 * const { identification, classification } = classifiers.scoreArguments(1, "buy.01", [0, 2]);
 */
export class FeatureClassifiers {
  /** The columns of `classification`, most frequent first. */
  readonly roles: string[];
  readonly #kernel: FeatureKernel;
  readonly #lexicon: SenseLexicon;
  readonly #models: Record<ClassifierName, number>;
  #words: Word[] = [];

  static async open(
    pack: Pack,
    host: Pick<Host, "kernel">,
    lexicon: SenseLexicon,
    vectors: WordVectors,
  ): Promise<FeatureClassifiers> {
    const { version } = pack.value<ClassifiersMeta>("classifiers");
    if (version !== FEATURES_VERSION) {
      const isNewer = version > FEATURES_VERSION;
      const remedy = isNewer ? "upgrade edge-srl" : "train the model again";
      throw new SrlError(
        isNewer ? "model_too_new" : "model_invalid",
        `The model's features have version ${version}, and this release reads ${FEATURES_VERSION}: ${remedy}`,
      );
    }
    const resources = { lexicon, vectors, clusters: pack.array("classifiers.clusters", "u8") };
    return new FeatureClassifiers(pack, await FeatureKernel.open(await host.kernel("features"), resources), lexicon);
  }

  private constructor(pack: Pack, kernel: FeatureKernel, lexicon: SenseLexicon) {
    const load = (name: ClassifierName): number => kernel.loadModel(readLinearModel(pack, name));
    this.roles = pack.value<ClassifiersMeta>("classifiers").roles;
    this.#kernel = kernel;
    this.#lexicon = lexicon;
    this.#models = {
      predicate: load("predicate"),
      sense: load("sense"),
      identification: load("identification"),
      classification: load("classification"),
    };
  }

  setSentence(words: Word[]): void {
    this.#kernel.setSentence(words);
    this.#words = words;
  }

  /** Pass `senses`, the lexicon's candidates for the word, where they are already at hand. */
  predicateProbability(word: number, senses = this.#lexicon.candidates(this.#words, word)): number {
    this.#kernel.setPredicate(word, senses.length);
    return this.#kernel.probability(this.#models.predicate);
  }

  /** A distribution over `senses`, which are in the lexicon's order. */
  senseProbabilities(predicate: number, senses: readonly string[]): number[] {
    if (senses.length < 2) return senses.map(() => 1);
    this.#kernel.setPredicate(predicate, senses.length);
    const scores = mapPacked(senses, (sense, rank) => {
      this.#kernel.setSense(sense, rank);
      return this.#kernel.probability(this.#models.sense) + Number.EPSILON;
    });
    const total = scores.reduce((sum, score) => sum + score);
    return mapPacked(scores, (score) => score / total);
  }

  /**
   * The arrays are views, which the next call to any method overwrites. With `wanted`, only that many of each
   * candidate's first roles are scored, and the rest of its row means nothing.
   */
  scoreArguments(
    predicate: number,
    sense: string,
    candidates: readonly number[],
    wanted?: readonly number[],
  ): ArgumentScores {
    this.#kernel.setPredicate(predicate);
    this.#kernel.setSense(sense);
    return this.#kernel.predictArguments(this.#models.identification, this.#models.classification, candidates, wanted);
  }

  memoryBytes(): number {
    return this.#kernel.memoryBytes();
  }
}
