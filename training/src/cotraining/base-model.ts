import { readFileSync } from "node:fs";
import type { Labeler } from "../../../src/base/types.ts";
import { MODEL_KIND } from "../../../src/labeling/open.ts";
import { Lexicon } from "../../../src/lexicon/lexicon.ts";
import { Pack, writePack } from "../../../src/model/pack.ts";
import { WordVectors } from "../../../src/model/word-vectors.ts";
import { FeatureClassifiers } from "../../../src/roles/classifiers/classifiers.ts";
import type { ClassifierName, LinearModel } from "../../../src/roles/classifiers/linear-model.ts";
import { unreadable } from "../../../src/runtime/node/input.ts";
import { createLabeler, host, modelPath } from "../../../src/runtime/node.ts";
import type { Trainer } from "../classifiers/trainer.ts";

/** The pack whose parser, lexicon and word vectors co-training builds on. */
export interface BaseModel {
  bytes: Uint8Array<ArrayBuffer>;
  pack: Pack;
  labeler: Labeler;
  lexicon: Lexicon;
  vectors: WordVectors;
  clusters: Uint8Array;
}

export async function openBaseModel(path = modelPath("en-web-1")): Promise<BaseModel> {
  let bytes: Uint8Array<ArrayBuffer>;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    throw unreadable(path, error);
  }
  const pack = new Pack(bytes, MODEL_KIND, path);
  return {
    bytes,
    pack,
    labeler: await createLabeler({ model: bytes }),
    lexicon: Lexicon.fromPack(pack),
    vectors: WordVectors.fromPack(pack),
    clusters: pack.array("classifiers.clusters", "u8"),
  };
}

/** Opens freshly trained classifiers just as a labeler would. */
export function openClassifiers(
  trainer: Trainer,
  models: Record<ClassifierName, LinearModel>,
): Promise<FeatureClassifiers> {
  const pack = new Pack(writePack(MODEL_KIND, trainer.toContents(models)), MODEL_KIND);
  return FeatureClassifiers.open(pack, host, trainer.resources.lexicon, trainer.resources.vectors);
}
