import { SrlError } from "../../../src/base/errors.ts";
import { seededRandom } from "../../../src/base/random.ts";
import { Lexicon } from "../../../src/lexicon/lexicon.ts";
import type { NetworkShape } from "../../../src/model/network/shape.ts";
import { mergeContents, type Pack, type PackContents } from "../../../src/model/pack.ts";
import { WordVectors } from "../../../src/model/word-vectors.ts";
import { type Blueprint, newBlueprint, weightsOf } from "../model/blueprint.ts";
import type { Inputs } from "../model/inputs.ts";
import { tableSource, type VectorSource } from "../model/vector-sources.ts";
import { SIZES } from "../network/inventory.ts";
import type { Parameters } from "../network/parameters.ts";
import { cutVectors } from "../network/vectors.ts";
import { readWeights, withWeights } from "../pack/weights.ts";

/** What each size of student has besides its network. The download's budget sets the vectors. */
export const STUDENTS = {
  default: { words: 37_000, dimension: 112, classifiers: true },
  small: { words: 26_000, dimension: 64, classifiers: false },
} as const;

export type StudentSize = keyof typeof STUDENTS;

/** A new model of that size, on the word vectors of an earlier one. */
export function studentBlueprint(
  size: StudentSize,
  earlier: Pack,
  inputs: Inputs,
  { language, factual }: { language: string; factual: boolean },
): Blueprint {
  if (!earlier.has("vectors.values")) {
    throw new SrlError("option_invalid", `${earlier.label} has no word vectors, which a student takes from --from`);
  }
  const table = cutVectors(WordVectors.fromPack(earlier), STUDENTS[size].words, STUDENTS[size].dimension);
  const sizes = { ...SIZES[size], factualWidth: factual ? SIZES[size].factualWidth : undefined };
  return { ...newBlueprint(inputs, tableSource(table), sizes, language), learnedTable: table };
}

/** The trained student's contents, with what it learned of each word added to that word's vector, and the source of those. */
export function trainedStudent(
  blueprint: Blueprint,
  { tensors: { offsets, ...weights } }: Parameters,
): { contents: PackContents; source: VectorSource } {
  const source = tableSource(cutVectors(blueprint.learnedTable as WordVectors, Infinity, Infinity, offsets.data));
  const contents = mergeContents(blueprint.contents, source.contents);
  return { contents: withWeights({ ...blueprint, contents }, weights), source };
}

/** Starts from the earlier model's weights if they mean the same in this one, and says whether it did. */
export function initialize(
  parameters: Parameters,
  { shape, lexicon }: Blueprint,
  earlier: Pack,
  seed: number,
): boolean {
  parameters.initialize(seededRandom(seed));
  const other = earlier.value<NetworkShape>("network");
  const fits =
    Object.entries(shape).every(
      ([name, value]) => name === "factualWidth" || String(value) === String(other[name as keyof NetworkShape]),
    ) && String(lexicon.senses) === String(Lexicon.fromPack(earlier).senses);
  if (fits) readWeights(weightsOf(earlier), parameters.tensors);
  return fits;
}
