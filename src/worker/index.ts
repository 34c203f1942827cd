import type { MessageBatch } from "@cloudflare/workers-types";
import type { ExecutionContext } from "hono";
import { sharedLoad } from "../base/shared-load.ts";
import type { Labeler } from "../base/types.ts";
import { createLabeler } from "../runtime/workerd.ts";
import { type App, createWorkerApp } from "./app.ts";
import { type Env, hostsCorpora } from "./env.ts";

export type { Env };

export interface WorkerOptions {
  /** A pack of your own, imported as a data module, in place of the bundled model. */
  model?: ArrayBuffer | Uint8Array;
}

export interface SrlWorker {
  /** The routes, to mount in a Hono app of your own. */
  app: App;
  fetch(request: Request, env?: Env, context?: ExecutionContext): Response | Promise<Response>;
  /** The cron trigger's handler. Only hosted corpora need it. */
  scheduled(controller: unknown, env: Env): Promise<void>;
  /** The handler of the step queue and of its dead-letter queue. Only hosted corpora need it. */
  queue(batch: MessageBatch, env: Env): Promise<void>;
}

/**
 * Makes the routes and handlers around one labeler, which is loaded when first needed.
 * @example
 * import model from "./my.pack";
 * const { fetch, scheduled, queue } = createWorker({ model });
 * export default { fetch, scheduled, queue };
 */
export function createWorker({ model }: WorkerOptions = {}): SrlWorker {
  const load = sharedLoad<Labeler>();
  const getLabeler = (): Promise<Labeler> => load(() => createLabeler({ model }));
  const app = createWorkerApp(getLabeler);
  return {
    app,
    fetch: app.fetch,
    async scheduled(_controller, env) {
      if (hostsCorpora(env)) await (await import("./jobs/handlers.ts")).tick(env);
    },
    async queue(batch, env) {
      if (!hostsCorpora(env)) throw new Error("Hosted corpora need the bindings CORPORA, DB and STEPS");
      await (await import("./jobs/handlers.ts")).consume(batch, env, getLabeler);
    },
  };
}

/**
 * The routes and handlers with the bundled model.
 * @example
 * import { app } from "edge-srl/worker";
 * export default new Hono().route("/srl", app);
 */
export const { app, scheduled, queue } = createWorker();

export default { fetch: app.fetch, scheduled, queue };
