import type { WasmUrls } from "./host.ts";

/** A digest of the bundled model, which the build fills in. */
declare const BUNDLED_MODEL_VERSION: string;

// Vite before version 8 moves a dependency's code into its cache during development, and leaves the files behind.
const locate = (url: URL): string => url.href.replace("/node_modules/.vite/", "/node_modules/edge-srl/dist/");

// Bundlers find and copy these files by the literal form `new URL("…", import.meta.url)`.
export const wasmUrls: WasmUrls = {
  network: locate(new URL("../../../build/network.wasm", import.meta.url)),
  features: locate(new URL("../../../build/features.wasm", import.meta.url)),
  highs: locate(new URL("../../../node_modules/highs/build/highs.wasm", import.meta.url)),
};

export const threadUrl = locate(new URL("../../../build/browser-thread.js", import.meta.url));

export const bundledModel = {
  url: locate(new URL("../../../models/en-web-1.pack", import.meta.url)),
  version: BUNDLED_MODEL_VERSION,
};
