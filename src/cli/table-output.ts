import type { Sentence } from "../base/types.ts";
import { LineError, show } from "../formats/place.ts";
import type { TriplesCsvOptions } from "../formats/triples.ts";
import type { Job } from "../runtime/node/documents.ts";
import { cellsOf } from "./columns.ts";
import { warn } from "./report.ts";
import type { Sink } from "./run.ts";

export interface TableSettings {
  /** The columns that the records are known to have. Without them, the table has none of the records'. */
  columns?: string[];
  bom?: boolean;
}

/** One table for all results. Its header waits for the first record, which alone can tell the columns of a pipe. */
export function tableSink(
  write: (sentences: readonly Sentence[], options: TriplesCsvOptions) => string,
  { columns, bom }: TableSettings,
): Sink {
  let names: Set<string> | undefined;
  let warned = false;
  let current = { document: "", sentences: 0 };

  function header(first: Iterable<string> = []): string {
    if (names) return "";
    names = new Set([...(columns ?? []), ...first]);
    return (bom ? "\ufeff" : "") + write([], { columns: new Map(Array.from(names, (name) => [name, ""])) });
  }

  function leading(job: Job, cells: Map<string, string>): Map<string, string> {
    const lost = warned ? undefined : [...cells.keys()].find((name) => !names?.has(name));
    if (lost !== undefined && job.place) {
      warned = true;
      const cause = `${show(lost)} is left out, since the header is already written; name a file, or use --to jsonl`;
      warn(new LineError(job.place, cause).message);
    }
    return new Map(Array.from(names ?? [], (name) => [name, cells.get(name) ?? ""]));
  }

  return {
    result({ sentences }, job) {
      const { document, place } = job;
      if (place || document !== current.document) current = { document, sentences: 0 };
      const firstSentence = current.sentences;
      current.sentences += sentences.length;
      const cells = columns ? cellsOf(job) : new Map<string, string>();
      return (
        header(cells.keys()) +
        write(sentences, { document, firstSentence, header: false, columns: leading(job, cells) })
      );
    },
    end: () => header(),
  };
}
