/** The packs that come with the package, by the names that users give for them. */
export const BUNDLED_MODELS = { small: "en-web-small-1", default: "en-web-2", large: "en-web-large-1" } as const;

export type ModelName = keyof typeof BUNDLED_MODELS;

export const isModelName = (model: unknown): model is ModelName =>
  typeof model === "string" && Object.hasOwn(BUNDLED_MODELS, model);
