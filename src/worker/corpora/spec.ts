import { createRoute, z } from "@hono/zod-openapi";
import { Corpus, json, problems, UploadFormat, VerbRoles } from "../schemas.ts";

const common = { tags: ["Corpora"], security: [{ key: [] }] };
const params = z.object({ id: z.string() });
const file = (type: string, description: string) => ({ description, content: { [type]: { schema: z.string() } } });

const page = (defaultLimit: number) => ({
  cursor: z
    .string()
    .regex(/^\d{1,9}$/, "must be the last page's next")
    .default("0")
    .describe("The last page's `next`"),
  limit: z.coerce.number().int().min(1).max(100).default(defaultLimit),
});
const next = z.string().nullable().describe("The next page's cursor, if there is one");

const anyRoute = { 401: "The key is missing or unknown" };
const oneCorpus = { ...anyRoute, 404: "The key's tenant has no such corpus" };
const results = { ...oneCorpus, 409: "The corpus is not done, or has failed" };

export const upload = createRoute({
  ...common,
  method: "post",
  path: "/v1/corpora",
  operationId: "uploadCorpus",
  summary: "Upload a corpus and queue role induction on it",
  request: {
    query: z.object({
      format: UploadFormat.default("text"),
      name: z
        .string()
        .max(200)
        .regex(/^\P{Cc}*$/u, "must have no control characters")
        .optional()
        .openapi({ type: "string", maxLength: 200 }),
    }),
    body: {
      required: true,
      description: "The file, in UTF-8, plain or gzipped",
      content: { "application/octet-stream": { schema: { type: "string", format: "binary" } } },
    },
  },
  responses: {
    202: json(Corpus, "The corpus is stored and queued"),
    ...problems({
      ...anyRoute,
      400: "The file is empty, not UTF-8, or damaged gzip",
      403: "The tenant's quota is used up",
      413: "The file or one of its lines is past a limit",
      415: "The body is a multipart form, not the file itself",
    }),
  },
});

export const list = createRoute({
  ...common,
  method: "get",
  path: "/v1/corpora",
  operationId: "listCorpora",
  summary: "The tenant's corpora, newest first",
  request: { query: z.object(page(100)) },
  responses: { 200: json(z.object({ corpora: z.array(Corpus), next }), "A page of corpora"), ...problems(anyRoute) },
});

export const status = createRoute({
  ...common,
  method: "get",
  path: "/v1/corpora/{id}",
  operationId: "getCorpus",
  summary: "A corpus's status and progress",
  request: { params },
  responses: { 200: json(Corpus, "The corpus"), ...problems(oneCorpus) },
});

export const remove = createRoute({
  ...common,
  method: "delete",
  path: "/v1/corpora/{id}",
  operationId: "deleteCorpus",
  summary: "Stop the job, if it runs, and delete everything stored",
  request: { params },
  responses: { 204: { description: "It is gone" }, ...problems(oneCorpus) },
});

export const roles = createRoute({
  ...common,
  method: "get",
  path: "/v1/corpora/{id}/roles",
  operationId: "getRoles",
  summary: "The induced roles, by verb, the most frequent first",
  request: { params, query: z.object({ verb: z.string().optional().describe("One lemma alone"), ...page(20) }) },
  responses: { 200: json(z.object({ verbs: z.array(VerbRoles), next }), "A page of verbs"), ...problems(results) },
});

export const clusters = createRoute({
  ...common,
  method: "get",
  path: "/v1/corpora/{id}/clusters.jsonl",
  operationId: "getClusters",
  summary: "Every argument's cluster",
  request: { params },
  responses: { 200: file("application/x-ndjson", "An argument a line, in corpus order"), ...problems(results) },
});

export const report = createRoute({
  ...common,
  method: "get",
  path: "/v1/corpora/{id}/report.html",
  operationId: "getReport",
  summary: "The report",
  request: { params },
  responses: { 200: file("text/html", "One self-contained page"), ...problems(results) },
});
