import { SrlError } from "../base/errors.ts";
import type { Labeler } from "../base/types.ts";
import { formatCount, Progress } from "../runtime/node/progress.ts";
import { createLabeler } from "../runtime/node.ts";
import type { LabelerOptions, LoadProgress } from "../runtime/options.ts";
import type { ModelChoice } from "./options.ts";

/** Shows a download on standard error. One that ends quickly shows nothing. */
function downloadReporter(quiet?: boolean): (event: LoadProgress) => void {
  let shown: { progress: Progress; total?: number } | undefined;
  return (event) => {
    if (event.stage !== "download") return shown?.progress.clear();
    const { loaded, total } = event;
    if (!shown || shown.total !== total) {
      shown?.progress.clear();
      shown = { progress: new Progress("Downloading the model", { total, quiet }), total };
    }
    shown.progress.update(loaded, `${formatCount(loaded / 1e6)}${total ? ` of ${formatCount(total / 1e6)}` : ""} MB`);
  };
}

export async function loadLabeler(choice: ModelChoice & { quiet?: boolean }): Promise<Labeler> {
  const { model, encoder, backend, quiet } = choice;
  const options: LabelerOptions & { encoder?: string } = { model, encoder, onProgress: downloadReporter(quiet) };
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
