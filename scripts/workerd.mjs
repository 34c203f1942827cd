// Runs the Worker in workerd through Miniflare, as wrangler.toml describes it. `npm start` and the tests both do.
import { subscribe } from "node:diagnostics_channel";
import { mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

export const root = fileURLToPath(new URL("..", import.meta.url));

Object.assign(process.env, {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
});
export const wrangler = createRequire(import.meta.url)("wrangler");

// Miniflare's queue logs each batch through a server in this process. Node closes that connection after five idle
// seconds; if workerd is busy just then, its next log fails, and the queue never delivers again.
subscribe("http.server.request.start", ({ request, server }) => {
  if (request.url === "/core/log") server.keepAliveTimeout = 0;
});

const MODULE_TYPES = { js: "ESModule", wasm: "CompiledWasm", pack: "Data", bin: "Data" };

async function bundle(main) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    stdin: {
      contents: `import worker from ${JSON.stringify(resolve(root, main))};
        import { locally } from "./src/worker/local.ts";
        export default locally(worker);`,
      resolveDir: root,
    },
    outdir: "bundle",
    write: false,
    bundle: true,
    format: "esm",
    target: "es2024",
    conditions: ["workerd", "worker", "browser"],
    external: ["node:*"],
    loader: { ".wasm": "copy", ".pack": "copy", ".bin": "copy" },
  });
  return outputFiles
    .map((file) => {
      const type = MODULE_TYPES[file.path.split(".").at(-1)];
      return { type, path: file.path, contents: type === "ESModule" ? file.text : new Uint8Array(file.contents) };
    })
    .sort((a, b) => Number(b.type === "ESModule") - Number(a.type === "ESModule"));
}

/**
 * Miniflare's options, in parts: the `script`, its `storage`, queues and limiter, the static `assets`, wrangler.toml's
 * `vars`, and the `devVars`, which are those with .dev.vars laid over them.
 */
export async function workerOptions(main) {
  mkdirSync(join(root, "dist/public"), { recursive: true });
  const path = join(root, "wrangler.toml");
  const config = wrangler.unstable_readConfig({ config: path });
  const options = wrangler.unstable_getMiniflareWorkerOptions(path).workerOptions;
  const { compatibilityDate, compatibilityFlags, r2Buckets, d1Databases, queueProducers, queueConsumers } = options;
  const modules = await bundle(main ?? config.main);
  return {
    script: {
      name: config.name,
      modules,
      modulesRoot: join(root, "bundle"),
      compatibilityDate,
      compatibilityFlags,
      cf: false,
    },
    storage: { r2Buckets, d1Databases, queueProducers, queueConsumers, ratelimits: options.ratelimits },
    assets: options.assets,
    vars: config.vars,
    devVars: options.bindings,
  };
}
