import { SrlError } from "../../base/errors.ts";
import { MAX_SENTENCE_WORDS } from "../../base/limits.ts";
import type { Word } from "../../base/types.ts";
import { vectorKey, type WordVectors } from "../../model/word-vectors.ts";
import { encodeSense, encodeWord, type SenseLexicon } from "./encoding.ts";
import { Field, ModelField } from "./layout.ts";
import type { LinearModel } from "./linear-model.ts";
import { encodeTemplates, type Templates } from "./templates.ts";

/** What features are made from, besides the sentence. */
export interface FeatureResources {
  lexicon: SenseLexicon;
  vectors: WordVectors;
  /** For each row of `vectors`, its cluster; 0 for the row of unknown words. */
  clusters: Uint8Array;
}

type Address = "words" | "sense" | "hashes" | "vectorFeatures" | "candidates" | "probabilities";

/** The exports of assembly/features.ts. */
interface Exports extends Record<Address, WebAssembly.Global> {
  memory: WebAssembly.Memory;
  allocate(bytes: number): number;
  reserveVectors(width: number): number;
  runningSums(sizes: number, count: number): number;
  indexTree(count: number): number;
  setPredicate(word: number, senseCount: number, isPartial: number): void;
  setSense(rank: number): void;
  setCandidate(word: number): void;
  hashFeatures(model: number): number;
  listVectors(model: number): number;
  predict(model: number, at: number): void;
  predictArguments(identifier: number, classifier: number, roles: number, count: number): void;
}

/** Vectors are padded with zeros to suit SIMD. */
export const paddedWidth = (vectors: WordVectors): number => Math.ceil(vectors.dimension / 16) * 16;

/**
 * The one feature extractor, for training and inference. Set a sentence, then a predicate, then as needed a sense and
 * a candidate; `predict` and `extract` read what was last set. Arrays that it returns last until its next call.
 */
export class FeatureKernel {
  readonly #wasm: Exports;
  readonly #resources: FeatureResources;
  readonly #senses = new Map<string, Int32Array>();
  /** Where the kernel's buffers begin, in 32-bit elements. */
  readonly #at: Record<Address, number>;
  readonly #vectorsAt: number;
  #bytes = new Int8Array();
  #integers = new Int32Array();
  #floats = new Float32Array();
  #length = 0;

  static async open(module: WebAssembly.Module, resources: FeatureResources): Promise<FeatureKernel> {
    return new FeatureKernel((await WebAssembly.instantiate(module)).exports as unknown as Exports, resources);
  }

