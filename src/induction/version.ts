import { SrlError } from "../base/errors.ts";

/**
 * The version of every value that one step hands to another. Version 2 only added fields and kinds of seed, so each
 * step also takes version 1's values, alone or mixed with its own, and a job that began under it finishes.
 */
export const STEP_VERSION = 2;

export interface Versioned {
  version: number;
}

export function requireVersion(...values: Versioned[]): void {
  const other = values.find(({ version }) => version !== 1 && version !== STEP_VERSION);
  if (other === undefined) return;
  const cause = `a step's result has version ${other.version}, and this release reads versions 1 to ${STEP_VERSION}`;
  throw new SrlError("induction_version", `${cause}: induce the corpus again`);
}
