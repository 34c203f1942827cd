import { NO_ROW } from "../../../src/base/hash.ts";
import type { Random } from "../../../src/base/random.ts";
import type { Values } from "../../../src/pretrained/session.ts";
import type { LOOKUPS } from "./graph.ts";
import type { Lookup } from "./parameters.ts";

/** The graph's inputs for some sentences of one length, less the parameters and dropout masks. */
export interface Batch {
  sizes: { T: number; B: number; P: number };
  values: Record<string, Values>;
  lookups: Record<keyof typeof LOOKUPS, Lookup>;
}

/** Makes the choices that add noise to training. Without a generator, nothing is ever dropped. */
export const chanceOf =
  (random?: Random) =>
  (probability: number): boolean =>
    random !== undefined && random() < probability;

/** Adds a tensor of zeros to `values`, and returns its numbers for filling. */
export function addZeros(values: Record<string, Values>, name: string, ...dims: number[]): Float32Array {
  const data = new Float32Array(dims.reduce((a, b) => a * b));
  values[name] = { data, dims };
  return data;
}

export const emptyLookup = (features: number, ...dims: number[]): Lookup => ({
  rows: new Int32Array(dims.reduce((a, b) => a * b, features)).fill(NO_ROW),
  dims,
  features,
});
