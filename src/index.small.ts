import { createLabeler as createAny } from "./index.ts";

export * from "./labeling/api.ts";

/** As in `edge-srl`, but the model is `small` unless another is named. A Worker then bundles that model alone. */
export const createLabeler: typeof createAny = (options) => createAny({ ...options, model: options?.model ?? "small" });