  private constructor(wasm: Exports, resources: FeatureResources) {
    this.#wasm = wasm;
    this.#resources = resources;
    const at = (name: Address): number => wasm[name].value / 4;
    this.#at = {
      words: at("words"),
      sense: at("sense"),
      hashes: at("hashes"),
      vectorFeatures: at("vectorFeatures"),
      candidates: at("candidates"),
      probabilities: at("probabilities"),
    };
    this.#vectorsAt = wasm.reserveVectors(paddedWidth(resources.vectors));
    this.#renewViews();
  }

  /** Returns a handle that `extract` takes. */
  loadTemplates(templates: Templates): number {
    const { indicators, vectors } = encodeTemplates(templates);
    const record = new Int32Array(ModelField.Count);
    record[ModelField.Templates] = this.#copy(indicators);
    record[ModelField.TemplateCount] = templates.indicators.length;
    record[ModelField.VectorTemplates] = this.#copy(vectors);
    record[ModelField.VectorTemplateCount] = templates.vectors.length;
    return this.#copy(record);
  }

  /** Returns a handle that `predict` takes. */
  loadModel(model: LinearModel): number {
    const handle = this.loadTemplates(model.templates);
    const starts = (sizes: Uint8Array): number => this.#wasm.runningSums(this.#copy(sizes), sizes.length);
    const { values, scales } = model.vectorWeights;
    const fields = [
      [ModelField.Classes, model.classes],
      [ModelField.Buckets, model.bucketSizes.length],
      [ModelField.BucketStarts, starts(model.bucketSizes)],
      [ModelField.RowStarts, model.classes > 1 ? starts(model.rowSizes) : 0],
      [ModelField.Fingerprints, this.#copy(model.fingerprints)],
      [ModelField.Weights, this.#copy(model.weights)],
      [ModelField.VectorWeights, this.#copy(values)],
      [ModelField.VectorScales, this.#copy(scales)],
    ];
    this.#renewViews();
    for (const [field, value] of fields) this.#integers[handle / 4 + field] = value;
    this.#floats[handle / 4 + ModelField.Step] = model.step;
    return handle;
  }

  setSentence(words: readonly Word[]): void {
    if (words.length > MAX_SENTENCE_WORDS) {
      throw new RangeError(`A sentence has ${words.length} words; the limit is ${MAX_SENTENCE_WORDS}`);
    }
    const { vectors, clusters } = this.#resources;
    const { dimension, values } = vectors;
    const width = paddedWidth(vectors);
    const integers = this.#integers;
    this.#length = words.length;
    for (let i = 0; i < words.length; i++) {
      const word = words[i];
      const at = this.#at.words + (i + 1) * Field.Count;
      const row = vectors.rowOf(word.text);
      encodeWord(word, row ? vectors.wordAt(row) : vectorKey(word.text), integers, at);
      integers[at + Field.Head] = word.head === null ? 0 : this.#number(word.head);
      integers[at + Field.VectorRow] = row;
      integers[at + Field.Cluster] = clusters[row] + 2;
      this.#bytes.set(values.subarray(row * dimension, (row + 1) * dimension), this.#vectorsAt + (i + 1) * width);
    }
    if (this.#wasm.indexTree(words.length)) return;
    this.#length = 0;
    throw new SrlError("tree_invalid", "A sentence's heads form a cycle");
  }

  /** `senseCount` is how many senses the lexicon offers for the word. */
  setPredicate(word: number, senseCount = 0, isPartial = false): void {
    this.#wasm.setPredicate(this.#number(word), senseCount, Number(isPartial));
  }

  /** `rank` is the sense's place among those that the lexicon offers. */
  setSense(sense: string, rank = 0): void {
    const { lexicon } = this.#resources;
    let record = this.#senses.get(sense);
    if (!record) {
      record = encodeSense(sense, lexicon);
      // Senses made up for unknown words are without number, so keeping them would let memory grow.
      if (lexicon.coreRoles(sense)) this.#senses.set(sense, record);
    }
    this.#integers.set(record, this.#at.sense);
    this.#wasm.setSense(rank);
  }

  setCandidate(word: number): void {
    this.#wasm.setCandidate(this.#number(word));
  }

  /** The hashes of the indicator features, and a (block, row of the word vectors) pair for each vector feature. */
  extract(templates: number): { hashes: Int32Array; pairs: Int32Array } {
    const { hashes, vectorFeatures, words } = this.#at;
    const integers = this.#integers;
    const pairs = integers.subarray(vectorFeatures, vectorFeatures + 2 * this.#wasm.listVectors(templates));
    for (let i = 1; i < pairs.length; i += 2) pairs[i] = integers[words + pairs[i] * Field.Count + Field.VectorRow];
    return { hashes: integers.subarray(hashes, hashes + this.#wasm.hashFeatures(templates)), pairs };
  }

  /** The probability of a binary model's class. */
  probability(model: number): number {
    this.#wasm.predict(model, 0);
    return this.#floats[this.#at.probabilities];
  }

  /** Each class's probability against the rest. */
  predict(model: number): Float32Array {
    this.#wasm.predict(model, 0);
    const start = this.#at.probabilities;
    return this.#floats.subarray(start, start + this.#integers[model / 4 + ModelField.Classes]);
  }

  /** Runs both argument classifiers over the candidates in one call into the kernel. */
  predictArguments(
    identifier: number,
    classifier: number,
    candidates: readonly number[],
    wanted?: readonly number[],
  ): ArgumentScores {
    const count = candidates.length;
    if (count > this.#length) throw new RangeError(`There are ${count} candidates among ${this.#length} words`);
    const roles = this.#integers[classifier / 4 + ModelField.Classes];
    for (let i = 0; i < count; i++) {
      this.#integers[this.#at.candidates + 2 * i] = this.#number(candidates[i]);
      this.#integers[this.#at.candidates + 2 * i + 1] = Math.min(wanted?.[i] ?? roles, roles);
    }
    this.#wasm.predictArguments(identifier, classifier, roles, count);
    const middle = this.#at.probabilities + count;
    return {
      identification: this.#floats.subarray(middle - count, middle),
      classification: this.#floats.subarray(middle, middle + count * roles),
    };
  }

  memoryBytes(): number {
    return this.#wasm.memory.buffer.byteLength;
  }

  /** The kernel counts words from 1 and checks no bounds. */
  #number(word: number): number {
    if (!(word >= 0 && word < this.#length)) throw new RangeError(`A sentence of ${this.#length} has no word ${word}`);
    return word + 1;
  }

  #copy(array: ArrayBufferView): number {
    const address = this.#wasm.allocate(array.byteLength);
    this.#renewViews();
    this.#bytes.set(new Int8Array(array.buffer, array.byteOffset, array.byteLength), address);
    return address;
  }

  #renewViews(): void {
    const { buffer } = this.#wasm.memory;
    this.#bytes = new Int8Array(buffer);
    this.#integers = new Int32Array(buffer);
    this.#floats = new Float32Array(buffer);
  }
}

export interface ArgumentScores {
  /** P_AI of each candidate. */
  identification: Float32Array;
  /** P_AC, candidates × roles. Each is one role against the rest, so a row need not sum to 1. */
  classification: Float32Array;
}
