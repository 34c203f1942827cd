import { SrlError } from "../../../src/base/errors.ts";
import type { Labeler } from "../../../src/base/types.ts";
import { MODEL_KIND } from "../../../src/labeling/open.ts";
import { Lexicon } from "../../../src/lexicon/lexicon.ts";
import { Pack, writePack } from "../../../src/model/pack.ts";
import { WordVectors } from "../../../src/model/word-vectors.ts";
import { FeatureClassifiers } from "../../../src/roles/classifiers/classifiers.ts";
import type { ClassifierName, LinearModel } from "../../../src/roles/classifiers/linear-model.ts";
import { createLabeler, host } from "../../../src/runtime/node.ts";
import type { Trainer } from "../classifiers/trainer.ts";
import { type NamedPack, namedPack } from "../model/named-pack.ts";

/** The pack whose parser, lexicon and word vectors co-training builds on. */
export interface BaseModel extends NamedPack {
  labeler: Labeler;
  lexicon: Lexicon;
  vectors: WordVectors;
  clusters: Uint8Array;
}

export async function openBaseModel(name = "default"): Promise<BaseModel> {
  const { bytes, pack } = await namedPack(name);
  if (!("classifiers" in pack.meta)) {
    const cause = `The model ${name} has no feature classifiers, which are what co-training trains`;
    throw new SrlError("option_invalid", `${cause}: leave out --model to start from the default one`);
  }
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
