import { gzipSync } from "node:zlib";
import { bundle } from "./bundle.mjs";
import { runtimeAssets } from "./library.mjs";
import { memoized, publish, read } from "./output.mjs";

const SOURCES = "src/web/playground";

export async function buildPlayground() {
  const scripts = await bundle({
    entryPoints: [`${SOURCES}/label-page.ts`, `${SOURCES}/corpus-page.ts`, `${SOURCES}/style.css`],
    splitting: true,
    minify: true,
    packExtension: "pack.gz",
  });
  const model = read("models/en-web-1.pack");
  const assets = await runtimeAssets();
  // Cloudflare does not compress files of this type on the way out.
  assets.set(
    "en-web-1.pack.gz",
    memoized("model", model, () => gzipSync(model, { level: 9 })),
  );
  publish("dist/public", [
    ...[...assets].map(([name, data]) => [`assets/${name}`, data]),
    ...[...scripts].map(([name, data]) => [`app/${name}`, data]),
    ...["index.html", "corpus.html", "icon.svg"].map((name) => [name, read(`${SOURCES}/${name}`)]),
  ]);
}
