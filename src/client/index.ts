import { SrlError } from "../base/errors.ts";
import type { CallOptions, LabelRequest, LabelResult, ModelCard } from "../base/types.ts";
import type { Corpus, CorpusSettings, PageOptions, UploadFormat, VerbRoles } from "./types.ts";

export * from "./types.ts";

export interface ClientOptions {
  /** Where the Worker is served, with the path that it is mounted at, if any. */
  url: string | URL;
  key?: string;
  fetch?: typeof fetch;
}

export interface RunOptions extends CallOptions {
  name?: string;
  settings?: CorpusSettings;
  /** `false` deletes the upload when the job ends, so that only the results stay and it cannot be run again. */
  keep?: boolean;
}

export interface UploadOptions extends RunOptions {
  format: UploadFormat;
  /** The size in bytes of a file given as a stream. Without it, the stream is read to its end before any is sent. */
  length?: number;
}

export interface WaitOptions extends CallOptions {
  onProgress?: (corpus: Corpus) => void;
  intervalMs?: number;
}

export interface Client {
  label(request: string | LabelRequest, options?: CallOptions): Promise<LabelResult>;
  health(options?: CallOptions): Promise<{ status: "ok" }>;
  model(options?: CallOptions): Promise<ModelCard>;
  corpora: {
    /** The file may be gzipped. Its size is declared, so an upload that breaks off is never stored. */
    upload(file: BodyInit, options: UploadOptions): Promise<Corpus>;
    /** Makes a new corpus of a `kept` one's upload. Settings that are not given take their defaults. */
    rerun(id: string, options?: RunOptions): Promise<Corpus>;
    /** Stops the job, which ends as `failed` with the code `cancelled`. One that has ended is left as it is. */
    cancel(id: string, options?: CallOptions): Promise<Corpus>;
    /** Newest first. */
    list(options?: PageOptions & CallOptions): Promise<{ corpora: Corpus[]; next: string | null }>;
    get(id: string, options?: CallOptions): Promise<Corpus>;
    /** Resolves once the corpus is `done` or `failed`, and rides out a server's restart. */
    wait(id: string, options?: WaitOptions): Promise<Corpus>;
    /** The most frequent verbs first, or the one verb named. */
    roles(
      id: string,
      options?: { verb?: string } & PageOptions & CallOptions,
    ): Promise<{ verbs: VerbRoles[]; next: string | null }>;
    /** clusters.jsonl, to stream or read whole. */
    clusters(id: string, options?: CallOptions): Promise<Response>;
    /** report.html. */
    report(id: string, options?: CallOptions): Promise<Response>;
    delete(id: string, options?: CallOptions): Promise<void>;
  };
}

/** The server's refusal, with its problem's `code` and `detail`. The status is 0 where no answer came. */
export class ApiError extends SrlError {
  readonly status: number;
  /** Seconds, on a 429 or a 503. */
  readonly retryAfter?: number;

  constructor(code: string, detail: string, response?: Response, options?: ErrorOptions) {
    super(code, detail, options);
    this.status = response?.status ?? 0;
    this.retryAfter = Number(response?.headers.get("retry-after")) || undefined;
  }
}

/** How many polls in a row may go unanswered. */
const PATIENCE = 30;

/**
 * A typed client of the Worker's routes. It needs only `fetch`.
 * @example
 * const client = createClient({ url: "http://127.0.0.1:8787", key });
 * const { id } = await client.corpora.upload(file, { format: "text" });
 * await client.corpora.wait(id);
 * const { verbs } = await client.corpora.roles(id, { verb: "buy" });
 */
export function createClient({ url, key, fetch = globalThis.fetch }: ClientOptions): Client {
  const base = String(url).replace(/\/+$/, "");

  async function send(path: string, init: RequestInit): Promise<Response> {
    const headers = { ...(key && { authorization: `Bearer ${key}` }), ...init.headers };
    const response = await fetch(base + path, { ...init, headers }).catch((cause) => {
      init.signal?.throwIfAborted();
      const reason = cause.cause?.code ?? cause.cause?.message ?? cause.message;
      throw new ApiError("unreachable", `No answer from ${base}: ${reason}`, undefined, { cause });
    });
    if (response.ok) return response;
    const problem = await response.json().catch(() => undefined);
    throw new ApiError(
      problem?.code ?? "http_error",
      problem?.detail ?? `${base} answered ${response.status}`,
      response,
    );
  }

  async function json<T>(path: string, init: RequestInit = {}): Promise<T> {
    const response = await send(path, init);
    if (response.headers.get("content-type")?.startsWith("application/json")) {
      return response.json().catch((cause) => {
        init.signal?.throwIfAborted();
        throw new ApiError("unreachable", `The answer from ${base} broke off`, undefined, { cause });
      });
    }
    throw new ApiError("http_error", `${base} did not answer in JSON. Is it an edge-srl server?`, response);
  }

  const corpus = (id: string): string => `/v1/corpora/${encodeURIComponent(id)}`;

  async function upload(file: BodyInit, { signal, settings, length, ...rest }: UploadOptions): Promise<Corpus> {
    const body = file instanceof Blob || length !== undefined ? file : await new Response(file).blob();
    const query = toQuery({ ...rest, ...settings, length: length ?? (body as Blob).size });
    return json(`/v1/corpora${query}`, { method: "POST", body, signal, duplex: "half" } as RequestInit);
  }

  async function wait(id: string, { onProgress, intervalMs = 1000, signal }: WaitOptions = {}): Promise<Corpus> {
    for (let misses = 0; ; await new Promise((resolve) => setTimeout(resolve, intervalMs))) {
      const state = await json<Corpus>(corpus(id), { signal }).catch((error) => {
        const mayPass = error instanceof ApiError && (error.status === 0 || error.status >= 500);
        if (!mayPass || ++misses > PATIENCE) throw error;
      });
      if (!state) continue;
      misses = 0;
      onProgress?.(state);
      if (state.status === "done" || state.status === "failed") return state;
    }
  }

  return {
    label: (request, options) =>
      json("/v1/label", {
        ...options,
        method: "POST",
        headers: { "content-type": "application/json" },
        body: JSON.stringify(typeof request === "string" ? { text: request } : request),
      }),
    health: (options) => json("/v1/health", options),
    model: (options) => json("/v1/model", options),
    corpora: {
      upload,
      rerun: (id, { signal, settings, ...rest } = {}) =>
        json(`${corpus(id)}/rerun${toQuery({ ...rest, ...settings })}`, { method: "POST", signal }),
      cancel: (id, options) => json(`${corpus(id)}/cancel`, { ...options, method: "POST" }),
      list: ({ signal, ...query } = {}) => json(`/v1/corpora${toQuery(query)}`, { signal }),
      get: (id, options) => json(corpus(id), options),
      wait,
      roles: (id, { signal, ...query } = {}) => json(`${corpus(id)}/roles${toQuery(query)}`, { signal }),
      clusters: (id, options = {}) => send(`${corpus(id)}/clusters.jsonl`, options),
      report: (id, options = {}) => send(`${corpus(id)}/report.html`, options),
      delete: async (id, options) => void (await send(corpus(id), { ...options, method: "DELETE" })),
    },
  };
}

function toQuery(values: object): string {
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) {
    if (value !== undefined) query.set(name, typeof value === "object" ? JSON.stringify(value) : String(value));
  }
  return `?${query}`;
}
