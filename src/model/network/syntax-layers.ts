import { MAX_SENTENCE_WORDS } from "../../base/limits.ts";
import type { Encoder } from "./encoder.ts";
import { from, type Kernels, type Layer, type Rows, rowStart } from "./kernels.ts";
import { columnOffsets, distanceBucket, type NetworkShape, upperColumns } from "./shape.ts";

/** Scores tags, lemma rules, arcs and relations for the sentence that the encoder holds. Results are views that the next sentence overwrites. */
export class SyntaxLayers {
  readonly #kernels: Kernels;
  readonly #encoder: Encoder;
  readonly #shape: NetworkShape;
  readonly #columns: Record<keyof ReturnType<typeof upperColumns>, number>;
  readonly #arc: Layer;
  readonly #relation: Layer;
  readonly #zeros: Rows;
  readonly #hidden: Rows;
  readonly #dependents: Rows;
  readonly #arcs: Rows;
  readonly #relations: Rows;

  constructor(kernels: Kernels, encoder: Encoder, shape: NetworkShape) {
    this.#kernels = kernels;
    this.#encoder = encoder;
    this.#shape = shape;
    this.#columns = columnOffsets(upperColumns(shape));
    this.#arc = kernels.layer("arc");
    this.#relation = kernels.layer("relation");
    this.#zeros = kernels.rows(2 * shape.arcWidth, 1);
    this.#hidden = kernels.rows(Math.max(2 * shape.arcWidth, shape.relationWidth));
    this.#dependents = kernels.rows(shape.arcWidth);
    this.#arcs = kernels.rows(MAX_SENTENCE_WORDS);
    this.#relations = kernels.rows(shape.relations.length);
  }

  tagScores(word: number): Float32Array {
    const start = rowStart(this.#encoder.lower, word);
    return this.#kernels.floats.subarray(start, start + this.#shape.tags.length);
  }

  lemmaScores(word: number): Float32Array {
    const start = rowStart(this.#encoder.lower, word) + this.#shape.tags.length;
    return this.#kernels.floats.subarray(start, start + this.#shape.lemmaRules.length);
  }

  /** At `word * count + head`. The diagonal scores a word as the root. */
  arcScores(count: number): Float32Array {
    const { call, floats } = this.#kernels;
    const { upper } = this.#encoder;
    const { arcWidth } = this.#shape;
    for (let word = 0; word < count; word++) {
      const sides = rowStart(upper, word) + this.#columns.arcDependent;
      call.rectifySum(4 * rowStart(this.#hidden, word), 4 * sides, this.#zeros.address, 2 * arcWidth);
    }
    const dependents = this.#dependents;
    const heads = from(this.#hidden, arcWidth);
    this.#kernels.linear(dependents, this.#hidden, count, this.#arc);
    call.dots(
      this.#arcs.address,
      dependents.address,
      dependents.stride,
      count,
      heads.address,
      heads.stride,
      count,
      arcWidth,
    );
    const scores = floats.subarray(rowStart(this.#arcs, 0), rowStart(this.#arcs, 0) + count * count);
    for (let word = 0; word < count; word++) {
      const distances = rowStart(upper, word) + this.#columns.distance;
      for (let head = 0; head < count; head++)
        scores[word * count + head] += floats[distances + distanceBucket(head - word)];
    }
    return scores;
  }

  /** For each word, the scores of its relation to its head. The root is its own head. */
  relationScores(heads: readonly number[]): Float32Array[] {
    const { call, floats } = this.#kernels;
    const { upper } = this.#encoder;
    const { relationDependent, relationHead } = this.#columns;
    heads.forEach((head, word) => {
      const dependent = rowStart(upper, word) + relationDependent;
      const governor = rowStart(upper, head) + relationHead;
      call.rectifySum(4 * rowStart(this.#hidden, word), 4 * dependent, 4 * governor, this.#shape.relationWidth);
    });
    this.#kernels.linear(this.#relations, this.#hidden, heads.length, this.#relation);
    return heads.map((_, word) => {
      const start = rowStart(this.#relations, word);
      return floats.subarray(start, start + this.#shape.relations.length);
    });
  }
}
