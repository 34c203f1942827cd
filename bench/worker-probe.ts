// The real Worker with a probe around it. Runs in workerd.
import type { Fetcher, MessageBatch, R2Bucket } from "@cloudflare/workers-types";
import type { ExecutionContext } from "hono";
import worker, { type Env } from "../src/worker/index.ts";

const memories: WeakRef<WebAssembly.Memory>[] = [];

function watch<T extends WebAssembly.Instance>(instance: T, imports: WebAssembly.Imports = {}): T {
  for (const value of [instance.exports, ...Object.values(imports)].flatMap((module) => Object.values(module))) {
    if (value instanceof WebAssembly.Memory) memories.push(new WeakRef(value));
  }
  return instance;
}

// The inspector leaves WASM out of its figures, so every instance's memory is counted here.
const { Instance, instantiate } = WebAssembly;
Object.assign(WebAssembly, {
  Instance: new Proxy(Instance, { construct: (_, [module, imports]) => watch(new Instance(module, imports), imports) }),
  instantiate: async (module: WebAssembly.Module, imports?: WebAssembly.Imports) =>
    watch(await instantiate(module, imports), imports),
});

const wasmBytes = (): number =>
  [...new Set(memories.map((memory) => memory.deref()))].reduce(
    (sum, memory) => sum + (memory?.buffer.byteLength ?? 0),
    0,
  );

type ProbedEnv = Required<Env> & { PROBE: Fetcher };

/** Has the benchmark take a reading, and counts the calls to D1 and R2. A step holds the most just as it writes. */
async function probed<T>(env: ProbedEnv, name: string, work: (env: Env) => T): Promise<T> {
  const calls = { d1: 0, r2: 0 };
  const read = (moment: string) =>
    env.PROBE.fetch("http://probe", {
      method: "POST",
      body: JSON.stringify({ moment, name, ...calls, wasm: wasmBytes() }),
    });
  const DB = {
    prepare(sql: string) {
      calls.d1++;
      return env.DB.prepare(sql);
    },
    batch: env.DB.batch.bind(env.DB),
  };
  const CORPORA = new Proxy(env.CORPORA, {
    get:
      (bucket, method: "put") =>
      async (...args: Parameters<R2Bucket["put"]>) => {
        calls.r2++;
        if (method === "put") await read("write");
        return bucket[method](...args);
      },
  });
  await read("start");
  const result = await work({ ...env, DB: DB as typeof env.DB, CORPORA });
  await read("end");
  return result;
}

export default {
  async fetch(request: Request, env: ProbedEnv, context: ExecutionContext): Promise<Response> {
    if (request.url.endsWith("/empty")) return new Response(await request.arrayBuffer().then(() => "{}"));
    if (request.url.endsWith("/wasm")) return Response.json(wasmBytes());
    if (!request.url.includes("/v1/corpora?format")) return worker.fetch(request, env, context);
    return probed(env, "upload", (counted) => worker.fetch(request, counted, context));
  },
  scheduled: worker.scheduled,
  async queue(batch: MessageBatch<Record<string, unknown>>, env: ProbedEnv): Promise<void> {
    const { corpus, round, number } = batch.messages[0].body;
    const kind = await env.DB.prepare(
      "SELECT task ->> 'kind' AS kind FROM steps WHERE corpus = ? AND round = ? AND number = ?",
    )
      .bind(corpus, round, number)
      .first<string>("kind");
    await probed(env, kind ?? "stale", (counted) => worker.queue(batch, counted));
  },
};
