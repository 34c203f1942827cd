import { SrlError } from "../base/errors.ts";
import type { ModelCard } from "../base/types.ts";
import type { Lexicon } from "../lexicon/lexicon.ts";
import type { Host } from "../runtime/host.ts";
import type { EncoderBackend } from "./bilstm/backend.ts";
import { splitPairOutput } from "./bilstm/format-1.ts";
import { openBilstm } from "./bilstm/model.ts";
import type { Model } from "./model.ts";
import type { Pack } from "./pack.ts";
import { openPretrained } from "./pretrained/model.ts";

export interface ModelContext {
  host: Host;
  lexicon: Lexicon;
  backend?: EncoderBackend;
}

export type Architecture = (pack: Pack, context: ModelContext) => Promise<Model>;

/** A released architecture keeps its answers for good: a change to one takes a new name. */
export const ARCHITECTURES = {
  "bilstm-1": (pack, context) => openBilstm(splitPairOutput(pack), context),
  "bilstm-2": openBilstm,
  "pretrained-1": openPretrained,
} satisfies Record<string, Architecture>;

export type ArchitectureName = keyof typeof ARCHITECTURES;

/** Format 1 names neither its architecture nor, but on its card, its language. */
export const architectureOf = (pack: Pack): string => (pack.version === 1 ? "bilstm-1" : pack.value("architecture"));

export const languageCodeOf = (pack: Pack): string =>
  pack.version === 1 ? pack.value<ModelCard>("card").language : pack.value("language");

export function openModel(pack: Pack, context: ModelContext): Promise<Model> {
  const name = architectureOf(pack);
  if (Object.hasOwn(ARCHITECTURES, name)) return ARCHITECTURES[name as ArchitectureName](pack, context);
  throw new SrlError(
    "model_too_new",
    `${pack.label} has the architecture "${name}", and this release knows ${Object.keys(ARCHITECTURES).join(", ")}: upgrade edge-srl`,
  );
}
