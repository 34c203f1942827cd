import type { ModelCard } from "../../../base/types.ts";

export interface BrowserModel {
  /** What `createLabeler` takes as `model`. */
  name: string;
  /** As it is downloaded. */
  bytes: number;
  card: ModelCard;
}

/** The build fills this in from the bundled packs. */
declare const BROWSER_MODELS: BrowserModel[];

export const MODELS: BrowserModel[] = BROWSER_MODELS;
