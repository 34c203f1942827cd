import { gzipSync } from "node:zlib";
import { bundle } from "./bundle.mjs";
import { runtimeAssets } from "./library.mjs";
import { BROWSER_PACKS, importSource } from "./models.mjs";
import { memoized, publish, read } from "./output.mjs";

const SOURCES = "src/web/playground";

/** The bundled models that run in a browser, each with its card and its file. */
async function browserModels() {
  const { Pack } = await importSource("src/model/pack.ts");
  return BROWSER_PACKS.map(([name, pack]) => {
    const bytes = read(`models/${pack}.pack`);
    // Cloudflare does not compress files of this type on the way out.
    const file = memoized(`model-${name}`, bytes, () => gzipSync(bytes, { level: 9 }));
    return { name, card: new Pack(bytes, "model").value("card"), path: `assets/${pack}.pack.gz`, file };
  });
}

export async function buildPlayground() {
  const models = await browserModels();
  const scripts = await bundle({
    entryPoints: ["label-page.tsx", "corpus-page.tsx", "model-page.tsx", "style.css"].map(
      (name) => `${SOURCES}/${name}`,
    ),
    splitting: true,
    minify: true,
    packExtension: "pack.gz",
    define: {
      BROWSER_MODELS: JSON.stringify(models.map(({ name, card, file }) => ({ name, card, bytes: file.length }))),
    },
  });
  publish("dist/public", [
    ...models.map(({ path, file }) => [path, file]),
    ...[...(await runtimeAssets())].map(([name, data]) => [`assets/${name}`, data]),
    ...[...scripts].map(([name, data]) => [`app/${name}`, data]),
    ["app/LICENSES.txt", `preact\n\n${read("node_modules/preact/LICENSE")}`],
    ...["index.html", "corpus.html", "model.html", "icon.svg"].map((name) => [name, read(`${SOURCES}/${name}`)]),
  ]);
}
