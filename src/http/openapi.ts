import { OpenAPIHono, type RouteConfig, z } from "@hono/zod-openapi";
import type { Env } from "hono";
import * as schemas from "./schemas.ts";

const { json, problems } = schemas;

const labeling = {
  method: "post" as const,
  tags: ["Labeling"],
  security: [{}, { key: [] }] as RouteConfig["security"],
};

const text = { schema: z.string() };

const refusals = problems({
  400: "The request is malformed",
  401: "The server asks for a key",
  413: "The request is past a limit",
  429: "The rate is passed or a daily budget is spent: wait for Retry-After",
  503: "Too much work is in flight: wait for Retry-After",
});

/** The library validates these routes' requests. Tests hold it, and the answers, to these schemas. */
const ROUTES: RouteConfig[] = [
  {
    ...labeling,
    path: "/v1/label",
    operationId: "label",
    summary: "Find the predicates and their arguments",
    request: {
      query: schemas.LabelOptions,
      body: {
        required: true,
        content: {
          "application/json": { schema: schemas.LabelRequest },
          "text/plain": text,
          "text/markdown": text,
          "text/html": text,
        },
      },
    },
    responses: {
      200: json(schemas.LabelResult, "The sentences and their frames"),
      ...refusals,
      ...problems({ 415: "The body is not JSON, plain text, Markdown or HTML" }),
    },
  },
  {
    ...labeling,
    path: "/predict",
    operationId: "predict",
    summary: "Label one sentence, in AllenNLP's protocol",
    request: { body: { required: true, ...json(schemas.PredictRequest, "It is never split") } },
    responses: { 200: json(schemas.Prediction, "An entry for each verb"), ...refusals },
  },
  {
    ...labeling,
    path: "/predict_batch",
    operationId: "predictBatch",
    summary: "Label several sentences, in AllenNLP's protocol",
    request: { body: { required: true, ...json(z.array(schemas.PredictRequest), "None is split") } },
    responses: { 200: json(z.array(schemas.Prediction), "An answer for each sentence"), ...refusals },
  },
  {
    method: "get",
    path: "/v1/health",
    operationId: "health",
    tags: ["Service"],
    summary: "Liveness",
    responses: { 200: json(z.object({ status: z.literal("ok") }), "The server is up") },
  },
  {
    method: "get",
    path: "/v1/model",
    operationId: "model",
    tags: ["Service"],
    summary: "The model card",
    responses: { 200: json(schemas.ModelCard, "The model's data, licence, figures and weaknesses") },
  },
];

let document: object | undefined;

/** The document of a server at `url`. `corpora` are the routes of hosted corpora, where it has them. */
export function openApiDocument<E extends Env>(url: string, corpora?: OpenAPIHono<E>): object {
  if (!document) {
    const described = new OpenAPIHono();
    for (const route of ROUTES) described.openAPIRegistry.registerPath(route);
    described.openAPIRegistry.registerComponent("securitySchemes", "key", { type: "http", scheme: "bearer" });
    if (corpora) described.route("/", corpora);
    const description = `Semantic role labeling${corpora ? ", and role induction on hosted corpora" : ""}`;
    document = described.getOpenAPI31Document({
      openapi: "3.1.0",
      info: { title: "edge-srl", version: "1", description },
    });
  }
  return { ...document, servers: [{ url }] };
}
