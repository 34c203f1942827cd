import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./bundle.mjs";
import { publish, read, root } from "./output.mjs";

const ENTRIES = {
  browser: "src/index.browser.ts",
  workerd: "src/index.workerd.ts",
  "small-browser": "src/index.small.browser.ts",
  "small-workerd": "src/index.small.workerd.ts",
  "bare-workerd": "src/index.bare.workerd.ts",
  worker: "src/worker/index.ts",
  client: "src/client/index.ts",
  induction: "src/induction/index.ts",
  "induction-node": "src/index.induction.ts",
  formats: "src/formats/index.ts",
  element: "src/web/element/index.ts",
  onnx: "src/onnx/index.ts",
  srl: "src/cli/main.ts",
  thread: "src/cli/thread.ts",
  "serve-thread": "src/cli/serve-thread.ts",
};

/** Each of these is one script, since loading the shared chunks would double Node's time to the first answer. */
const NODE_ENTRIES = { node: "src/index.ts", "small-node": "src/index.small.ts" };

/** Every script throws the one SrlError. */
const ERRORS = { errors: "src/base/errors.ts" };

/** What Node's entries load from the other scripts, when it is needed. */
const ON_DEMAND = {
  "pretrained-encoder": "src/pretrained/open.ts",
  "markup-parsers": "src/text/markup/parsers.ts",
  "highs-solver": "highs",
};

/** Leaves these modules out of a bundle, which imports them from the scripts of their names. */
const importShared = (scripts) => ({
  name: "import-shared",
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ path, resolveDir }) => {
      const isIt = (source) => source === path || join(root, source) === join(resolveDir, path);
      const name = Object.keys(scripts).find((name) => isIt(scripts[name]));
      return name && { path: `./${name}.js`, external: true };
    });
  },
});

/** Bundled, so that labeling needs no package resolution: a plain script tag has none, and Node starts sooner. */
const INLINED = ["crc-32", "highs", "htmlparser2", "entities", "@lezer/markdown", "@lezer/common", "@lezer/highlight"];

/** Bundled into the chunk that only the large model loads, so that no user installs them. */
const ENCODER_PACKAGES = ["@huggingface/tokenizers", "@bufbuild/protobuf", "onnx-buf"];

/** A package that comes without its licence's text is credited by the licence's name and its repository. */
function licenceOf(name) {
  const path = `node_modules/${name}/LICENSE`;
  if (existsSync(join(root, path))) return `${name}\n\n${read(path)}`;
  const { license, repository } = JSON.parse(read(`node_modules/${name}/package.json`));
  return `${name}\n\n${license}: ${repository.url ?? repository}\n`;
}

/** What a browser loads besides the model and our main script. */
export async function runtimeAssets() {
  // Bundlers copy a worker's script as a file, without the chunks that it would import. So each script is whole.
  const entryPoints = {
    "browser-thread": "src/runtime/browser/thread.ts",
    "browser-markup": "src/text/markup/parsers.ts",
  };
  const scripts = await bundle({ entryPoints, minify: true, external: ["./markup/parsers.ts"] });
  const thread = Buffer.from(scripts.get("browser-thread.js")).toString();
  scripts.set("browser-thread.js", thread.replace("./markup/parsers.ts", "./browser-markup.js"));
  return new Map([
    ...scripts,
    ["network.wasm", read("build/network.wasm")],
    ["features.wasm", read("build/features.wasm")],
    ["highs.wasm", read("build/highs.wasm")],
    ["LICENSES.txt", [...INLINED, ...ENCODER_PACKAGES].map(licenceOf).join("\n\n")],
  ]);
}

export async function buildLibrary() {
  const { dependencies, peerDependencies } = JSON.parse(read("package.json"));
  const packages = Object.keys({ ...dependencies, ...peerDependencies }).filter((name) => !INLINED.includes(name));
  const common = { platform: "neutral", mainFields: ["module", "main"], external: ["node:*", ...packages] };
  // Names are kept for stack traces, and lines short for the one that Node prints with an uncaught error.
  const compact = { minifyWhitespace: true, minifySyntax: true, lineLimit: 120 };
  const scripts = new Map([
    // One build for all hosts, so that the entry points share one copy of each module.
    ...(await bundle({
      ...common,
      entryPoints: { ...ENTRIES, ...ON_DEMAND },
      splitting: true,
      plugins: [importShared(ERRORS)],
    })),
    ...(await bundle({ ...common, entryPoints: ERRORS })),
    ...(await bundle({
      ...common,
      ...compact,
      entryPoints: NODE_ENTRIES,
      plugins: [importShared({ ...ERRORS, ...ON_DEMAND })],
    })),
  ]);
  const assets = await runtimeAssets();
  // Among them is en-web-1, which users' pages and builds name by its path.
  for (const name of readdirSync(join(root, "models")).filter((file) => file.endsWith(".pack"))) {
    // Wrangler bundles a .bin file as bytes with no rule in the user's configuration.
    assets.set(name.replace(/pack$/, "bin"), read(`models/${name}`));
  }
  publish("dist/assets", assets);
  publish("dist/lib", scripts);
}
