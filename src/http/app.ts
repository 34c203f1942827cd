// The labeling routes, which a Worker and `srl serve` share.
import { type Context, type Handler, Hono, type MiddlewareHandler } from "hono";
import { cors } from "hono/cors";
import type { ModelCard } from "../base/types.ts";
import { type AccessSettings, callerOf } from "./access.ts";
import type { Pieces } from "./answers.ts";
import { checkLength, longBody, shortBody } from "./body.ts";
import { LABEL_LIMITS, SHORT_BODY, weightOf } from "./limits.ts";
import { log } from "./log.ts";
import { noSuchRoute, toProblem, wrongMethod } from "./problem.ts";
import { checkType, type LabelingRoute, type Question } from "./question.ts";
import { toStream } from "./stream.ts";
import { type Gate, type Place, pause } from "./turns.ts";

/** What a host puts behind the routes. */
export interface Backend<Settings extends AccessSettings> {
  gate: Gate;
  card(): Promise<ModelCard>;
  /** May refuse a caller before its body is read. Otherwise it gives the function that answers. */
  admit(caller: string, c: Context<{ Bindings: Settings }>): Promise<(question: Question) => Promise<Pieces | string>>;
  /** The OpenAPI document of a server at this address. */
  describe(url: string): Promise<object>;
}

const ROUTES: LabelingRoute[] = ["/v1/label", "/predict", "/predict_batch"];

/** Node's adapter writes the length into the headers that it is given, so no two responses may share them. */
const json = (body: BodyInit): Response => new Response(body, { headers: { "content-type": "application/json" } });

const crossOrigin = cors({
  origin(origin, c) {
    const { CORS_ORIGINS = "" }: AccessSettings = c.env;
    const allowed = CORS_ORIGINS.split(",").map((entry) => entry.trim().replace(/\/$/, ""));
    return allowed.includes("*") ? "*" : allowed.includes(origin) ? origin : null;
  },
  allowMethods: ["GET", "POST", "DELETE"],
  allowHeaders: ["Authorization", "Content-Type", "Content-Encoding"],
  exposeHeaders: ["Retry-After", "Location"],
  maxAge: 86_400,
});

/** Logs the route's pattern, since a path or a query can hold a user's words. */
export const around =
  (route: string): MiddlewareHandler =>
  async (c, next) => {
    c.env ??= {};
    const preflight = await (c.req.raw.headers.has("origin") ? crossOrigin(c, next) : next());
    if (preflight instanceof Response) c.res = preflight;
    log("request", { method: c.req.method, route, status: c.res.status });
  };

async function respond<Settings extends AccessSettings>(
  route: LabelingRoute,
  c: Context<{ Bindings: Settings }>,
  backend: Backend<Settings>,
): Promise<Response> {
  const request = c.req.raw;
  const caller = callerOf(request, c.env);
  const answer = await backend.admit(caller, c);
  const type = request.headers.get("content-type") ?? "";
  checkType(route, type);
  checkLength(request, LABEL_LIMITS.bodyBytes);
  // A short request holds next to nothing, so it needs no place and never waits.
  let place: Place | undefined;
  try {
    const weigh = (bytes: number): void => {
      if (bytes > SHORT_BODY) place ??= backend.gate.enter(caller);
      place?.weigh(weightOf(bytes));
    };
    const body = (await shortBody(request, SHORT_BODY)) ?? (await longBody(request, LABEL_LIMITS.bodyBytes, weigh));
    await place?.turn().then(pause);
    const pieces = await answer({ route, type, query: /\?.*/.exec(request.url)?.[0] ?? "", body });
    if (typeof pieces === "string") return json(pieces);
    // A fault of the request shows by the first piece, while there is still a status to tell it with.
    const first = await pieces.next();
    if (first.done) return json(first.value);
    const stream = toStream(first.value, pieces, backend.gate, place);
    place = undefined;
    return json(stream);
  } finally {
    place?.leave();
  }
}

export function createApp<Settings extends AccessSettings>(backend: Backend<Settings>): Hono<{ Bindings: Settings }> {
  const app = new Hono<{ Bindings: Settings }>();
  // Middleware is bound route by route, so that none of it runs on the routes of a Worker that mounts this app.
  const route = (method: "GET" | "POST", path: string, handler: Handler<{ Bindings: Settings }>): void => {
    app.use(path, around(path));
    app.on(method, path, handler);
    app.all(path, (c) => wrongMethod(c.req.raw, method));
  };
  for (const path of ROUTES) route("POST", path, (c) => respond(path, c, backend));
  route("GET", "/v1/health", (c) => c.json({ status: "ok" }));
  route("GET", "/v1/model", async (c) => c.json(await backend.card()));
  route("GET", "/openapi.json", async (c) =>
    c.json(await backend.describe(c.req.url.replace(/\/openapi\.json.*/, ""))),
  );
  app.notFound((c) => noSuchRoute(c.req.raw));
  app.onError(toProblem);
  return app;
}
