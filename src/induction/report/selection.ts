import { compareText } from "../summary.ts";
import { requireVersion, STEP_VERSION, type Versioned } from "../version.ts";
import type { ReportVerb } from "./verb.ts";

/** In characters of JSON. */
const BUDGET = 6_000_000;

type Ranked = Pick<ReportVerb, "verb" | "frames">;

/** The verbs that the report shows, most frequent first, and totals over all verbs. */
export interface ReportSelection extends Versioned {
  totals: { verbs: number; arguments: number };
  /** Each verb's `ReportVerb` is kept as JSON, which takes a fraction of the memory. */
  verbs: (Ranked & { json: string })[];
  /** The best verb that did not fit. None below it is taken later, so the order of the calls does not matter. */
  cutoff?: Ranked;
}

const byRank = (a: Ranked, b: Ranked): number => b.frames - a.frames || compareText(a.verb, b.verb);

/**
 * Adds verbs to those for the report, and keeps the most frequent that fit in about 6 MB.
 * @example
 * selection = selectForReport(selection, results.map((result) => result.report));
 */
export function selectForReport(selection: ReportSelection | undefined, verbs: ReportVerb[]): ReportSelection {
  const earlier = selection ?? { version: STEP_VERSION, totals: { verbs: 0, arguments: 0 }, verbs: [] };
  requireVersion(earlier);
  const totals = { ...earlier.totals };
  const ranked = [...earlier.verbs];
  for (const added of verbs) {
    requireVersion(added);
    if (added.arguments === 0) continue;
    totals.verbs++;
    totals.arguments += added.arguments;
    if (earlier.cutoff && byRank(added, earlier.cutoff) > 0) continue;
    ranked.push({ verb: added.verb, frames: added.frames, json: JSON.stringify(added) });
  }
  let left = BUDGET;
  const end = ranked.sort(byRank).findIndex(({ json }) => {
    left -= json.length;
    return left < 0;
  });
  if (end < 0) return { ...earlier, totals, verbs: ranked };
  const { verb, frames } = ranked[end];
  return { version: STEP_VERSION, totals, verbs: ranked.slice(0, end), cutoff: { verb, frames } };
}
