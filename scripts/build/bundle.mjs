import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { build, transform } from "esbuild";
import { BROWSER_PACKS } from "./models.mjs";
import { digest, read, root } from "./output.mjs";

/** How source files name a binary file: by its place in the repository, in an import or a `new URL`. */
const ASSET = /(?<=["`])(?:\.\.\/)+(?:build|models)\/([\w${}-]+)\.(wasm|pack|js)(?=["`])/g;
const SIBLING_SCRIPT = /(?<=new URL\("\.\/[\w-]+)\.ts(?=")/g;

/** Points those names at the `assets` folder beside the output, where packs end in `packExtension`. */
const relocateAssets = (packExtension) => ({
  name: "relocate-assets",
  setup(bundler) {
    bundler.onResolve({ filter: /^\.\.\/assets\// }, ({ path }) => ({ path, external: true }));
    bundler.onLoad({ filter: /[\\/]src[\\/].*\.ts$/ }, ({ path }) => ({
      loader: "ts",
      contents: readFileSync(path, "utf8")
        .replace(ASSET, (_, name, extension) => `../assets/${name}.${extension === "pack" ? packExtension : extension}`)
        .replace(SIBLING_SCRIPT, ".js"),
    }));
  },
});

/**
 * We hand HiGHS its compiled module, so its loader needs nothing of the host. Without its Node branch and its own
 * file look-up it passes through users' bundlers, and works under workerd's `nodejs_compat`.
 */
const portableHighs = {
  name: "portable-highs",
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]highs\.mjs$/ }, async ({ path }) => {
      const source = readFileSync(path, "utf8").replace('import("node:module")', "{}");
      const define = { "globalThis.process": "undefined", "import.meta.url": '""', require: "undefined" };
      return { contents: (await transform(source, { define, minify: true })).code };
    });
  },
};

/** Writes out each pack's address as the literal that users' bundlers look for, with a digest for the browser's cache. */
const browserPacks = (packExtension) => ({
  name: "browser-packs",
  setup(bundler) {
    bundler.onResolve({ filter: /^build:browser-packs$/ }, () => ({ path: "browser-packs", namespace: "build" }));
    bundler.onLoad({ filter: /^browser-packs$/, namespace: "build" }, () => {
      const entries = BROWSER_PACKS.map(([name, pack]) => {
        const url = `new URL("../assets/${pack}.${packExtension}", import.meta.url)`;
        return `"${name}": { url: ${url}, version: "${digest(read(`models/${pack}.pack`))}" }`;
      });
      return { contents: `export const PACKS = { ${entries.join(", ")} };` };
    });
  },
});

/** Bundles in memory, and returns a map from file name to contents. */
export async function bundle({ packExtension = "bin", plugins = [], ...options }) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    bundle: true,
    format: "esm",
    target: "es2022",
    // V8 builds the Unicode classes of every pattern in a script as it parses it. As calls, they wait for their first use.
    supported: { "regexp-unicode-property-escapes": false },
    outdir: "dist",
    write: false,
    logLevel: "warning",
    plugins: [...plugins, relocateAssets(packExtension), browserPacks(packExtension), portableHighs],
    ...options,
  });
  return new Map(outputFiles.map((file) => [basename(file.path), file.contents]));
}
