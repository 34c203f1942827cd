import type { OpenOptions } from "../labeling/open.ts";

/** One step of loading. `total` is missing where the server does not say how large the model is. */
export type LoadProgress =
  { stage: "download"; loaded: number; total?: number } | { stage: "cached" } | { stage: "start" } | { stage: "ready" };

export interface LabelerOptions extends Omit<OpenOptions, "source"> {
  /** `"default"`, `"small"` or, in Node, `"large"`; or a pack: its URL, its bytes or, in Node, its path. */
  model?: string | URL | Uint8Array | ArrayBuffer;
  /** In Node: a folder with the pretrained encoder that the model needs, in place of the hub's copy. */
  encoder?: string;
  onProgress?: (progress: LoadProgress) => void;
  /** Stops the loading. Each call of the labeler takes a signal of its own. */
  signal?: AbortSignal;
  /** Downloads the model in place of the global `fetch`, to add credentials, say. */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** In a browser: label in a Web Worker, so that the page stays responsive. */
  worker?: boolean;
  /** In a browser: keep the model for the next visit. The default is `true`. */
  cache?: boolean;
}
