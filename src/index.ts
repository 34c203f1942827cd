import type { Labeler } from "./base/types.ts";
import { createLabeler as createNodeLabeler } from "./runtime/node.ts";
import type { LabelerOptions } from "./runtime/options.ts";

export * from "./labeling/api.ts";

/**
 * Loads a model, in Node, a browser or a Cloudflare Worker. Load once and keep the labeler.
 * @example
 * const labeler = await createLabeler();
 * const { sentences } = await labeler.label("He bought roses.");
 * sentences[0].frames[0].sense; // "buy.01"
 */
export const createLabeler: (options?: LabelerOptions) => Promise<Labeler> = createNodeLabeler;
