import { OpenAPIHono } from "@hono/zod-openapi";
import type { Context } from "hono";
import { authenticate, tenantCaller } from "../../http/access.ts";
import { checkLength } from "../../http/body.ts";
import { UPLOAD_LIMITS } from "../../http/limits.ts";
import { log, logError } from "../../http/log.ts";
import { HttpError, noSuchRoute, toProblem, wrongMethod } from "../../http/problem.ts";
import { checkSettings } from "../../induction/settings.ts";
import { checkBudget, spend } from "../budget.ts";
import { type CorpusEnv, hostsCorpora } from "../env.ts";
import { clearLeftovers, startJob } from "../jobs/dispatch.ts";
import { cancelJob } from "../jobs/ledger.ts";
import type { JobResult } from "../jobs/tasks.ts";
import { type Block, createCorpus, type NewCorpus } from "./draft.ts";
import { CorpusFiles, clustersFile, REPORT_FILE } from "./files.ts";
import { type CorpusRecord, findCorpus, listCorpora } from "./records.ts";
import { removeCorpus } from "./removal.ts";
import { retried } from "./retry.ts";
import * as spec from "./spec.ts";
import { keptBlocks, uploadedBlocks } from "./upload.ts";
import { rolesByFrequency, rolesOfVerb } from "./verbs.ts";

type Scope = { Bindings: CorpusEnv; Variables: { tenant: string } };

/** workerd's byte stream of a known length. A download that stops short is then an error for the client too. */
declare const FixedLengthStream: new (length: number) => TransformStream<Uint8Array, Uint8Array>;

/** The report holds a user's corpus: it gets an origin of its own and no network. */
const REPORT_POLICY =
  "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data:";

export const corpusApp = new OpenAPIHono<Scope>({
  // The outer app may be mounted under any prefix.
  getPath: (request) => new URL(request.url).pathname.replace(/^.*?(?=\/v1\/corpora)/, ""),
  defaultHook(result) {
    if (result.success) return;
    const [{ path, message }] = result.error.issues;
    throw new HttpError(400, "request_invalid", `The parameter ${path.join(".")}: ${message}`);
  },
});

corpusApp.use(async (c, next) => {
  c.set("tenant", authenticate(c.req.raw, c.env));
  if (!hostsCorpora(c.env)) {
    throw new HttpError(501, "corpora_unavailable", "This server lacks the bindings CORPORA, DB and STEPS");
  }
  c.header("cache-control", "no-store");
  c.header("x-content-type-options", "nosniff");
  await next();
});

/** Every route of one corpus goes through here, so another tenant's corpus looks just like none. */
async function owned(c: Context<Scope>, id: string): Promise<CorpusRecord> {
  const record = await retried(() => findCorpus(c.env.DB, c.var.tenant, id));
  if (record) return record;
  throw new HttpError(404, "corpus_not_found", "There is no corpus with this id");
}

async function resultOf(c: Context<Scope>, id: string): Promise<JobResult> {
  const { corpus, result } = await owned(c, id);
  if (result) return result;
  if (corpus.error) throw new HttpError(409, "corpus_failed", `The corpus has failed: ${corpus.error.detail}`);
  throw new HttpError(409, "corpus_not_ready", `The corpus is still ${corpus.status}`);
}

/** Reads one item more than the page holds, to learn whether another follows. */
async function paged<T>(
  query: { cursor: string; limit: number },
  read: (offset: number, limit: number) => Promise<T[]>,
) {
  const offset = Number(query.cursor);
  const items = await retried(() => read(offset, query.limit + 1));
  return { items: items.slice(0, query.limit), next: items.length > query.limit ? String(offset + query.limit) : null };
}

/** Stores a corpus, starts its job, and answers with it. */
async function accept(c: Context<Scope>, draft: Omit<NewCorpus, "tenant">, blocks: AsyncIterable<Block>) {
  const { tenant } = c.var;
  checkSettings(draft.settings);
  checkBudget(c.env, tenantCaller(tenant));
  async function* charged(): AsyncGenerator<Block> {
    for await (const block of blocks) {
      await spend(c.env, tenantCaller(tenant), block.units, (saving) => c.executionCtx.waitUntil(saving));
      yield block;
    }
  }
  const creating = createCorpus(c.env, { ...draft, tenant }, charged());
  // When the client goes away the request is cancelled, and the cleaning up must outlive it.
  c.executionCtx.waitUntil(creating.catch(() => {}));
  const { id, shards } = await creating;
  const { corpus } = await owned(c, id);
  log("corpus_uploaded", { corpus: id, tenant, format: corpus.format, bytes: corpus.bytes, shards });
  c.executionCtx.waitUntil(startJob(c.env, id));
  return c.json(corpus, 202, { location: new URL(c.req.url).pathname.replace(/(?<=\/v1\/corpora).*/, `/${id}`) });
}

