import { SrlError } from "../../base/errors.ts";
import { download } from "../download.ts";
import type { LabelerOptions } from "../options.ts";
import { hasChanged, stampOf } from "./model-check.ts";

/** A model's address. The version of a bundled one is known, so the server need not be asked whether it changed. */
export interface ModelSource {
  url: string;
  bundled?: { name: string; version: string };
}

const CACHE_NAME = "edge-srl-models-1";
/** Holds a bundled model's version, or the server's stamp of any other. */
const VERSION_HEADER = "x-model-version";

/** Storage is missing on insecure origins, and refused in sandboxed frames. */
const openCache = async (): Promise<Cache> => caches.open(CACHE_NAME);

/** One entry for all releases of a bundled model, whose address may change, so that old ones do not pile up. */
function keyOf({ url, bundled }: ModelSource): string {
  if (!bundled) return url;
  return `https://edge-srl.invalid/bundled${bundled.name === "default" ? "" : `/${bundled.name}`}`;
}

const isModelFault = (error: unknown): boolean => error instanceof SrlError && error.code.startsWith("model_");

/** Calls `open` with the model's file, from the cache where that is current. A file that is at fault is not kept. */
export async function withModelFile<T>(
  source: ModelSource,
  options: LabelerOptions,
  open: (file: Blob) => Promise<T>,
): Promise<T> {
  const { url, bundled } = source;
  const cache = options.cache === false ? undefined : await openCache().catch(() => undefined);
  const key = keyOf(source);
  const entry = await cache?.match(key).catch(() => undefined);
  const held = await entry?.blob().catch(() => undefined);
  const heldVersion = entry?.headers.get(VERSION_HEADER) ?? "";
  if (held && (bundled ? heldVersion === bundled.version : !(await hasChanged(held, heldVersion, url, options)))) {
    options.onProgress?.({ stage: "cached" });
    try {
      return await open(held);
    } catch (error) {
      if (!isModelFault(error)) throw error;
    }
  }

  let stamp = "";
  const onResponse = (response: Response): void => {
    stamp = stampOf(response);
  };
  // The browser's own cache may still hold the file that we just found out of date.
  const file = await download(url, { ...options, onResponse }, { cache: held ? "reload" : "no-cache" });
  // A full disk costs the next visit a download, and this one nothing.
  const keep = async (): Promise<void> =>
    cache?.put(key, new Response(file, { headers: { [VERSION_HEADER]: bundled?.version ?? stamp } })).catch(() => {});
  try {
    const opened = await open(file);
    await keep();
    return opened;
  } catch (error) {
    // The load was aborted, or lacks another file: the next try need not download this one again.
    if (!isModelFault(error)) await keep();
    throw error;
  }
}
