import { readFileSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import zlib from "node:zlib";
import { SrlError } from "../base/errors.ts";
import { type MeteredLabeler, openLabeler } from "../labeling/open.ts";
import { BUNDLED_MODELS, isModelName } from "../model/bundled.ts";
import { download, packBytes } from "./download.ts";
import type { Host } from "./host.ts";
import { givenBytes, isLocation, start } from "./load.ts";
import type { LabelerOptions } from "./options.ts";

const modules = new Map<string, WebAssembly.Module>();

function compile(url: URL): WebAssembly.Module {
  const module = modules.get(url.href) ?? new WebAssembly.Module(readFileSync(url));
  modules.set(url.href, module);
  return module;
}

/** The compiled form of build/NAME.wasm. */
export const wasmModule = async (name: string): Promise<WebAssembly.Module> =>
  compile(new URL(`../../build/${name}.wasm`, import.meta.url));

/** Where a bundled pack is. */
export const modelPath = (name: string): string => fileURLToPath(new URL(`../../models/${name}.pack`, import.meta.url));

/** Loaded when first needed, so that the other models start without it. */
const encoderOpener =
  (options: LabelerOptions): Host["encoder"] =>
  async (spec) =>
    (await import("../pretrained/open.ts")).openEncoder(spec, options);

export const host: Host = {
  encoder: encoderOpener({}),
  kernel: wasmModule,
  highs: () => wasmModule("highs"),
  // Undefined before Node 20.15.
  crc32: zlib.crc32,
};

/** The path of the bundled model of that name, unless the working folder has a file of it. Any other location stays. */
export const locateModel = (location: string): string =>
  isModelName(location) && !statSync(location, { throwIfNoEntry: false })?.isFile()
    ? modelPath(BUNDLED_MODELS[location])
    : location;

export async function readModel(location: string, options: LabelerOptions = {}): Promise<Uint8Array> {
  if (/^https?:\/\//i.test(location)) return packBytes(await download(location, options), location);
  let bytes: Uint8Array<ArrayBuffer>;
  try {
    bytes = readFileSync(location.startsWith("file:") ? new URL(location) : location);
  } catch (cause) {
    throw new SrlError("model_unreadable", `${location} cannot be read: ${(cause as Error).message}`, { cause });
  }
  return location.endsWith(".gz") ? packBytes(new Blob([bytes]), location) : bytes;
}

/** `createLabeler` with the counters that benchmarks read. */
export async function createLabeler(options: LabelerOptions = {}): Promise<MeteredLabeler> {
  const { model = modelPath(BUNDLED_MODELS.default) } = options;
  const source = isLocation(model) ? locateModel(String(model)) : undefined;
  const bytes = source === undefined ? givenBytes(model) : await readModel(source, options);
  return start(() => openLabeler(bytes, { ...host, encoder: encoderOpener(options) }, { ...options, source }), options);
}
