import { SrlError } from "../../base/errors.ts";
import { download } from "../download.ts";
import type { Host, KernelName } from "../host.ts";
import { once } from "../load.ts";

export type WasmUrls = Record<KernelName | "highs", string>;

async function compile(url: string): Promise<WebAssembly.Module> {
  const bytes = await (await download(url)).arrayBuffer();
  try {
    return await WebAssembly.compile(bytes);
  } catch (cause) {
    throw new SrlError("wasm_invalid", `${url} cannot be compiled: ${(cause as Error).message}`, { cause });
  }
}

/** A host that downloads each module when it is first asked for. */
export function fetchingHost(urls: WasmUrls): Host {
  const kernels = { network: once(() => compile(urls.network)), features: once(() => compile(urls.features)) };
  return { kernel: (name) => kernels[name](), highs: once(() => compile(urls.highs)) };
}
