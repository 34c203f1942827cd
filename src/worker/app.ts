import { type Context, type Handler, Hono, type MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import { type GetLabeler, label, predict, predictBatch } from "../http/labeling.ts";
import { log } from "../http/log.ts";
import { noSuchRoute, toProblem, wrongMethod } from "../http/problem.ts";
import { admit } from "./access.ts";
import type { Env } from "./env.ts";

export type App = Hono<{ Bindings: Env }>;
type AppContext = Context<{ Bindings: Env }>;

const crossOrigin = cors({
  origin(origin, c) {
    const allowed = ((c.env as Env).CORS_ORIGINS ?? "").split(",").map((entry) => entry.trim().replace(/\/$/, ""));
    return allowed.includes("*") ? "*" : allowed.includes(origin) ? origin : null;
  },
  allowMethods: ["GET", "POST", "DELETE"],
  allowHeaders: ["Authorization", "Content-Type", "Content-Encoding"],
  exposeHeaders: ["Retry-After", "Location"],
  maxAge: 86_400,
});

/** Logs the route's pattern, since a path or a query can hold a user's words. */
const around =
  (route: string): MiddlewareHandler<{ Bindings: Env }> =>
  async (c, next) => {
    c.env ??= {};
    const response = await (c.req.raw.headers.has("origin") ? crossOrigin(c, next) : next());
    log("request", { method: c.req.method, route, status: (response ?? c.res).status });
    return response;
  };

/** The corpus routes and the spec need zod, which a cold isolate should not start just to label a sentence. */
const corpora = async (c: AppContext): Promise<Response> =>
  (await import("./corpora/routes.ts")).corpusApp.fetch(c.req.raw, c.env, c.executionCtx);

const spec = async (c: AppContext): Promise<Response> =>
  c.json((await import("./openapi.ts")).openApiDocument(c.req.url.replace(/\/openapi\.json.*/, "")));

export function createApp(getLabeler: GetLabeler): App {
  const app: App = new Hono();
  // Middleware is bound route by route, so that none of it runs on the routes of a Worker that mounts this app.
  const route = (method: "GET" | "POST", path: string, handler: Handler<{ Bindings: Env }>): void => {
    app.use(path, around(path));
    app.on(method, path, handler);
    app.all(path, (c) => wrongMethod(c.req.raw, method));
  };
  const labeling = (answer: typeof label) => async (c: AppContext) => {
    await admit(c.req.raw, c.env);
    return answer(c.req.raw, getLabeler);
  };

  route("POST", "/v1/label", labeling(label));
  route("POST", "/predict", labeling(predict));
  route("POST", "/predict_batch", labeling(predictBatch));
  route("GET", "/v1/health", (c) => c.json({ status: "ok" }));
  route("GET", "/v1/model", async (c) => c.json((await getLabeler()).card));
  route("GET", "/openapi.json", spec);
  app.all("/v1/corpora/*", around("/v1/corpora/*"), corpora);
  app.notFound((c) => noSuchRoute(c.req.raw));
  app.onError(toProblem);
  return app;
}
