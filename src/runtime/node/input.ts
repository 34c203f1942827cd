import { createReadStream } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { SrlError } from "../../base/errors.ts";
import { linesOf, type Piece } from "../../formats/lines.ts";
import { LineError } from "../../formats/place.ts";
import { decode } from "./decoding.ts";

/** The formats that can be cut at any line. `files.ts` adds markup and tables. */
export const INPUT_FORMATS = ["text", "lines", "jsonl", "conllu", "conll09"] as const;
export type InputFormat = (typeof INPUT_FORMATS)[number];

/** The path that stands for standard input. */
export const STDIN = "-";

const EXTENSIONS: [RegExp, InputFormat][] = [
  [/\.(jsonl|ndjson|json)$/i, "jsonl"],
  [/\.(conllu|conllup)$/i, "conllu"],
  [/\.(conll09|conll2009|conll)$/i, "conll09"],
  [/\.lines$/i, "lines"],
];

const CAUSES = new Map([
  ["ENOENT", "no such file"],
  ["EISDIR", "it is a folder; name the files in it"],
  ["EACCES", "permission denied"],
  ["Z_DATA_ERROR", "it is not gzip data, or is damaged"],
  ["Z_BUF_ERROR", "its gzip data ends early"],
]);

/** The format that a path's extension stands for, looking past `.gz`. Any other extension means text. */
export function formatOf(path: string): InputFormat {
  const name = path.replace(/\.gz$/i, "");
  return EXTENSIONS.find(([pattern]) => pattern.test(name))?.[1] ?? "text";
}

/** How messages name a path. */
export const sourceName = (path: string): string => (path === STDIN ? "standard input" : path);

export function unreadable(path: string, error: unknown): SrlError {
  const { code = "", message } = error as NodeJS.ErrnoException;
  const cause = CAUSES.get(code) ?? message;
  return new SrlError("file_unreadable", `cannot read ${sourceName(path)}: ${cause}`, { cause: error });
}

/** Counts bytes as they are stored, for progress. */
export type ByteCounter = (count: number) => void;

async function* readBytes(path: string, onBytes?: ByteCounter): AsyncIterable<Buffer> {
  const file: Readable = path === STDIN ? process.stdin : createReadStream(path);
  const gunzip = /\.gz$/i.test(path) ? pipeline(file, createGunzip(), () => {}) : undefined;
  let counted = 0;
  try {
    for await (const bytes of gunzip ?? file) {
      const count = gunzip ? gunzip.bytesWritten - counted : bytes.length;
      counted += count;
      onBytes?.(count);
      yield bytes;
    }
  } catch (error) {
    throw unreadable(path, error);
  }
}

/** Streams a file's text, which is UTF-8 unless `encoding` says otherwise. `.gz` is unpacked; `-` is standard input. */
export const readText = (path: string, onBytes?: ByteCounter, encoding?: string): AsyncGenerator<Piece> =>
  decode(readBytes(path, onBytes), sourceName(path), encoding);

/** Streams a file's lines without their ends, up to the first that cannot be decoded. */
export const readLines = (path: string, onBytes?: ByteCounter, encoding?: string): AsyncIterable<string> =>
  soundLines(readText(path, onBytes, encoding), sourceName(path));

export async function* soundLines(pieces: AsyncIterable<Piece>, source: string): AsyncIterable<string> {
  for await (const { text, fault, number } of linesOf(pieces, source)) {
    if (fault) throw new LineError({ source, line: number }, fault, "file_unreadable");
    yield text;
  }
}
