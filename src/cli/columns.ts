// The columns of the user's records, which go before ours in a table.

import { SrlError } from "../base/errors.ts";
import { cellOf } from "../formats/json.ts";
import { type Job, type JobOptions, readJobs } from "../runtime/node/documents.ts";
import { hasRecords, type InputFile } from "../runtime/node/files.ts";

/** More than any table has. JSON whose keys are data could have no end of them. */
export const MAX_COLUMNS = 2_000;

/** A record's own cells by name, with a JSON record's id first. */
export function cellsOf({ id, meta = new Map(), place }: Job): Map<string, string> {
  const cells = new Map(Array.from(meta, ([name, value]) => [name, cellOf(value)]));
  const hasOwnId = place && id !== undefined && ![...cells.keys()].some((name) => name.toLowerCase() === "id");
  return hasOwnId ? new Map([["id", cellOf(id)], ...cells]) : cells;
}

/**
 * The names of all records' columns, in the order in which they first appear. Reading is quick beside labeling, so the
 * files are read through for them. A pipe cannot be read twice, and is left out.
 */
export async function scanColumns(files: readonly InputFile[], options: JobOptions): Promise<string[]> {
  const names = new Set<string>();
  for (const { path, format } of files.filter((file) => hasRecords(file) && file.bytes > 0)) {
    let records = 0;
    try {
      for await (const job of readJobs(path, format, options)) {
        records++;
        for (const name of cellsOf(job).keys()) if (names.size < MAX_COLUMNS) names.add(name);
      }
    } catch (error) {
      // A late fault stops the labeling in its turn, after all that comes before it is written.
      if (records === 0 || !(error instanceof SrlError)) throw error;
    }
  }
  return [...names];
}
