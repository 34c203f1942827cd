import { SrlError } from "../../../src/base/errors.ts";
import { MODEL_KIND } from "../../../src/labeling/open.ts";
import { languageCodeOf } from "../../../src/model/architectures.ts";
import { Pack } from "../../../src/model/pack.ts";
import { locateModel, readModel } from "../../../src/runtime/node.ts";

export interface NamedPack {
  bytes: Uint8Array;
  pack: Pack;
}

/** A model by a bundled one's name, a path or a URL. */
export async function namedPack(name: string): Promise<NamedPack> {
  const bytes = await readModel(locateModel(name));
  return { bytes, pack: new Pack(bytes, MODEL_KIND, name) };
}

export function commonLanguage(...models: NamedPack[]): string {
  const languages = models.map(({ pack }) => languageCodeOf(pack));
  if (new Set(languages).size === 1) return languages[0];
  const list = models.map(({ pack }, i) => `${pack.label} is of "${languages[i]}"`);
  throw new SrlError("option_invalid", `the models must be of one language, but ${list.join(" and ")}`);
}
