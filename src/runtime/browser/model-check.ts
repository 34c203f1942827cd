// Whether the model at a URL is still the one in the cache, found out without downloading it.

import { isGzip, unlessAborted } from "../download.ts";
import type { LabelerOptions } from "../options.ts";

const CHECK_MS = 3000;
/** A pack's first bytes end in a checksum of all its checksums, so they tell it from any other. */
const FINGERPRINT_BYTES = 16;
/** Enough of a gzipped pack to unpack those from. */
const PROBE_BYTES = 1024;

/** The first `length` bytes, or all where there are fewer. The rest is not waited for. */
async function startOf(stream: ReadableStream<Uint8Array>, length: number): Promise<Uint8Array<ArrayBuffer>> {
  const reader = stream.getReader();
  const bytes: number[] = [];
  while (bytes.length < length) {
    const { value } = await reader.read();
    if (!value) break;
    bytes.push(...value.subarray(0, length - bytes.length));
  }
  reader.cancel().catch(() => {});
  return Uint8Array.from(bytes);
}

/** The same however the pack is compressed, and `undefined` for what is no pack. */
async function fingerprintOf(file: ReadableStream<Uint8Array>): Promise<string | undefined> {
  let start = await startOf(file, PROBE_BYTES);
  if (isGzip(start)) {
    const { readable, writable } = new DecompressionStream("gzip");
    const writer = writable.getWriter();
    // Closing a stream that is cut short is an error, which comes only once its start has been read.
    writer.write(start).then(
      () => setTimeout(() => writer.close().catch(() => {})),
      () => {},
    );
    start = await startOf(readable, FINGERPRINT_BYTES);
  }
  const fingerprint = String.fromCharCode(...start.subarray(0, FINGERPRINT_BYTES));
  return fingerprint.startsWith("ESRL") ? fingerprint : undefined;
}

/** What a server that gives no ranges says of a file's version; empty where it gives ranges, or says nothing. */
export function stampOf({ headers }: Response): string {
  if (headers.get("accept-ranges") === "bytes" && !headers.has("content-encoding")) return "";
  const modified = headers.get("last-modified");
  return headers.get("etag") ?? (modified ? `${modified} ${headers.get("content-length")}` : "");
}

/** Only another pack counts as a change: a server that is away, slow, refusing or showing a page has nothing newer. */
export async function hasChanged(held: Blob, stamp: string, url: string, options: LabelerOptions): Promise<boolean> {
  const { fetch: get = fetch } = options;
  const controller = new AbortController();
  const { signal } = controller;
  const ask = async (init?: RequestInit): Promise<Response> => get(url, { ...init, signal, cache: "no-store" });
  async function probe(init?: RequestInit): Promise<string | undefined> {
    const { ok, body } = await ask(init);
    return ok && body ? fingerprintOf(body) : undefined;
  }
  async function check(): Promise<boolean> {
    const head = stamp ? await ask({ method: "HEAD" }).catch(() => undefined) : undefined;
    if (head?.ok && stampOf(head) === stamp) return false;
    // Browsers refuse a range of a file that is served with a Content-Encoding.
    const served = await probe({ headers: { range: `bytes=0-${PROBE_BYTES - 1}` } }).catch(() => probe());
    return served !== undefined && served !== (await fingerprintOf(held.stream()).catch(() => undefined));
  }
  const timer = setTimeout(() => controller.abort(), CHECK_MS);
  try {
    const changed = unlessAborted(check(), signal).catch(() => false);
    return await unlessAborted(changed, options.signal);
  } finally {
    clearTimeout(timer);
    controller.abort();
  }
}
