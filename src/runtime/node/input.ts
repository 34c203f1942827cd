import { createReadStream } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { SrlError } from "../../base/errors.ts";
import { LineError } from "../../formats/place.ts";

export const INPUT_FORMATS = ["text", "lines", "jsonl", "conllu", "conll09"] as const;
export type InputFormat = (typeof INPUT_FORMATS)[number];

/** The path that stands for standard input. */
export const STDIN = "-";

/** Several long novels. */
const MAX_LINE_BYTES = 2 ** 24;

const NOT_UTF8 = "it is not UTF-8 text; save it as UTF-8 (only a file named .gz is unpacked)";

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
  ["ERR_ENCODING_INVALID_ENCODED_DATA", NOT_UTF8],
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
type ByteCounter = (count: number) => void;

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

/** Streams a UTF-8 file's text, without its byte-order mark. `.gz` is unpacked; `-` is standard input. */
export async function* readChunks(path: string, onBytes?: ByteCounter): AsyncIterable<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  try {
    for await (const bytes of readBytes(path, onBytes)) yield decoder.decode(bytes, { stream: true });
    yield decoder.decode();
  } catch (error) {
    throw error instanceof SrlError ? error : unreadable(path, error);
  }
}

/** Streams a file's lines without their ends, which may be LF, CRLF or CR. A line that is not UTF-8 comes as an error. */
export async function* readLinesOrFaults(path: string, onBytes?: ByteCounter): AsyncIterable<string | LineError> {
  const place = { source: sourceName(path), line: 1 };
  const decoder = new TextDecoder("utf-8", { fatal: true });
  // Lines are cut before they are decoded, as strings of one character a byte, so that a bad byte costs one line.
  const decode = (raw: string): string | LineError => {
    try {
      return /[\x80-\xff]/.test(raw) ? decoder.decode(Buffer.from(raw, "latin1")) : raw;
    } catch {
      return new LineError(place, NOT_UTF8, "file_unreadable");
    }
  };
  let open = "";
  let afterReturn = false;
  for await (const bytes of readBytes(path, onBytes)) {
    const chunk = bytes.toString("latin1");
    const lines = (afterReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk).split(/\r\n?|\n/);
    afterReturn = chunk.endsWith("\r");
    lines[0] = open + lines[0];
    if (lines[0].length > MAX_LINE_BYTES) {
      throw new LineError(place, `the line is longer than ${MAX_LINE_BYTES / 2 ** 20} MiB`, "line_too_long");
    }
    open = lines.pop() as string;
    for (const raw of lines) {
      yield decode(raw);
      place.line++;
    }
  }
  if (open !== "") yield decode(open);
}

/** Streams a UTF-8 file's lines without their ends. `.gz` is unpacked; `-` is standard input. */
export async function* readLines(path: string, onBytes?: ByteCounter): AsyncIterable<string> {
  for await (const line of readLinesOrFaults(path, onBytes)) {
    if (typeof line !== "string") throw line;
    yield line;
  }
}