corpusApp.openapi(spec.upload, async (c) => {
  if (/^multipart\//i.test(c.req.header("content-type") ?? "")) {
    throw new HttpError(
      415,
      "unsupported_media_type",
      "Send the file itself as the body (curl --data-binary), not a form",
    );
  }
  const { format, name, keep, length, ...settings } = c.req.valid("query");
  checkLength(c.req.raw, UPLOAD_LIMITS.bodyBytes, length);
  return accept(c, { name: name || "corpus", format, settings, keep }, uploadedBlocks(c.req.raw, format, length));
});

corpusApp.openapi(spec.rerun, async (c) => {
  const { corpus } = await owned(c, c.req.valid("param").id);
  if (!corpus.kept) throw new HttpError(409, "upload_gone", "This corpus's upload was not kept. Upload the file again");
  const { name, keep, ...settings } = c.req.valid("query");
  return accept(c, { name: name || corpus.name, format: corpus.format, settings, keep }, keptBlocks(c.env, corpus));
});

corpusApp.openapi(spec.cancel, async (c) => {
  const { id } = (await owned(c, c.req.valid("param").id)).corpus;
  await retried(() => cancelJob(c.env.DB, id));
  await retried(() => clearLeftovers(c.env, id));
  log("job_cancelled", { corpus: id, tenant: c.var.tenant });
  return c.json((await owned(c, id)).corpus, 200);
});

corpusApp.openapi(spec.list, async (c) => {
  const { items, next } = await paged(c.req.valid("query"), (...page) => listCorpora(c.env.DB, c.var.tenant, ...page));
  return c.json({ corpora: items, next }, 200);
});

corpusApp.openapi(spec.status, async (c) => c.json((await owned(c, c.req.valid("param").id)).corpus, 200));

corpusApp.openapi(spec.remove, async (c) => {
  const { corpus } = await owned(c, c.req.valid("param").id);
  await removeCorpus(c.env, corpus.id);
  log("corpus_deleted", { corpus: corpus.id, tenant: c.var.tenant });
  return c.body(null, 204);
});

corpusApp.openapi(spec.roles, async (c) => {
  const { id } = c.req.valid("param");
  const { verb, ...query } = c.req.valid("query");
  await resultOf(c, id);
  if (verb) return c.json({ verbs: await retried(() => rolesOfVerb(c.env.DB, id, verb)), next: null }, 200);
  const { items, next } = await paged(query, (...page) => rolesByFrequency(c.env.DB, id, ...page));
  return c.json({ verbs: items, next }, 200);
});

async function copyParts(files: CorpusFiles, parts: number, target: WritableStream): Promise<void> {
  for (let part = 0; part < parts; part++) {
    const { body } = await retried(() => files.open(clustersFile(part)));
    await (body as unknown as ReadableStream).pipeTo(target, { preventClose: true });
  }
  await target.close();
}

corpusApp.openapi(spec.clusters, async (c) => {
  const { id } = c.req.valid("param");
  const { clusterParts, clusterBytes } = await resultOf(c, id);
  const { readable, writable } = new FixedLengthStream(clusterBytes);
  const copying = copyParts(new CorpusFiles(c.env.CORPORA, id), clusterParts, writable).catch((error) => {
    logError("download_failed", error, { corpus: id });
    return writable.abort(error);
  });
  c.executionCtx.waitUntil(copying);
  return c.body(readable, 200, { "content-type": "application/x-ndjson; charset=utf-8" });
});

corpusApp.openapi(spec.report, async (c) => {
  const { id } = c.req.valid("param");
  await resultOf(c, id);
  const { body } = await retried(() => new CorpusFiles(c.env.CORPORA, id).open(REPORT_FILE));
  return c.body(body as unknown as ReadableStream, 200, {
    "content-type": "text/html; charset=utf-8",
    "content-security-policy": REPORT_POLICY,
  });
});

corpusApp.all("/v1/corpora", (c) => wrongMethod(c.req.raw, "GET, POST"));
corpusApp.all("/v1/corpora/:id", (c) => wrongMethod(c.req.raw, "GET, DELETE"));
for (const file of ["roles", "clusters.jsonl", "report.html"]) {
  corpusApp.all(`/v1/corpora/:id/${file}`, (c) => wrongMethod(c.req.raw, "GET"));
}
for (const action of ["rerun", "cancel"])
  corpusApp.all(`/v1/corpora/:id/${action}`, (c) => wrongMethod(c.req.raw, "POST"));
corpusApp.notFound((c) => noSuchRoute(c.req.raw));
corpusApp.onError(toProblem);
