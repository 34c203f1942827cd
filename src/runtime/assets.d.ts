// What wrangler makes of these imports.
declare module "*.wasm" {
  const module: WebAssembly.Module;
  export default module;
}

declare module "*.pack" {
  const bytes: ArrayBuffer;
  export default bytes;
}
