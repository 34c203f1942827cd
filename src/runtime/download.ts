import { SrlError } from "../base/errors.ts";
import type { LabelerOptions } from "./options.ts";

type Transfer = Pick<LabelerOptions, "fetch" | "signal" | "onProgress">;

function unavailable(url: string, cause: unknown, signal?: AbortSignal): unknown {
  if (signal?.aborted) return signal.reason;
  const reason = cause instanceof Error ? cause.message : cause;
  return new SrlError("download_failed", `${url} could not be downloaded: ${reason}`, { cause });
}

/** Downloads a file whole, with progress. */
export async function download(url: string, options: Transfer = {}, init: RequestInit = {}): Promise<Blob> {
  const { fetch: get = fetch, signal, onProgress } = options;
  try {
    const response = await get(url, { ...init, signal });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    // Content-Length counts encoded bytes, and the stream gives decoded ones.
    const length = response.headers.has("content-encoding") ? 0 : Number(response.headers.get("content-length"));
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const reader = response.body.getReader();
    let loaded = 0;
    for (let step = await reader.read(); !step.done; step = await reader.read()) {
      chunks.push(step.value);
      loaded += step.value.length;
      onProgress?.(loaded <= length ? { stage: "download", loaded, total: length } : { stage: "download", loaded });
    }
    return new Blob(chunks);
  } catch (error) {
    throw unavailable(url, error, signal);
  }
}

/** The bytes of a downloaded pack, which may be gzipped: many static hosts do not compress binary files themselves. */
export async function packBytes(file: Blob, url: string): Promise<Uint8Array> {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return new Uint8Array(await file.arrayBuffer());
  try {
    return new Uint8Array(await new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  } catch (cause) {
    throw new SrlError("model_damaged", `${url} is damaged: it cannot be unpacked. Download it again`, { cause });
  }
}
