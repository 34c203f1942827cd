import { SrlError } from "../base/errors.ts";
import type { Labeler } from "../base/types.ts";
import { createLabeler } from "../runtime/node.ts";

export interface ModelChoice {
  model?: string;
  backend?: "kernels" | "onnx";
}

export async function loadLabeler({ model, backend }: ModelChoice): Promise<Labeler> {
  if (backend !== "onnx") return createLabeler({ model });
  try {
    const ort = await import("onnxruntime-web");
    const { onnxBackend } = await import("../onnx/index.ts");
    // The command runs a labeler per thread.
    ort.env.wasm.numThreads = 1;
    return await createLabeler({ model, backend: onnxBackend(ort) });
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw cause;
    const message = "--backend onnx needs a package that is not installed: run `npm install onnxruntime-web`";
    throw new SrlError("backend_missing", message, { cause });
  }
}
