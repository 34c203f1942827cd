import { SrlError } from "../base/errors.ts";
import { TripleCounter } from "../facts/count.ts";
import { show } from "../formats/place.ts";
import { findName, listNames } from "../formats/tables.ts";
import { toCountsCsv } from "../formats/triples.ts";
import { hasRecords, type InputFile } from "../runtime/node/files.ts";
import { formatCount } from "../runtime/node/progress.ts";
import { cellsOf, MAX_COLUMNS, scanColumns } from "./columns.ts";
import type { RunSettings } from "./options.ts";
import { report, warn } from "./report.ts";
import { type Sink, writeOutput } from "./run.ts";
import { inputsOf, jobOptionsOf, runFiles } from "./run-files.ts";
import { holdsTriples, savedTriples } from "./saved-triples.ts";

interface CountSettings extends RunSettings {
  by?: string;
  all?: boolean;
  bom?: boolean;
}

const ROWS_A_WRITE = 1_000;

/** Finds each record's value of the column to count by. */
class Groups {
  readonly #by?: string;
  readonly #names = new Set<string>();

  constructor(by?: string) {
    this.#by = by;
  }

  of(cells: Map<string, string>, document: string): string {
    if (this.#by === undefined) return "";
    if (this.#names.size < MAX_COLUMNS) for (const name of cells.keys()) this.#names.add(name);
    const name = findName([...cells.keys()], this.#by);
    return name === undefined ? (this.#by === "document" ? document : "") : (cells.get(name) as string);
  }

  /** Throws unless one of `names`, or of the records so far, has the column. */
  check(names: readonly string[] = []): void {
    const all = [...new Set([...names, ...this.#names, "document"])];
    if (this.#by === undefined || findName(all, this.#by) !== undefined) return;
    throw new SrlError("column_missing", `--by ${show(this.#by)} is no column; there are ${listNames(all)}`);
  }
}

/** Runs `srl count`. */
export async function countFiles(paths: string[], settings: CountSettings): Promise<void> {
  const { by, all, bom } = settings;
  const counter = new TripleCounter({ all });
  const groups = new Groups(by);
  const texts: InputFile[] = [];
  for (const file of inputsOf(paths, settings)) {
    if (settings.textColumn === undefined && (await holdsTriples(file, settings.encoding))) {
      for await (const { triples, cells } of savedTriples(file.path, settings.encoding))
        counter.add(triples, groups.of(cells, file.path));
    } else texts.push(file);
  }
  if (by !== undefined && !texts.some((file) => hasRecords(file) && file.bytes === 0)) {
    groups.check(await scanColumns(texts, jobOptionsOf(settings)));
  }
  if (texts.length > 0) {
    const sink: Sink = {
      silent: true,
      result({ sentences }, job) {
        const group = groups.of(cellsOf(job), job.document);
        for (const { triples = [] } of sentences) counter.add(triples, group);
        return "";
      },
    };
    try {
      await runFiles(texts, sink, { ...settings, needsTriples: true });
    } catch (error) {
      // A fault late in the input does not throw away the work before it.
      if (!(error instanceof SrlError) || counter.rows().length === 0) throw error;
      report(`${error.message}; only what came before is counted`);
    }
  }

  const rows = counter.rows();
  await writeOutput((bom ? "\ufeff" : "") + toCountsCsv([], { by }));
  for (let i = 0; i < rows.length; i += ROWS_A_WRITE) {
    await writeOutput(toCountsCsv(rows.slice(i, i + ROWS_A_WRITE), { by, header: false }));
  }
  if (counter.leftOut > 0) {
    warn(`left out ${formatCount(counter.leftOut)} event(s) not presented as fact; --all counts them too`);
  }
  groups.check();
}
