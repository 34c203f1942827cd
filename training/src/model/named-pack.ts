import { MODEL_KIND } from "../../../src/labeling/open.ts";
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
