// Bundlers find and copy these files by the literal form `new URL("…", import.meta.url)`.

import { PACKS } from "build:browser-packs";
import type { WasmUrls } from "./host.ts";
import type { ModelSource } from "./model-cache.ts";

/**
 * Vite before version 8 moves a dependency's code into its cache during development, and leaves the files behind.
 * Only Vite knows where the package is, which in a workspace is above the app, so it is asked.
 */
async function locate({ href }: URL): Promise<string> {
  const [, server, file] = /^(.*?\/)(?:@fs\/.*)?node_modules\/\.vite\/(assets\/.*)/.exec(href) ?? [];
  if (!file) return href;
  const question = `${server}@id/edge-srl/package.json?import&url`;
  const manifest = await import(/* @vite-ignore */ /* webpackIgnore: true */ question).then(
    (answer) => answer.default,
    () => "node_modules/edge-srl/package.json",
  );
  return new URL(`dist/${file}`, new URL(manifest, server)).href;
}

export const wasmUrls = async (): Promise<WasmUrls> => ({
  network: await locate(new URL("../../../build/network.wasm", import.meta.url)),
  features: await locate(new URL("../../../build/features.wasm", import.meta.url)),
  highs: await locate(new URL("../../../build/highs.wasm", import.meta.url)),
});

export const threadUrl = (): Promise<string> => locate(new URL("../../../build/browser-thread.js", import.meta.url));

export const markupUrl = (): Promise<string> => locate(new URL("../../../build/browser-markup.js", import.meta.url));

export const bundledModel = async (name: string): Promise<ModelSource> => ({
  url: await locate(PACKS[name].url),
  bundled: { name, version: PACKS[name].version },
});
