import { SrlError } from "../base/errors.ts";
import type { Labeler } from "../base/types.ts";
import { openLabeler } from "../labeling/open.ts";
import { bundledModel, wasmUrls } from "./browser/assets.ts";
import { fetchingHost } from "./browser/host.ts";
import { withModelFile } from "./browser/model-cache.ts";
import { openThreadedLabeler } from "./browser/threaded-labeler.ts";
import { packBytes } from "./download.ts";
import type { Host } from "./host.ts";
import { givenBytes, isLocation, start } from "./load.ts";
import type { LabelerOptions } from "./options.ts";

export const host: Host = fetchingHost(wasmUrls);

export async function createLabeler(options: LabelerOptions = {}): Promise<Labeler> {
  const { model, worker, signal } = options;
  if (worker && options.backend) {
    throw new SrlError("invalid_option", "a backend cannot be sent to a Web Worker: create the labeler in your own");
  }
  const open = (bytes: Uint8Array, source?: string): Promise<Labeler> =>
    start<Labeler>(
      () => (worker ? openThreadedLabeler(bytes, source, signal) : openLabeler(bytes, host, { ...options, source })),
      options,
    );
  if (model !== undefined && !isLocation(model)) return open(givenBytes(model));
  // A Request resolves a relative address as fetch would, in a page and in a worker.
  const source = model === undefined ? bundledModel : { url: new Request(model).url };
  return withModelFile(source, options, async (file) => open(await packBytes(file, source.url), source.url));
}
