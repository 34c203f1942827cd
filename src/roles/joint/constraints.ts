import type { Span } from "../../base/types.ts";
import { isCoreRole } from "../../lexicon/lexicon.ts";

/** One way to label one word: a binary variable of the integer program. */
export interface Choice {
  head: number;
  role: string;
  /** What the objective gains if the choice is taken. */
  gain: number;
  span?: Span;
}

/** `paper`: one role a word and each core role at most once. `all` adds disjoint spans and `C-X` only after an `X`. */
export type Constraints = "paper" | "all";

const NUMBERED_ROLE = /^(?:[CR]-)?(ARG[0-9])(?:-|$)/;

/**
 * Whether a sense with these core roles can have the role. Pass `undefined` for a sense that the lexicon lacks.
 * @example
 * senseAllows(["ARG1"], "R-ARG0"); // false
 * senseAllows(["ARG1"], "ARGM-TMP"); // true
 */
export function senseAllows(coreRoles: readonly string[] | undefined, role: string): boolean {
  const core = NUMBERED_ROLE.exec(role)?.[1];
  return coreRoles === undefined || core === undefined || coreRoles.includes(core);
}

/** `C-V` continues the predicate, which is always there. */
export const isContinuation = ({ role }: Choice): boolean => role.startsWith("C-") && role !== "C-V";

export const continues = (later: Choice, earlier: Choice): boolean =>
  earlier.head < later.head && isContinuation(later) && later.role.slice(2) === earlier.role;

export const covers = ({ span }: Choice, word: number): boolean => !!span && span[0] <= word && word < span[1];

export const sharesCoreRole = (a: Choice, b: Choice): boolean => a.role === b.role && isCoreRole(a.role);

export const totalGain = (choices: readonly Choice[]): number => choices.reduce((sum, { gain }) => sum + gain, 0);

/** Whether the two cannot both be taken. */
export function exclude(a: Choice, b: Choice, constraints: Constraints): boolean {
  if (a.head === b.head || sharesCoreRole(a, b)) return true;
  return constraints === "all" && !!a.span && !!b.span && a.span[0] < b.span[1] && b.span[0] < a.span[1];
}

/** Whether `choice` may stand beside the others in `taken`. */
export function fits(choice: Choice, taken: readonly Choice[], constraints: Constraints): boolean {
  if (taken.some((other) => other !== choice && exclude(choice, other, constraints))) return false;
  return constraints === "paper" || !isContinuation(choice) || taken.some((other) => continues(choice, other));
}

export const isFeasible = (taken: readonly Choice[], constraints: Constraints): boolean =>
  taken.every((choice) => fits(choice, taken, constraints));

/** Drops what no optimum needs: choices that gain nothing, unless a continuation that rests on them makes up for it. */
export function prune<T extends Choice>(choices: readonly T[], constraints: Constraints): T[] {
  const continuations = constraints === "all" ? choices.filter((c) => c.gain > 0 && isContinuation(c)) : [];
  if (continuations.length === 0) return choices.filter((choice) => choice.gain > 0);
  const withContinuations = (choice: Choice): number =>
    continuations.reduce((sum, later) => (continues(later, choice) ? sum + later.gain : sum), choice.gain);
  const useful = choices.filter((choice) => choice.gain > 0 || withContinuations(choice) > 0);
  return useful.filter((choice) => !isContinuation(choice) || useful.some((other) => continues(choice, other)));
}
