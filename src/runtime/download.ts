import { SrlError } from "../base/errors.ts";
import type { LabelerOptions } from "./options.ts";

export interface Transfer extends Pick<LabelerOptions, "fetch" | "signal" | "onProgress"> {
  /** How long the server may send nothing. */
  patienceMs?: number;
  /** Is shown the server's answer before its body is read. */
  onResponse?: (response: Response) => void;
}

const PATIENCE_MS = 60_000;

/** The `cause` of a download that failed because the server fell silent. */
export class Stall extends Error {}

class Refusal extends Error {
  readonly remedy: string;

  constructor(status: number) {
    super(`the server answered ${status}`);
    if (status === 401 || status === 403) this.remedy = "Make the file public, or give a model credentials by `fetch`";
    else if (status === 429 || status >= 500) this.remedy = "Try again later";
    else this.remedy = "Check the address, and that the file was deployed there";
  }
}

function unavailable(url: string, cause: unknown): SrlError {
  let remedy = "Check the connection, and that CORS and the Content Security Policy allow the address";
  if (cause instanceof Stall) remedy = "Check the connection and try again";
  if (cause instanceof Refusal) remedy = cause.remedy;
  const reason = cause instanceof Error ? cause.message : cause;
  return new SrlError("download_failed", `${url} could not be downloaded: ${reason}. ${remedy}`, { cause });
}

/** Settles as `work` does, or as soon as `signal` fires, for work that cannot be told to stop. */
export function unlessAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

/** Downloads a file whole, with progress. */
export async function download(url: string, options: Transfer = {}, init: RequestInit = {}): Promise<Blob> {
  const { fetch: get = fetch, signal: given, onProgress, onResponse, patienceMs = PATIENCE_MS } = options;
  given?.throwIfAborted();
  const controller = new AbortController();
  const { signal } = controller;
  const stop = (): void => controller.abort(given?.reason);
  given?.addEventListener("abort", stop);
  async function patiently<T>(step: Promise<T>): Promise<T> {
    const timer = setTimeout(() => controller.abort(new Stall(`nothing came for ${patienceMs / 1000} s`)), patienceMs);
    return unlessAborted(step, signal).finally(() => clearTimeout(timer));
  }
  try {
    const response = await patiently(Promise.resolve(get(url, { ...init, signal })));
    if (!response.ok || !response.body) throw new Refusal(response.status);
    onResponse?.(response);
    // Content-Length counts encoded bytes, and the stream gives decoded ones.
    const length = response.headers.has("content-encoding") ? 0 : Number(response.headers.get("content-length"));
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const reader = response.body.getReader();
    let loaded = 0;
    for (let step = await patiently(reader.read()); !step.done; step = await patiently(reader.read())) {
      chunks.push(step.value);
      loaded += step.value.length;
      onProgress?.(loaded <= length ? { stage: "download", loaded, total: length } : { stage: "download", loaded });
    }
    return new Blob(chunks);
  } catch (error) {
    throw given?.aborted ? given.reason : unavailable(url, error);
  } finally {
    given?.removeEventListener("abort", stop);
  }
}

export const isGzip = ([first, second]: Uint8Array): boolean => first === 0x1f && second === 0x8b;

/** Many hosts answer for a missing file with their home page, and a network that wants a login with its own. */
export async function refuseWebPage(file: Blob, url: string, code: string, expected: string): Promise<void> {
  if (!/^\s*</.test(await file.slice(0, 256).text())) return;
  throw new SrlError(code, `${url} is not ${expected} but a web page. Check that the file was deployed there`);
}

/** The bytes of a downloaded pack, which may be gzipped: many static hosts do not compress binary files themselves. */
export async function packBytes(file: Blob, url: string): Promise<Uint8Array> {
  await refuseWebPage(file, url, "model_invalid", "an edge-srl pack");
  if (!isGzip(new Uint8Array(await file.slice(0, 2).arrayBuffer()))) return new Uint8Array(await file.arrayBuffer());
  try {
    return new Uint8Array(await new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  } catch (cause) {
    throw new SrlError("model_damaged", `${url} is damaged: it cannot be unpacked. Download it again`, { cause });
  }
}
