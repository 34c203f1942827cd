import { createRoute, z } from "@hono/zod-openapi";
import { Corpus, CorpusSettings, json, problems, UploadFormat, VerbRoles } from "../../http/schemas.ts";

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

const flag = z.stringbool().openapi({ type: "boolean" });
const { threshold, coupling, identify } = CorpusSettings.shape;

/** What a new corpus is given, whether it is uploaded or run again. */
const newCorpus = CorpusSettings.extend({
  name: z
    .string()
    .max(200)
    .regex(/^\P{Cc}*$/u, "must have no control characters")
    .optional()
    .openapi({ type: "string", maxLength: 200 }),
  keep: flag.default(true).describe("Whether the upload outlives the job, so that it can be run again"),
  threshold: z
    .preprocess((text: string) => Number(text.trim() || Number.NaN), threshold.unwrap())
    .optional()
    .openapi({ type: "number", minimum: 0, maximum: 2, description: threshold.description }),
  coupling: flag.optional().describe(coupling.description as string),
  identify: flag.optional().describe(identify.description as string),
});

const creation = { 403: "The tenant's quota is used up", 429: "A daily budget is spent: wait for Retry-After" };

export const upload = createRoute({
  ...common,
  method: "post",
  path: "/v1/corpora",
  operationId: "uploadCorpus",
  summary: "Upload a corpus and queue role induction on it",
  request: {
    query: newCorpus.extend({
      format: UploadFormat.default("text"),
      length: z.coerce
        .number()
        .int()
        .min(0)
        .optional()
        .describe(
          "The body's size in bytes. A body of any other size is refused, so one that broke off is never stored",
        ),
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
      ...creation,
      400: "The file is empty, cut short, not UTF-8, or damaged gzip",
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

export const rerun = createRoute({
  ...common,
  method: "post",
  path: "/v1/corpora/{id}/rerun",
  operationId: "rerunCorpus",
  summary: "Make a new corpus of this one's upload, with other settings",
  request: { params, query: newCorpus },
  responses: {
    202: json(Corpus, "The new corpus is stored and queued"),
    ...problems({ ...oneCorpus, ...creation, 400: "A setting is wrong", 409: "The upload was not kept" }),
  },
});

export const cancel = createRoute({
  ...common,
  method: "post",
  path: "/v1/corpora/{id}/cancel",
  operationId: "cancelCorpus",
  summary: "Stop the job, unless it has ended, and leave the corpus to be run again",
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
