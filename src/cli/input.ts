import { createReadStream } from "node:fs";
import { pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { SrlError } from "../errors.ts";
import { LineError } from "../formats/place.ts";

export const INPUT_FORMATS = ["text", "lines", "jsonl", "conllu", "conll09"] as const;
export type InputFormat = (typeof INPUT_FORMATS)[number];

/** The path that stands for standard input. */
export const STDIN = "-";

/** In characters: several long novels. */
const MAX_LINE_LENGTH = 2 ** 25;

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
  ["ERR_ENCODING_INVALID_ENCODED_DATA", "it is not UTF-8 text; save it as UTF-8, or unpack it"],
]);

/** The format that a path's extension stands for, looking past `.gz`. Any other extension means text. */
export function formatOf(path: string): InputFormat {
  const name = path.replace(/\.gz$/i, "");
  return EXTENSIONS.find(([pattern]) => pattern.test(name))?.[1] ?? "text";
}

/** How messages name a path. */
export const sourceName = (path: string): string => (path === STDIN ? "standard input" : path);

/** Streams a UTF-8 file's text, without its byte-order mark. `onBytes` counts the bytes as stored, for progress. */
export async function* readChunks(path: string, onBytes?: (count: number) => void): AsyncIterable<string> {
  const file: Readable = path === STDIN ? process.stdin : createReadStream(path);
  const stream = /\.gz$/i.test(path) ? pipeline(file, createGunzip(), () => {}) : file;
  const decoder = new TextDecoder("utf-8", { fatal: true });
  if (stream !== file && onBytes) file.on("data", (bytes) => onBytes(bytes.length));
  try {
    for await (const bytes of stream) {
      if (stream === file) onBytes?.(bytes.length);
      yield decoder.decode(bytes, { stream: true });
    }
    yield decoder.decode();
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new SrlError("file_unreadable", `cannot read ${sourceName(path)}: ${CAUSES.get(code) ?? message}`, {
      cause: error,
    });
  }
}

/** Streams a file's lines without their ends, which may be LF, CRLF or CR. `.gz` is unpacked; `-` is standard input. */
export async function* readLines(path: string, onBytes?: (count: number) => void): AsyncIterable<string> {
  let open = "";
  let line = 1;
  let afterReturn = false;
  for await (const chunk of readChunks(path, onBytes)) {
    if (chunk === "") continue;
    const lines = (afterReturn && chunk.startsWith("\n") ? chunk.slice(1) : chunk).split(/\r\n?|\n/);
    afterReturn = chunk.endsWith("\r");
    lines[0] = open + lines[0];
    if (lines[0].length > MAX_LINE_LENGTH) {
      const cause = `the line is longer than ${MAX_LINE_LENGTH} characters`;
      throw new LineError({ source: sourceName(path), line }, cause, "line_too_long");
    }
    open = lines.pop() as string;
    line += lines.length;
    for (const text of lines) yield text;
  }
  if (open !== "") yield open;
}
