import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { SrlError } from "../../../src/base/errors.ts";
import { readCorpusLines } from "../../../src/formats/index.ts";
import { vectorKey } from "../../../src/model/word-vectors.ts";
import { formatOf, readLines } from "../../../src/runtime/node/input.ts";
import { splitWords } from "../../../src/text/split.ts";

/** Control characters and blobs of encoded data are no words, and no vector format can hold them. */
const WORD = /^\P{Cc}{1,200}$/u;

const keys = (words: string[]): string[] => words.map((word) => vectorKey(word).trim()).filter((key) => WORD.test(key));

export interface TextFile {
  path: string;
  bytes: number;
  modified: number;
}

/** The named files, and those under the named folders but for hidden ones. */
export function listFiles(paths: readonly string[]): TextFile[] {
  return paths.flatMap((path) => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new SrlError("file_unreadable", `cannot read ${path}: no such file or folder`);
    if (!stats.isDirectory()) return [{ path, bytes: stats.size, modified: stats.mtimeMs }];
    const names = readdirSync(path).filter((name) => !name.startsWith("."));
    return listFiles(names.sort().map((name) => join(path, name)));
  });
}

/** What a saved step knows its input files by, wherever they have been moved to. */
export const namesAndSizes = (paths: readonly string[]): [name: string, bytes: number][] =>
  listFiles(paths).map(({ path, bytes }) => [basename(path), bytes]);

/** Streams the files' lines, or a labeled corpus's sentences, as the keys that the labeler looks vectors up by. */
export async function* readWords(
  files: readonly TextFile[],
  tokenized: boolean,
  onBytes?: (count: number) => void,
): AsyncIterable<string[]> {
  for (const { path } of files) {
    const format = formatOf(path);
    const lines = readLines(path, onBytes);
    if (format === "text" || format === "lines") {
      for await (const line of lines)
        yield keys(tokenized ? line.split(/\s+/) : splitWords(line).map(({ text }) => text));
    } else {
      for await (const { tokens } of readCorpusLines(lines, format, { source: path })) {
        yield keys(tokens.map(({ text }) => text.replace(/\s+/g, "_")));
      }
    }
  }
}
