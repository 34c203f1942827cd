import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { SrlError } from "../../base/errors.ts";
import { formatOf, INPUT_FORMATS, STDIN, unreadable } from "./input.ts";

export const DOCUMENT_FORMATS = [...INPUT_FORMATS, "markdown", "html", "csv", "json"] as const;
export type DocumentFormat = (typeof DOCUMENT_FORMATS)[number];

const EXTENSIONS: [RegExp, DocumentFormat][] = [
  [/\.(md|markdown)$/i, "markdown"],
  [/\.(html?|xhtml)$/i, "html"],
  [/\.(csv|tsv)$/i, "csv"],
  [/\.json$/i, "json"],
];

const withoutGz = (path: string): string => path.replace(/\.gz$/i, "");

/** The format that a path's extension stands for, looking past `.gz`. Any other extension means text. */
export const documentFormatOf = (path: string): DocumentFormat =>
  EXTENSIONS.find(([pattern]) => pattern.test(withoutGz(path)))?.[1] ?? formatOf(path);

export interface InputFile {
  path: string;
  format: DocumentFormat;
  /** As stored; 0 where that is not known, as for a pipe. */
  bytes: number;
}

export interface ListOptions {
  /** The format of every file, whatever its name. */
  from?: DocumentFormat;
  /** Is told of each file in a folder that is left out, since its extension is of no known format. */
  onSkip?: (path: string) => void;
}

const isDocument = (name: string): boolean =>
  documentFormatOf(name) !== "text" || /^[^.]*$|\.(txt|text)$/i.test(withoutGz(name));

/**
 * The named files, and the documents under the named folders in the order of their names, but for hidden ones.
 * A missing file is found here, before any work.
 */
export function listInputs(paths: readonly string[], { from, onSkip }: ListOptions = {}): InputFile[] {
  function* walk(path: string): Iterable<InputFile> {
    const stats = path === STDIN ? undefined : statSync(path);
    if (!stats?.isDirectory()) {
      yield { path, format: from ?? documentFormatOf(path), bytes: stats?.isFile() ? stats.size : 0 };
      return;
    }
    for (const entry of readdirSync(path, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (entry.name.startsWith(".")) continue;
      const child = join(path, entry.name);
      // A link to a folder could lead back here.
      const isFile = statSync(child, { throwIfNoEntry: false })?.isFile();
      if (entry.isDirectory() || (isFile && (from || isDocument(entry.name)))) yield* walk(child);
      else onSkip?.(child);
    }
  }
  return paths.flatMap((path) => {
    let files: InputFile[];
    try {
      files = [...walk(path)];
    } catch (error) {
      throw unreadable((error as NodeJS.ErrnoException).path ?? path, error);
    }
    if (files.length > 0) return files;
    throw new SrlError("file_unreadable", `the folder ${path} holds no file of a known format; see --from`);
  });
}

export const hasRecords = ({ format }: InputFile): boolean => ["jsonl", "json", "csv"].includes(format);
