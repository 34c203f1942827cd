import features from "../../build/features.wasm";
import network from "../../build/network.wasm";
import bundledModel from "../../models/en-web-1.pack";
import highs from "../../node_modules/highs/build/highs.wasm";
import { type MeteredLabeler, openLabeler } from "../labeling/open.ts";
import { download, packBytes } from "./download.ts";
import type { Host } from "./host.ts";
import { givenBytes, isLocation, start } from "./load.ts";
import type { LabelerOptions } from "./options.ts";

// workerd compiles no WASM at run time, so the modules are imported.
const kernels = { features, network };

export const host: Host = { kernel: async (name) => kernels[name], highs: async () => highs };

export async function createLabeler(options: LabelerOptions = {}): Promise<MeteredLabeler> {
  const { model = bundledModel } = options;
  const source = isLocation(model) ? String(model) : undefined;
  const bytes = source === undefined ? givenBytes(model) : await packBytes(await download(source, options), source);
  return start(() => openLabeler(bytes, host, { ...options, source }), options);
}
