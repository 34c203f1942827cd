import { SrlError } from "../base/errors.ts";
import type { Labeler } from "../base/types.ts";
import { isModelName } from "../model/bundled.ts";
import { bundledModel, wasmUrls } from "./browser/assets.ts";
import { openLocalLabeler } from "./browser/local-labeler.ts";
import { type ModelSource, withModelFile } from "./browser/model-cache.ts";
import { openThreadedLabeler } from "./browser/threaded-labeler.ts";
import { packBytes } from "./download.ts";
import { givenBytes, isLocation, start } from "./load.ts";
import type { LabelerOptions } from "./options.ts";

async function sourceOf(model: string | URL): Promise<ModelSource> {
  if (model === "large") {
    throw new SrlError(
      "invalid_option",
      'the model "large" runs only in Node. In a page, use "default" or "small"; or start `srl serve --model large` and call it with createClient from edge-srl/client',
    );
  }
  if (isModelName(model)) return bundledModel(model);
  try {
    // A Request resolves a relative address as fetch would, in a page and in a worker.
    return { url: new Request(model).url };
  } catch (cause) {
    throw new SrlError("invalid_option", `the model "${model}" is no bundled model's name and no URL`, { cause });
  }
}

export async function createLabeler(options: LabelerOptions = {}): Promise<Labeler> {
  const { model = "default", worker, signal } = options;
  if (worker && options.backend) {
    throw new SrlError("invalid_option", "a backend cannot be sent to a Web Worker: create the labeler in your own");
  }
  const open = (bytes: Uint8Array, source?: string): Promise<Labeler> =>
    start<Labeler>(
      async () =>
        worker
          ? openThreadedLabeler(bytes, source, signal)
          : openLocalLabeler(bytes, await wasmUrls(), { ...options, source }),
      options,
    );
  if (!isLocation(model)) return open(givenBytes(model));
  const source = await sourceOf(model);
  return withModelFile(source, options, async (file) => open(await packBytes(file, source.url), source.url));
}
