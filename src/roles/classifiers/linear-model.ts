import type { Pack, PackContents } from "../../model/pack.ts";
import type { QuantizedRows } from "../../model/quantize.ts";
import type { Templates } from "./templates.ts";

/** The four modules of the paper's section 3. */
export type ClassifierName = "predicate" | "sense" | "identification" | "classification";

/** A quantised one-vs-rest classifier. Its rows, one a feature, are in the order of their hashes. */
export interface LinearModel {
  templates: Templates;
  classes: number;
  /** The value of one unit of `weights`. */
  step: number;
  /** How many rows each bucket has. A hash picks its bucket by its upper half, and its lower half is its fingerprint. */
  bucketSizes: Uint8Array;
  fingerprints: Uint16Array;
  /** A row stops after its last weight that is not zero. Frequent classes come first, so most rows are short. */
  rowSizes: Uint8Array;
  weights: Int8Array;
  /** Blocks × classes rows, each of the word vectors' padded width. */
  vectorWeights: QuantizedRows;
}

export function linearModelContents(name: ClassifierName, model: LinearModel): PackContents {
  const { templates, classes, step, vectorWeights, ...arrays } = model;
  const sections = { ...arrays, vectorValues: vectorWeights.values, vectorScales: vectorWeights.scales };
  return {
    meta: { [`classifiers.${name}`]: { templates, classes, step } },
    sections: Object.fromEntries(Object.entries(sections).map(([key, array]) => [`classifiers.${name}.${key}`, array])),
  };
}

export function readLinearModel(pack: Pack, name: ClassifierName): LinearModel {
  const prefix = `classifiers.${name}`;
  return {
    ...pack.value<Pick<LinearModel, "templates" | "classes" | "step">>(prefix),
    bucketSizes: pack.array(`${prefix}.bucketSizes`, "u8"),
    fingerprints: pack.array(`${prefix}.fingerprints`, "u16"),
    rowSizes: pack.array(`${prefix}.rowSizes`, "u8"),
    weights: pack.array(`${prefix}.weights`, "i8"),
    vectorWeights: {
      values: pack.array(`${prefix}.vectorValues`, "i8"),
      scales: pack.array(`${prefix}.vectorScales`, "f32"),
    },
  };
}
