import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { createAdaptorServer } from "@hono/node-server";
import { Piscina } from "piscina";
import { SrlError } from "../base/errors.ts";
import type { ModelCard } from "../base/types.ts";
import { type AccessSettings, needsKey } from "../http/access.ts";
import { createApp } from "../http/app.ts";
import { MAX_WEIGHT } from "../http/limits.ts";
import { HttpError } from "../http/problem.ts";
import type { Question } from "../http/question.ts";
import { Gate } from "../http/turns.ts";
import type { ModelChoice } from "./options.ts";
import { warn } from "./report.ts";
import type { Asked, Reply } from "./serve-thread.ts";

export interface ServeOptions extends ModelChoice {
  port: number;
  host: string;
  threads: number;
}

/** Longer than clients keep an idle connection, so that it is they who close it, and never under a request. */
const KEEP_ALIVE_MS = 120_000;

const LISTEN_CAUSES = new Map([
  ["EADDRINUSE", "the port is in use; choose another with --port"],
  ["EACCES", "permission denied; choose a port above 1023"],
  ["EADDRNOTAVAIL", "this machine has no such address"],
]);

function unwrap<T>(reply: Reply<T>): T {
  if ("value" in reply) return reply.value;
  const { status, code, message } = reply;
  throw status ? new HttpError(status, code, message) : new SrlError(code, message);
}

async function ask(pool: Piscina, question: Question, signal: AbortSignal): Promise<string> {
  // Piscina's own signal would end the thread, and its model with it.
  const abandoned = new Int32Array(new SharedArrayBuffer(4));
  const abandon = (): void => void Atomics.store(abandoned, 0, 1);
  if (signal.aborted) abandon();
  signal.addEventListener("abort", abandon);
  // The body may be a view of a larger buffer, all of which would be copied.
  const asked: Asked = { question: { ...question, body: question.body.slice() }, abandoned };
  return unwrap<string>(await pool.run(asked, { name: "label" }));
}

/** Resolves once the server listens. It then runs until a signal ends it. */
export async function serve({ port, host, threads, model, encoder }: ServeOptions): Promise<void> {
  const { API_KEYS, REQUIRE_KEY, CORS_ORIGINS } = process.env;
  const settings: AccessSettings = { API_KEYS, REQUIRE_KEY, CORS_ORIGINS };
  const pool = new Piscina({
    filename: new URL("./serve-thread.ts", import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    // A thread takes turns among its requests, so that a short one does not wait for a long one to end.
    concurrentTasksPerWorker: 64,
    atomics: "disabled",
    workerData: { model, encoder },
  });
  try {
    const card = unwrap<ModelCard>(await pool.run(undefined, { name: "card" }));
    const app = createApp<AccessSettings>({
      gate: new Gate({ running: (2 * threads + 0.5) * MAX_WEIGHT, held: 32 * threads * MAX_WEIGHT }),
      card: async () => card,
      admit: async (_caller, c) => (question) => ask(pool, question, c.req.raw.signal),
      describe: async (url) => (await import("../http/openapi.ts")).openApiDocument(url),
    });
    const server = createAdaptorServer({ fetch: (request) => app.fetch(request, settings) }) as Server;
    server.keepAliveTimeout = KEEP_ALIVE_MS;
    await once(server.listen(port, host), "listening").catch((cause) => {
      const reason = LISTEN_CAUSES.get(cause.code) ?? cause.message;
      throw new SrlError("listen_failed", `cannot listen on ${host}, port ${port}: ${reason}`, { cause });
    });
    const { address, port: bound } = server.address() as AddressInfo;
    if (!/^(127\.|::1$)/.test(address) && !needsKey(settings)) {
      warn("anyone who can reach this machine may label; set API_KEYS and REQUIRE_KEY to ask for a key");
    }
    console.log(`Serving ${card.name} on http://${address.includes(":") ? `[${address}]` : address}:${bound}`);
  } catch (error) {
    await pool.destroy();
    throw error;
  }
}
