import { SrlError } from "../base/errors.ts";
import { isRecord, show } from "../formats/place.ts";
import { type GuideSetting, readGuide } from "./guide.ts";

/** The values of each setting that has a choice of names, the default first. */
export const SETTING_CHOICES = {
  seeds: ["deep", "surface"],
  clustering: ["lp", "agglomerative", "none"],
  vectors: ["arg2vec", "word2vec", "words"],
} as const;

type Choice<Name extends keyof typeof SETTING_CHOICES> = (typeof SETTING_CHOICES)[Name][number];

/** All that changes an induction's result, as JSON. Give the same to `analyseShard` and to `createClusterer`. */
export interface InductionSettings {
  /** Cue words for the roles to be named, or `"english"` for the bundled ones. By default there is no guide. */
  guide?: GuideSetting;
  /** From 0 to 2. A larger one gives fewer and broader roles. */
  threshold?: number;
  /** Finds arguments with the classifier even where the corpus marks them. */
  identify?: boolean;
  /** `deep` sees through passives, control and relative clauses; `surface` is the paper's syntactic position. */
  seeds?: Choice<"seeds">;
  /** `none` leaves each seed cluster a role. */
  clustering?: Choice<"clustering">;
  /** What stands for an argument: its arg2vec vector, its head's word2vec vector, or the head word itself. */
  vectors?: Choice<"vectors">;
  /** Whether rare verbs borrow from the others, as they do by default. */
  coupling?: boolean;
}

const NAMES = ["guide", "threshold", "identify", "coupling", ...Object.keys(SETTING_CHOICES)];

const invalid = (message: string): SrlError => new SrlError("settings_invalid", message);

/** Throws unless each setting among `options` has a value that it may have. */
export function checkSettings(options: InductionSettings): void {
  const { guide, threshold, identify, coupling, seeds } = options;
  for (const [name, choices] of Object.entries<readonly unknown[]>(SETTING_CHOICES)) {
    const value = options[name as keyof typeof SETTING_CHOICES];
    if (value === undefined || choices.includes(value)) continue;
    throw invalid(`${name} must be one of ${choices.join(", ")}, not ${show(value)}`);
  }
  for (const [name, value] of Object.entries({ identify, coupling })) {
    if (value === undefined || typeof value === "boolean") continue;
    throw invalid(`${name} must be true or false, not ${show(value)}`);
  }
  if (threshold !== undefined && !(typeof threshold === "number" && threshold >= 0 && threshold <= 2)) {
    throw invalid(`threshold must be a number from 0 to 2, not ${show(threshold)}`);
  }
  if (guide === undefined) return;
  if (seeds === "surface") throw invalid("a guide needs the deep seeds: surface seeds do not tell words apart");
  readGuide(guide);
}

/**
 * Checks settings that come from outside. A fault is thrown as an `SrlError` that names the setting.
 * @example
 * const settings = readSettings(JSON.parse('{"guide": "english", "threshold": 0.2}'));
 */
export function readSettings(value: unknown): InductionSettings {
  if (!isRecord(value)) throw invalid(`the settings must be an object, not ${show(value)}`);
  const unknown = Object.keys(value).find((name) => !NAMES.includes(name));
  if (unknown !== undefined) throw invalid(`there is no setting ${show(unknown)}; they are ${NAMES.join(", ")}`);
  checkSettings(value);
  return value;
}
