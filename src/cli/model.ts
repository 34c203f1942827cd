import { existsSync, statSync } from "node:fs";
import { SrlError } from "../base/errors.ts";
import type { Labeler } from "../base/types.ts";
import { show } from "../formats/place.ts";
import { MODEL_KIND } from "../labeling/open.ts";
import { BUNDLED_MODELS, isModelName } from "../model/bundled.ts";
import { Pack } from "../model/pack.ts";
import { formatCount, Progress } from "../runtime/node/progress.ts";
import { createLabeler, host, locateModel, readModel } from "../runtime/node.ts";
import type { LabelerOptions, LoadProgress } from "../runtime/options.ts";
import type { ModelChoice } from "./options.ts";
import { warn } from "./report.ts";

/** A download of this many bytes is announced as it starts. */
const LONG_DOWNLOAD = 50e6;

const megabytes = (bytes: number): string => formatCount(bytes / 1e6);

/** Shows a download on standard error. A short one that ends quickly shows nothing. */
function downloadReporter(quiet?: boolean): { report(event: LoadProgress): void; clear(): void } {
  let shown: { progress: Progress; total?: number; start: number } | undefined;
  const clear = (): void => shown?.progress.clear();
  function report(event: LoadProgress): void {
    const { loaded, total } = event.stage === "download" ? event : { loaded: 0, total: 0 };
    if (loaded === total) return void clear();
    if (!shown || shown.total !== total) {
      clear();
      if (!quiet && total && total >= LONG_DOWNLOAD) warn(`downloading ${megabytes(total)} MB for the model`);
      // A download may resume, and only what is left tells the time that it will take.
      shown = {
        progress: new Progress("Downloading", { total: total && total - loaded, quiet }),
        total,
        start: loaded,
      };
    }
    shown.progress.update(loaded - shown.start, `${megabytes(loaded)}${total ? ` of ${megabytes(total)}` : ""} MB`);
  }
  return { report, clear };
}

/** A bare word that names no file was meant as a model's name. */
function checkName(model: string): void {
  if (!/^[\w-]+$/.test(model) || isModelName(model) || existsSync(model)) return;
  const names = Object.keys(BUNDLED_MODELS).join(", ");
  throw new SrlError("model_unreadable", `there is no model or file ${show(model)}; the models are ${names}`);
}

/** The bytes of the pack that `--model` names. */
export function packOf(model = "default"): Promise<Uint8Array> {
  checkName(model);
  return readModel(locateModel(model));
}

/** Whether the model runs on a pretrained encoder, as `large` and the packs tuned from it do. */
export async function hasEncoder(model?: string): Promise<boolean> {
  return model !== undefined && "encoder" in new Pack(await packOf(model), MODEL_KIND, model, host.crc32).meta;
}

export async function loadLabeler(choice: ModelChoice & { quiet?: boolean }): Promise<Labeler> {
  const { model, encoder, backend, quiet } = choice;
  if (model !== undefined) checkName(model);
  if (encoder !== undefined && !statSync(encoder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new SrlError("encoder_missing", `--encoder ${show(encoder)} is not a folder`);
  }
  if (encoder !== undefined && !(await hasEncoder(model))) {
    throw new SrlError("invalid_option", `the model ${model ?? "default"} takes no --encoder: give --model large`);
  }
  const { report, clear } = downloadReporter(quiet);
  return openOn(backend, { model, encoder, onProgress: report }).finally(clear);
}

async function openOn(backend: ModelChoice["backend"], options: LabelerOptions): Promise<Labeler> {
  if (backend !== "onnx") return createLabeler(options);
  try {
    const ort = await import("onnxruntime-web");
    const { onnxBackend } = await import("../onnx/index.ts");
    // The command runs a labeler per thread.
    ort.env.wasm.numThreads = 1;
    return await createLabeler({ ...options, backend: onnxBackend(ort) });
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw cause;
    const message = "--backend onnx needs a package that is not installed: run `npm install onnxruntime-web`";
    throw new SrlError("backend_missing", message, { cause });
  }
}
