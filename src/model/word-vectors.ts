import type { Pack, PackContents } from "./pack.ts";
import { type QuantizedRows, quantizeRows } from "./quantize.ts";
import { StringTable } from "./string-table.ts";

/** Folds the spellings that the models treat alike: curly quotes, dashes, and the Penn Treebank's bracket names. */
export function plainForm(text: string): string {
  if (/^(?:[A-Za-z0-9.,']+|[!-~])$/.test(text)) return text;
  return text
    .normalize("NFKC")
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”„]|``|''/g, '"')
    .replace(/[–—]/g, "--")
    .replace(/[‐‑]/g, "-")
    .replace(/[\u00ad\u200b\u2060\ufeff]/g, "")
    .replace(/^-L[RCS]B-$/, "(")
    .replace(/^-R[RCS]B-$/, ")");
}

/** The form under which a word's vector is stored. */
export const vectorKey = (text: string): string => plainForm(text).toLowerCase();

/** Pretrained word vectors, shared by the encoder and the feature classifiers. Row 0 is zero and stands for unknown words. */
export class WordVectors implements QuantizedRows {
  readonly values: Int8Array;
  readonly scales: Float32Array;
  readonly dimension: number;
  readonly #words: StringTable;

  private constructor(lines: string, { values, scales }: QuantizedRows) {
    this.#words = new StringTable(lines);
    this.values = values;
    this.scales = scales;
    this.dimension = values.length / scales.length;
  }

  /** `vectors` holds a row for each of `words`, which are already keys. */
  static fromFloats(words: readonly string[], vectors: Float32Array, dimension: number, levels = 127): WordVectors {
    const rows = new Float32Array(dimension + vectors.length);
    rows.set(vectors, dimension);
    return new WordVectors(words.map((word) => `${word}\n`).join(""), quantizeRows(rows, dimension, levels));
  }

  static fromPack(pack: Pack): WordVectors {
    const rows = { values: pack.array("vectors.values", "i8"), scales: pack.array("vectors.scales", "f32") };
    return new WordVectors(pack.text("vectors.words"), rows);
  }

  toContents(): PackContents {
    const words = new TextEncoder().encode(this.#words.text);
    return {
      meta: {},
      sections: { "vectors.words": words, "vectors.values": this.values, "vectors.scales": this.scales },
    };
  }

  rowOf(text: string): number {
    return this.#words.indexOf(vectorKey(text)) + 1;
  }

  /** Writes a row's numbers into `target` from `at` on. */
  write(row: number, target: Float32Array, at: number): void {
    const { values, dimension } = this;
    const scale = this.scales[row];
    for (let i = 0, from = row * dimension; i < dimension; i++) target[at + i] = values[from + i] * scale;
  }

  /** The key of any row but 0. */
  wordAt(row: number): string {
    return this.#words.at(row - 1);
  }
}
