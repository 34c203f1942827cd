import { build } from "esbuild";
import { root } from "./output.mjs";

/** The build runs in plain Node, which reads no TypeScript. */
export async function importSource(path) {
  const options = { absWorkingDir: root, entryPoints: [path], bundle: true, format: "esm", write: false };
  const [{ contents }] = (await build(options)).outputFiles;
  return import(`data:text/javascript;base64,${Buffer.from(contents).toString("base64")}`);
}

const { BUNDLED_MODELS } = await importSource("src/model/bundled.ts");

/** The bundled models that run in a browser, each as its name and its pack's. */
export const BROWSER_PACKS = Object.entries(BUNDLED_MODELS).filter(([name]) => name !== "large");
