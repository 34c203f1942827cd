// A user's file as the body of an upload.
import { open } from "node:fs/promises";
import { pipeline } from "node:stream";
import { createGzip } from "node:zlib";
import { SrlError } from "../base/errors.ts";
import type { TextFormat } from "../base/types.ts";
import type { UploadFormat } from "../client/types.ts";
import { chunksOf } from "../formats/lines.ts";
import { formatCount, UPLOAD_LIMITS } from "../http/limits.ts";
import { type DocumentFormat, documentFormatOf, listInputs } from "../runtime/node/files.ts";
import { readText, STDIN, sourceName } from "../runtime/node/input.ts";
import { partsOf } from "./induce-input.ts";
import { checkTextFormat } from "./options.ts";

export interface InputOptions {
  from?: DocumentFormat;
  textColumn?: string;
  textFormat?: TextFormat;
  encoding?: string;
}

interface Body {
  chunks: AsyncIterable<Uint8Array>;
  /** Where it is known before the reading. */
  size?: number;
}

const TOO_LARGE = `it is over ${formatCount(UPLOAD_LIMITS.bodyBytes)} bytes; gzip or split it`;

/** A pipe is read to its end to learn its length, and that end must come. */
async function* withinLimit(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
  let bytes = 0;
  for await (const chunk of chunks) {
    bytes += chunk.length;
    if (bytes > UPLOAD_LIMITS.bodyBytes) throw new SrlError("file_unreadable", `cannot upload the input: ${TOO_LARGE}`);
    yield chunk;
  }
}

async function asStored(path: string): Promise<Body> {
  if (path === STDIN) return { chunks: withinLimit(process.stdin) };
  const unreadable = (cause: string): SrlError => new SrlError("file_unreadable", `cannot upload ${path}: ${cause}`);
  const file = await open(path).catch((error) => {
    throw unreadable(error.code === "ENOENT" ? "no such file" : error.message);
  });
  const stats = await file.stat();
  if (!stats.isDirectory() && stats.size <= UPLOAD_LIMITS.bodyBytes) {
    return { chunks: withinLimit(file.createReadStream()), size: stats.isFile() ? stats.size : undefined };
  }
  await file.close();
  throw unreadable(stats.isDirectory() ? "it is a folder" : TOO_LARGE);
}

async function* gzipped(text: AsyncIterable<string>): AsyncGenerator<Uint8Array> {
  yield* withinLimit(pipeline(text, createGzip(), () => {}));
}

async function* asRecords(path: string, options: InputOptions): AsyncGenerator<string> {
  for await (const { lines } of partsOf(listInputs([path], options), options)) {
    for await (const line of lines) yield `${line}\n`;
  }
}

/** A server takes UTF-8, and tables only as JSON Lines. Anything else is read here, as `srl induce` reads it. */
export async function openUpload(path: string, options: InputOptions): Promise<Body & { format: UploadFormat }> {
  const { from: format = documentFormatOf(path), textColumn, textFormat, encoding } = options;
  checkTextFormat([{ path, format, bytes: 0 }], textFormat);
  if (textFormat || format === "csv" || format === "json" || (format === "jsonl" && textColumn !== undefined)) {
    return { format: "jsonl", chunks: gzipped(asRecords(path, { from: format, textColumn, textFormat, encoding })) };
  }
  if (encoding === undefined) return { format, ...(await asStored(path)) };
  return { format, chunks: gzipped(chunksOf(readText(path, undefined, encoding), sourceName(path))) };
}
