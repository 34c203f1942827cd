// What Cloudflare's network does for the Worker, done for it on one machine. It is never deployed.
import type { ExecutionContext } from "hono";
import { UPLOAD_LIMITS } from "../http/limits.ts";
import type { Env } from "./env.ts";
import type { SrlWorker } from "./index.ts";

type Handlers = Omit<SrlWorker, "app">;

declare const FixedLengthStream: new (length: number) => TransformStream<Uint8Array, Uint8Array>;

/** A client that is still sending past this has no use for its connection. */
const MAX_DISCARDED = 2 * UPLOAD_LIMITS.bodyBytes;

async function discard(body: ReadableStream<Uint8Array>): Promise<void> {
  let bytes = 0;
  for await (const chunk of body.values({ preventCancel: true })) {
    bytes += chunk.length;
    if (bytes > MAX_DISCARDED) return;
  }
}

/**
 * workerd closes a connection whose request was not read to its end, without telling the client, whose next request
 * then meets a reset. So a refusal is sent whole at once, and is held open while the rest of the request is read.
 */
async function lingering(refusal: Response, body: ReadableStream<Uint8Array>): Promise<Response> {
  const bytes = new Uint8Array(await refusal.arrayBuffer());
  const { readable, writable } = new FixedLengthStream(bytes.length);
  const writer = writable.getWriter();
  Promise.allSettled([writer.write(bytes), discard(body)])
    .then(() => writer.close())
    .catch(() => {});
  return new Response(readable, refusal);
}

export const locally = (worker: Handlers): Handlers => ({
  ...worker,
  async fetch(request: Request, env?: Env, context?: ExecutionContext) {
    if (request.url.includes("/__scheduled") && new URL(request.url).pathname === "/__scheduled") {
      await worker.scheduled({}, env as Env);
      return new Response("Ran scheduled event");
    }
    const response = await worker.fetch(request, env, context);
    const { body } = request;
    return response.status >= 400 && body && !body.locked ? lingering(response, body) : response;
  },
});
