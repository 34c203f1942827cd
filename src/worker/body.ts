import { formatCount, LABEL_LIMITS } from "./limits.ts";
import { HttpError } from "./problem.ts";

const tooLarge = (limit: number): HttpError =>
  new HttpError(413, "body_too_large", `The body is larger than the limit of ${formatCount(limit)} bytes`);

/** Refuses a body by its stated length, before any of it is read. */
export function checkContentLength(request: Request, limit: number): void {
  if (Number(request.headers.get("content-length")) > limit) throw tooLarge(limit);
}

/** The body as it arrives, up to `limit` bytes. */
export async function* bodyChunks(request: Request, limit: number): AsyncGenerator<Uint8Array> {
  let size = 0;
  try {
    for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
      size += chunk.length;
      if (size > limit) break;
      yield chunk;
    }
  } catch {
    throw new HttpError(400, "body_incomplete", "The connection broke off before the body's end");
  }
  if (size > limit) throw tooLarge(limit);
}

async function readBytes(request: Request): Promise<ArrayBuffer> {
  checkContentLength(request, LABEL_LIMITS.bodyBytes);
  if (request.headers.has("content-length")) return request.arrayBuffer();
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
