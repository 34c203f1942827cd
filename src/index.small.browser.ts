import { createLabeler as createAny } from "./runtime/browser.ts";

export * from "./labeling/api.ts";

export const createLabeler: typeof createAny = (options) => createAny({ ...options, model: options?.model ?? "small" });
