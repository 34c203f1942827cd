import type { Pack } from "../pack.ts";
import { dequantizeRows, type QuantizedRows } from "../quantize.ts";

export type PrototypeKind = "senses" | "roles";

/** A pack's prototypes of one kind, in the few dimensions that best tell them apart. */
export class PrototypeSpace {
  /** A row of length 1 for each of `keys`. A key has more than one where a user's corrections have added theirs. */
  readonly prototypes: QuantizedRows;
  readonly keys: Uint32Array;
  readonly #projection: Float32Array;
  readonly #centre: Float32Array;
  readonly #rows = new Map<number, number[]>();

  constructor(pack: Pack, kind: PrototypeKind) {
    const name = `prototypes.${kind}`;
    const rowsOf = (part: string): QuantizedRows => ({
      values: pack.array(`${name}.${part}.values`, "i8"),
      scales: pack.array(`${name}.${part}.scales`, "f32"),
    });
    this.prototypes = rowsOf("means");
    this.keys = pack.array(`${name}.keys`, "u32");
    this.#projection = dequantizeRows(rowsOf("projection"));
    this.#centre = pack.array(`${name}.centre`, "f32");
    for (const [row, key] of this.keys.entries()) this.#rows.get(key)?.push(row) ?? this.#rows.set(key, [row]);
  }

  project(vector: Float32Array): Float32Array {
    const projection = this.#projection;
    return this.#centre.map((_, row) => {
      let sum = 0;
      for (let i = 0, at = row * vector.length; i < vector.length; i++) sum += projection[at + i] * vector[i];
      return sum;
    });
  }

  /** Where the sum of some projected vectors lies, at length 1. */
  placeOf(projected: readonly Float32Array[]): Float32Array {
    const place = this.#centre.map((centre, i) => projected.reduce((sum, own) => sum + own[i], -centre));
    const length = Math.hypot(...place) || 1;
    return place.map((value) => value / length);
  }

  /** With the nearest of the key's prototypes, if it has any. */
  cosine(place: Float32Array, key: number): number | undefined {
    const { values, scales } = this.prototypes;
    return this.#rows.get(key)?.reduce((best, row) => {
      let sum = 0;
      for (let i = 0, at = row * place.length; i < place.length; i++) sum += values[at + i] * place[i];
      return Math.max(best, sum * scales[row]);
    }, -1);
  }
}
