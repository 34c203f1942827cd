import { SrlError } from "../../../src/base/errors.ts";
import { seededRandom } from "../../../src/base/random.ts";
import { mergeContents, type PackContents } from "../../../src/model/pack.ts";
import type { WordVectors } from "../../../src/model/word-vectors.ts";
import { type ClassifiersMeta, FEATURES_VERSION } from "../../../src/roles/classifiers/classifiers.ts";
import type { SenseLexicon } from "../../../src/roles/classifiers/encoding.ts";
import { FeatureKernel, type FeatureResources } from "../../../src/roles/classifiers/kernel.ts";
import {
  type ClassifierName,
  type LinearModel,
  linearModelContents,
} from "../../../src/roles/classifiers/linear-model.ts";
import { encodeTemplates, type Templates } from "../../../src/roles/classifiers/templates.ts";
import { wasmModule } from "../../../src/runtime/node.ts";
import { clusterWords, unitVectors } from "./clusters.ts";
import { compress } from "./compress.ts";
import { Examples } from "./examples.ts";
import { countRoles, INSTANCES, type LabeledSentence } from "./instances.ts";
import { type FitOptions, fitLogistic, type UnitVectors } from "./logistic.ts";

const SHARED = { rate: 0.1, vectorRate: 0.8, damping: 0.2, l2: 0.5, dropout: 0.2, minCount: 2 };

/** Tuned on EWT's development set. `maxBytes` bounds a classifier's rows in the pack. */
export const RECIPES: Record<ClassifierName, FitOptions & { maxBytes: number }> = {
  predicate: { ...SHARED, epochs: 5, maxBytes: 50_000 },
  sense: { ...SHARED, epochs: 8, rate: 0.2, minCount: 1, maxBytes: 380_000 },
  identification: { ...SHARED, epochs: 6, maxBytes: 280_000 },
  classification: { ...SHARED, epochs: 8, maxBytes: 900_000 },
};

export interface TrainerOptions {
  sentences: readonly LabeledSentence[];
  lexicon: SenseLexicon;
  vectors: WordVectors;
  /** The clusters of `vectors`, where a pack already has them. */
  clusters?: Uint8Array;
  seed: number;
}

/** Trains classifiers with any features on one labeled corpus. */
export class Trainer {
  readonly roles: string[];
  readonly resources: FeatureResources;
  readonly sentences: readonly LabeledSentence[];
  readonly seed: number;
  readonly #vectors: UnitVectors;

  constructor({ sentences, lexicon, vectors, clusters, seed }: TrainerOptions) {
    this.roles = countRoles(sentences).map(([role]) => role);
    if (this.roles.length === 0) {
      throw new SrlError(
        "corpus_invalid",
        "The training data has no sentence with both a tree and roles on head words",
      );
    }
    this.#vectors = unitVectors(vectors);
    this.resources = { lexicon, vectors, clusters: clusters ?? clusterWords(this.#vectors) };
    this.sentences = sentences;
    this.seed = seed;
  }

  /** A kernel frees nothing, so each piece of work takes its own. */
  async openKernel(): Promise<FeatureKernel> {
    return FeatureKernel.open(await wasmModule("features"), this.resources);
  }

  /** The labeled corpus as examples for one classifier. They are the same instances whatever the templates. */
  async extract(name: ClassifierName, templates: Templates): Promise<Examples> {
    const kernel = await this.openKernel();
    const handle = kernel.loadTemplates(templates);
    const examples = new Examples();
    const context = {
      kernel,
      lexicon: this.resources.lexicon,
      roles: this.roles,
      random: seededRandom(this.seed),
      emit: (label: number, offset?: number): void => examples.add(kernel.extract(handle), label, offset),
    };
    for (const sentence of this.sentences) {
      kernel.setSentence(sentence.words);
      INSTANCES[name](sentence, context);
    }
    return examples;
  }

  async fit(name: ClassifierName, templates: Templates, examples: Examples): Promise<LinearModel> {
    const classes = name === "classification" ? this.roles.length : 1;
    const problem = { examples, classes, blocks: encodeTemplates(templates).blocks, vectors: this.#vectors };
    return compress(await fitLogistic(problem, RECIPES[name], this.seed), templates, RECIPES[name].maxBytes);
  }

  async train(name: ClassifierName, templates: Templates): Promise<LinearModel> {
    return this.fit(name, templates, await this.extract(name, templates));
  }

  /** The part of a pack that `FeatureClassifiers` opens. With only some classifiers, it is laid over a pack that has the rest. */
  toContents(models: Partial<Record<ClassifierName, LinearModel>>): PackContents {
    const classifiers: ClassifiersMeta = { version: FEATURES_VERSION, roles: this.roles };
    return mergeContents(
      { meta: { classifiers }, sections: { "classifiers.clusters": this.resources.clusters } },
      ...Object.entries(models).map(([name, model]) => linearModelContents(name as ClassifierName, model)),
    );
  }
}
