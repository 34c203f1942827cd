// Apart from any pack: wrangler bundles every file that is imported, used or not.
import features from "../../build/features.wasm";
import highs from "../../build/highs.wasm";
import network from "../../build/network.wasm";
import { SrlError } from "../base/errors.ts";
import { type MeteredLabeler, openLabeler } from "../labeling/open.ts";
import { isModelName, type ModelName } from "../model/bundled.ts";
import { download, packBytes } from "./download.ts";
import type { Host } from "./host.ts";
import { givenBytes, isLocation, start } from "./load.ts";
import type { LabelerOptions } from "./options.ts";

// workerd compiles no WASM at run time, so the modules are imported.
const kernels = { features, network };

export const host: Host = { kernel: async (name) => kernels[name], highs: async () => highs };

const REMEDIES: Record<ModelName, string> = {
  default: 'a Worker bundles only the model that it imports: for "default", import createLabeler from "edge-srl"',
  small: 'a Worker bundles only the model that it imports: for "small", import createLabeler from "edge-srl/small"',
  large: 'the model "large" runs only in Node: start `srl serve --model large`, and call it with edge-srl/client',
};

/** The `createLabeler` of an entry point that bundles this model, or none. */
export const labelerMaker =
  (bundled?: { name: ModelName; pack: ArrayBuffer }) =>
  async (options: LabelerOptions = {}): Promise<MeteredLabeler> => {
    const { model: wanted = bundled?.name } = options;
    const model = bundled && wanted === bundled.name ? bundled.pack : wanted;
    if (isModelName(model)) throw new SrlError("invalid_option", REMEDIES[model]);
    const source = isLocation(model) ? String(model) : undefined;
    const bytes = source === undefined ? givenBytes(model) : await packBytes(await download(source, options), source);
    return start(() => openLabeler(bytes, host, { ...options, source }), options);
  };
