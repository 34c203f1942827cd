import { MODEL_KIND } from "../../../src/labeling/open.ts";
import { memberName } from "../../../src/model/network/committee.ts";
import { mergeContents, type Pack, type PackContents, writePack } from "../../../src/model/pack.ts";
import { dequantizeRows, quantizeRows } from "../../../src/model/quantize.ts";
import type { Values } from "../../../src/pretrained/session.ts";
import type { Blueprint } from "../model/blueprint.ts";
import { encoderOnnx } from "./encoder-onnx.ts";

export type Tensors = Record<string, Values>;

/** Tables are summed over several rows, which averages their rounding away, so they can do with fewer bits. */
const TABLE_LEVELS = 15;
/** All that 8 bits hold. */
export const FINE_LEVELS = 127;

const layerOf = (tensor: string): string => `network.${tensor.replace(/\.weights$/, "")}`;

/** The trained tensors as a pack holds them: matrices and tables in 8 bits, with a scale for each row. */
export function weightSections(tensors: Tensors, tableLevels = TABLE_LEVELS): PackContents["sections"] {
  const sections: PackContents["sections"] = {};
  for (const [name, { data, dims }] of Object.entries(tensors)) {
    if (dims.length === 1) {
      sections[`network.${name}`] = data.slice();
      continue;
    }
    const { values, scales } = quantizeRows(data, dims[1], name.includes(".") ? FINE_LEVELS : tableLevels);
    sections[`${layerOf(name)}.weights`] = values;
    sections[`${layerOf(name)}.scales`] = scales;
  }
  return sections;
}

/** Sets each tensor that this member of the pack has in the same size, and returns the names of the others. */
export function readWeights(pack: Pack, tensors: Tensors, member = 0): string[] {
  return Object.keys(tensors).filter((tensor) => {
    const { data, dims } = tensors[tensor];
    const name = memberName(member, tensor);
    const section = dims.length === 1 ? `network.${name}` : `${layerOf(name)}.weights`;
    if (pack.sections[section]?.length !== data.length) return true;
    if (dims.length === 1) data.set(pack.array(section, "f32"));
    else
      data.set(
        dequantizeRows({ values: pack.array(section, "i8"), scales: pack.array(`${layerOf(name)}.scales`, "f32") }),
      );
    return false;
  });
}

/** A model's contents with these weights, and with its encoder as an ONNX graph where a backend can run that. */
export function withWeights(
  { contents, shape, source }: Blueprint,
  tensors: Tensors,
  tableLevels?: number,
): PackContents {
  const whole = mergeContents(contents, { meta: {}, sections: weightSections(tensors, tableLevels) });
  return source.table ? mergeContents(whole, encoderOnnx(shape, whole.sections)) : whole;
}

export const writeModel = (...parts: PackContents[]): Uint8Array => writePack(MODEL_KIND, mergeContents(...parts));
