// What wrangler makes of these imports.
declare module "*.wasm" {
  const module: WebAssembly.Module;
  export default module;
}

declare module "*.pack" {
  const bytes: ArrayBuffer;
  export default bytes;
}

// What scripts/build/bundle.mjs makes of the bundled models that run in a browser.
declare module "build:browser-packs" {
  export const PACKS: Record<string, { url: URL; version: string }>;
}
