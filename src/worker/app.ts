import type { Context, Hono } from "hono";
import { answer } from "../http/answers.ts";
import { around, createApp } from "../http/app.ts";
import { MAX_WEIGHT } from "../http/limits.ts";
import { Gate } from "../http/turns.ts";
import { chargeRate, checkRate, spend } from "./budget.ts";
import type { Env, GetLabeler } from "./env.ts";

export type App = Hono<{ Bindings: Env }>;
type AppContext = Context<{ Bindings: Env }>;

/** The isolate's. Two of the largest requests run at once, one to a caller, and there is room for lesser ones beside. */
const gate = new Gate(
  { running: 2.5 * MAX_WEIGHT, held: 13 * MAX_WEIGHT },
  { running: 1.5 * MAX_WEIGHT, held: 9 * MAX_WEIGHT },
);

/** The corpus routes and the spec need zod, which a cold isolate should not start just to label a sentence. */
const corpusApp = async () => (await import("./corpora/routes.ts")).corpusApp;

function waitUntil(c: AppContext, promise: Promise<unknown>): void {
  try {
    c.executionCtx.waitUntil(promise);
  } catch {
    // A Worker that mounts the app need not pass its context on.
  }
}

export function createWorkerApp(getLabeler: GetLabeler): App {
  const app = createApp<Env>({
    gate,
    card: async () => (await getLabeler()).card,
    async admit(caller, c) {
      const charge = (units: number) => spend(c.env, caller, units, (saving) => waitUntil(c, saving));
      await checkRate(c.env, caller);
      await charge(1);
      const chargeRest = async (units: number): Promise<void> => {
        if (units > 1) await Promise.all([charge(units - 1), chargeRate(c.env, caller, units - 1)]);
      };
      return async (question) => answer(question, await getLabeler(), chargeRest);
    },
    describe: async (url) => (await import("../http/openapi.ts")).openApiDocument(url, await corpusApp()),
  });
  app.all("/v1/corpora/*", around("/v1/corpora/*"), async (c) =>
    (await corpusApp()).fetch(c.req.raw, c.env, c.executionCtx),
  );
  return app;
}
