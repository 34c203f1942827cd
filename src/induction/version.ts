import { SrlError } from "../base/errors.ts";

/** The version of every value that one step hands to another. It changes when seeds or their summaries do. */
export const STEP_VERSION = 1;

export interface Versioned {
  version: number;
}

export function requireVersion(...values: Versioned[]): void {
  const other = values.find(({ version }) => version !== STEP_VERSION);
  if (other === undefined) return;
  const cause = `a step's result has version ${other.version}, and this release reads version ${STEP_VERSION}`;
  throw new SrlError("induction_version", `${cause}: induce the corpus again`);
}
