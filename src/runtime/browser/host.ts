import { SrlError } from "../../base/errors.ts";
import { download, refuseWebPage, Stall } from "../download.ts";
import type { Host, KernelName } from "../host.ts";
import { once } from "../load.ts";

export type WasmUrls = Record<KernelName | "highs", string>;

/** Every later call waits for the one download of HiGHS, so a request that falls silent is soon made anew. */
const PATIENCE_MS = [4000, 10_000, 30_000];

/** Only finished modules are shared between labelers, so that one's stalled download never holds up the next. */
const compiled = new Map<string, WebAssembly.Module>();

async function fileAt(url: string, signal?: AbortSignal): Promise<Blob> {
  // Bundlers inline small files, and a Content Security Policy would refuse to fetch those.
  const inlined = /^data:[^,]*;base64,(.*)/.exec(url)?.[1];
  if (inlined) return new Blob([Uint8Array.from(atob(inlined), (byte) => byte.charCodeAt(0))]);
  for (let attempt = 0; ; attempt++) {
    try {
      return await download(url, { signal, patienceMs: PATIENCE_MS[attempt] });
    } catch (error) {
      if (!((error as Error)?.cause instanceof Stall) || attempt === PATIENCE_MS.length - 1) throw error;
    }
  }
}

async function remedyFor(file: Blob): Promise<string> {
  const emptyModule = Uint8Array.of(0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);
  if (!globalThis.WebAssembly) return "Turn WebAssembly on in the browser";
  if (!(await WebAssembly.compile(emptyModule).catch(() => undefined))) {
    return "Add 'wasm-unsafe-eval' to script-src in the Content Security Policy";
  }
  if ((await file.slice(0, 4).text()) !== "\0asm") return "Deploy the package's file there, unchanged";
  return "Check that the file was deployed whole, and that the browser has WebAssembly SIMD";
}

async function compile(name: keyof WasmUrls, url: string, signal?: AbortSignal): Promise<WebAssembly.Module> {
  let module = compiled.get(url);
  if (module) return module;
  const file = await fileAt(url, signal);
  await refuseWebPage(file, url, "wasm_invalid", "WebAssembly");
  try {
    module = await WebAssembly.compile(await file.arrayBuffer());
  } catch (cause) {
    const source = url.startsWith("data:") ? `${name}.wasm` : url;
    throw new SrlError("wasm_invalid", `${source} cannot be compiled. ${await remedyFor(file)}`, { cause });
  }
  compiled.set(url, module);
  return module;
}

/** A host that downloads each module when it is first asked for. `signal` stops the kernels, which loading needs. */
export function fetchingHost(urls: WasmUrls, signal?: AbortSignal): Host {
  return {
    kernel: (name) => compile(name, urls[name], signal),
    highs: once(() => compile("highs", urls.highs)),
  };
}
