import { formatCount, LABEL_LIMITS } from "./limits.ts";
import { HttpError } from "./problem.ts";

const tooLarge = (limit: number): HttpError =>
  new HttpError(413, "body_too_large", `The body is larger than the limit of ${formatCount(limit)} bytes`);

/** Refuses a body by its stated length, before any of it is read. */
export function checkLength(request: Request, limit: number, declared = 0): void {
  if (Math.max(Number(request.headers.get("content-length")), declared) > limit) throw tooLarge(limit);
}

const incomplete = (detail: string): HttpError => new HttpError(400, "body_incomplete", detail);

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
    throw incomplete("The connection broke off before the body's end");
  }
  if (size > limit) throw tooLarge(limit);
  if (size < expected) throw incomplete(`The body ended after ${formatCount(size)} of ${formatCount(expected)} bytes`);
  if (size > expected) {
    throw new HttpError(400, "length_wrong", `The body is longer than the ${formatCount(expected)} bytes declared`);
  }
}

async function readBytes(request: Request): Promise<ArrayBuffer> {
  checkLength(request, LABEL_LIMITS.bodyBytes);
  const chunks: BlobPart[] = [];
  for await (const chunk of bodyChunks(request, LABEL_LIMITS.bodyBytes)) chunks.push(chunk as Uint8Array<ArrayBuffer>);
  return new Blob(chunks).arrayBuffer();
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

export async function readText(request: Request): Promise<string> {
  const bytes = await readBytes(request);
  const charset = /;\s*charset="?([\w-]+)/i.exec(request.headers.get("content-type") ?? "")?.[1];
  try {
    return (charset ? new TextDecoder(charset, { fatal: true }) : utf8).decode(bytes);
  } catch {
    throw new HttpError(400, "encoding_invalid", `The body is not uncompressed text in ${charset ?? "UTF-8"}`);
  }
}

export function parseJson(text: string, advice = ""): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new HttpError(400, "json_invalid", `The body is not JSON: ${(error as Error).message}${advice}`);
  }
}
