import { discard } from "../base/discard.ts";
import { formatCount } from "./limits.ts";
import { HttpError } from "./problem.ts";

const tooLarge = (limit: number): HttpError =>
  new HttpError(413, "body_too_large", `The body is larger than the limit of ${formatCount(limit)} bytes`);

/** Refuses a body by its stated length, before any of it is read. */
export function checkLength(request: Request, limit: number, declared = 0): void {
  if (Math.max(Number(request.headers.get("content-length")), declared) > limit) throw tooLarge(limit);
}

const incomplete = (detail: string): HttpError => new HttpError(400, "body_incomplete", detail);
const brokenOff = (): HttpError => incomplete("The connection broke off before the body's end");

/**
 * The body as it arrives, up to `limit` bytes. It is held to the length that its sender declared, since a proxy may
 * pass on a body that broke off as if it had ended.
 */
export async function* bodyChunks(request: Request, limit: number, declared?: number): AsyncGenerator<Uint8Array> {
  const expected = declared ?? Number(request.headers.get("content-length") ?? Number.NaN);
  let size = 0;
  try {
    for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
      size += chunk.length;
      if (size > limit || size > expected) break;
      yield chunk;
    }
  } catch {
    throw brokenOff();
  }
  if (size > limit) throw tooLarge(limit);
  if (size < expected) throw incomplete(`The body ended after ${formatCount(size)} of ${formatCount(expected)} bytes`);
  if (size > expected) {
    throw new HttpError(400, "length_wrong", `The body is longer than the ${formatCount(expected)} bytes declared`);
  }
}

/** The whole body, if its length is stated and at most `limit`. One call is quicker than reading its stream. */
export async function shortBody(request: Request, limit: number): Promise<Uint8Array | undefined> {
  if (!(Number(request.headers.get("content-length") ?? Number.NaN) <= limit)) return undefined;
  try {
    return new Uint8Array(await request.arrayBuffer());
  } catch {
    throw brokenOff();
  }
}

/**
 * The whole body in a buffer of its own, with `onSize` told as it grows. It may then wait seconds for its turn, and
 * chunks that were kept so long would outlive it as garbage.
 */
export async function longBody(request: Request, limit: number, onSize: (bytes: number) => void): Promise<Uint8Array> {
  let [room, size] = [new Uint8Array(), 0];
  for await (const chunk of bodyChunks(request, limit)) {
    onSize(size + chunk.length);
    if (size + chunk.length > room.length) {
      const filled = room.subarray(0, size);
      room = new Uint8Array(Math.min(limit, 2 * (size + chunk.length)));
      room.set(filled);
      discard([filled]);
    }
    room.set(chunk, size);
    size += chunk.length;
  }
  return room.subarray(0, size);
}

/** Files that are often taken for text, by how they start. This only words the refusal: nothing is decoded by it. */
const SIGNATURES = [
  ["%PDF-", "a PDF. Extract its text first, as pdftotext does"],
  ["PK\x03\x04", "a ZIP archive, as .docx, .xlsx and .odt files are. Save it as text"],
  ["\xd0\xcf\x11\xe0", "an Office file, such as .doc or .xls. Save it as text"],
  ["{\\rtf", "an RTF file. Save it as plain text"],
  ["\xff\xfe", "probably UTF-16. Save it as UTF-8"],
  ["\xfe\xff", "probably UTF-16. Save it as UTF-8"],
];

/** Refuses a file that starts as those of some other kind than text do. */
export function checkSignature(start: Uint8Array): void {
  const mark = String.fromCharCode(...start.subarray(0, 5));
  const kind = SIGNATURES.find(([signature]) => mark.startsWith(signature))?.[1];
  if (kind) throw new HttpError(400, "encoding_invalid", `The file is not UTF-8 text, but ${kind}`);
}

export const nulFound = (place: string): HttpError =>
  new HttpError(
    400,
    "encoding_invalid",
    `${place} holds a NUL byte, so it is probably UTF-16 or not text. Save it as UTF-8`,
  );

const utf8 = new TextDecoder("utf-8", { fatal: true });

export function decodeBody(bytes: Uint8Array, type: string): string {
  const charset = /;\s*charset="?([\w-]+)/i.exec(type)?.[1];
  if (!/^utf-16/i.test(charset ?? "")) checkSignature(bytes);
  let text: string;
  try {
    text = (charset ? new TextDecoder(charset, { fatal: true }) : utf8).decode(bytes);
  } catch {
    throw new HttpError(400, "encoding_invalid", `The body is not uncompressed text in ${charset ?? "UTF-8"}`);
  }
  if (text.includes("\0")) throw nulFound("The body");
  return text;
}

export function concatenate(pieces: readonly Uint8Array[]): Uint8Array {
  if (pieces.length === 1) return pieces[0];
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
  }
  return whole;
}

export function parseJson(text: string, advice = ""): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new HttpError(400, "json_invalid", `The body is not JSON: ${(error as Error).message}${advice}`);
  }
}
