import { SrlError } from "../../base/errors.ts";
import { download } from "../download.ts";
import type { LabelerOptions } from "../options.ts";

/** A model's address. With a `version` it is the bundled one, and the server need not be asked whether it changed. */
export interface ModelSource {
  url: string;
  version?: string;
}

const CACHE_NAME = "edge-srl-models-1";
/** One entry for every release of the bundled model, whose address may change, so that old ones do not pile up. */
const BUNDLED_KEY = "https://edge-srl.invalid/bundled";
const VERSION_HEADER = "x-model-version";
/** A pack starts with a checksum of all its checksums, so its start tells it from any other, gzipped or not. */
const PROBE_BYTES = 1024;

/** Storage is missing on insecure origins, and refused in sandboxed frames. */
const openCache = async (): Promise<Cache> => caches.open(CACHE_NAME);

/** Whether the server has the file that we hold. A server that cannot be reached has nothing newer. */
async function isCurrent(held: Blob, url: string, { fetch: get = fetch, signal }: LabelerOptions): Promise<boolean> {
  const expected = new Uint8Array(await held.slice(0, PROBE_BYTES).arrayBuffer());
  try {
    const response = await get(url, { signal, cache: "no-store", headers: { range: `bytes=0-${PROBE_BYTES - 1}` } });
    if (!response.ok || !response.body) return response.status >= 500;
    const reader = response.body.getReader();
    let matched = 0;
    while (matched < expected.length) {
      const chunk = (await reader.read()).value?.subarray(0, expected.length - matched);
      if (!chunk?.every((byte, i) => byte === expected[matched + i])) break;
      matched += chunk.length;
    }
    // A server that ignores the range is sending the whole file.
    await reader.cancel();
    return matched === expected.length;
  } catch {
    signal?.throwIfAborted();
    return true;
  }
}

/** Calls `open` with the model's file, from the cache where that is current. Only a file that opens is kept. */
export async function withModelFile<T>(
  { url, version }: ModelSource,
  options: LabelerOptions,
  open: (file: Blob) => Promise<T>,
): Promise<T> {
  const cache = options.cache === false ? undefined : await openCache().catch(() => undefined);
  const key = version ? BUNDLED_KEY : url;
  const entry = await cache?.match(key).catch(() => undefined);
  const held = await entry?.blob().catch(() => undefined);
  if (held && (version ? entry?.headers.get(VERSION_HEADER) === version : await isCurrent(held, url, options))) {
    options.onProgress?.({ stage: "cached" });
    try {
      return await open(held);
    } catch (error) {
      if (!(error instanceof SrlError && error.code.startsWith("model_"))) throw error;
    }
  }
  // The browser's own cache may still hold the file that we just found out of date.
  const file = await download(url, options, { cache: "no-cache" });
  const opened = await open(file);
  // A full disk costs the next visit a download, and this one nothing.
  await cache?.put(key, new Response(file, { headers: { [VERSION_HEADER]: version ?? "" } })).catch(() => {});
  return opened;
}
