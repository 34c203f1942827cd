// The real Worker, behind bindings that misbehave on request. PUT /faults sets the faults; GET /faults counts them.
import worker from "../../src/worker/index.ts";

export interface Faults {
  /** Without this, the messages that an upload sends are lost, so that a test chooses when the job starts. */
  startAtUpload?: true;
  /** What becomes of messages as they are sent. */
  messages?: "lost" | "half lost" | "duplicated" | "reordered";
  /** In each upload, cron and step, this call to R2 or D1 fails once: before it has its effect, or after. */
  failCall?: { number: number; after: boolean };
  /** Writes of R2 keys that match always fail. */
  failWrites?: string;
  /** The first write to R2 fails. */
  failFirstWrite?: true;
  /** Writes of R2 keys that match wait until the faults are changed. */
  stallWrites?: string;
  /** A job's first plan keeps the runtime busy for this long, as a step on a slow machine might. */
  busyMs?: number;
}

let faults: Faults = {};
let counts = { failed: 0, stalled: 0, messages: 0, deadLetters: 0, consuming: 0 };
const failedOnce = new Set();
const sent = [];
const writes = [];

function storageGuard(invocation) {
  let calls = 0;
  return async (call) => {
    const { failCall } = faults;
    if (calls++ !== failCall?.number || failedOnce.has(invocation)) return call();
    failedOnce.add(invocation);
    counts.failed++;
    if (failCall.after) await call();
    throw new Error("injected fault");
  };
}

function faultyDatabase(db, guard) {
  const wrap = (real) => ({
    real,
    bind: (...values) => wrap(real.bind(...values)),
    ...Object.fromEntries(
      ["first", "all", "run", "raw"].map((name) => [name, (...args) => guard(() => real[name](...args))]),
    ),
  });
  return {
    prepare: (sql) => wrap(db.prepare(sql)),
    batch: (list) => guard(() => db.batch(list.map(({ real }) => real))),
  };
}

function faultyBucket(bucket, guard) {
  const matches = (pattern, key) => pattern !== undefined && new RegExp(pattern).test(key);
  return {
    ...Object.fromEntries(
      ["get", "list", "delete"].map((name) => [name, (...args) => guard(() => bucket[name](...args))]),
    ),
    async put(key, ...rest) {
      writes.push([key, Date.now()]);
      if (faults.failFirstWrite && writes.length === 1) throw new Error("injected fault");
      if (matches(faults.failWrites, key)) throw new Error("the disk is on fire");
      if (matches(faults.stallWrites, key)) counts.stalled++;
      while (matches(faults.stallWrites, key)) await new Promise((resolve) => setTimeout(resolve, 20));
      return guard(() => bucket.put(key, ...rest));
    },
  };
}

function faultyQueue(queue) {
  return {
    async sendBatch(messages) {
      counts.messages += messages.length;
      sent.push(...messages);
      const stale = [sent[0], sent[sent.length >> 1]];
      const batch =
        {
          lost: [],
          "half lost": messages.filter((_, i) => (counts.messages + i) % 2 === 0),
          duplicated: [...messages, ...messages],
          reordered: [...stale, ...messages.toReversed()],
        }[faults.messages] ?? messages;
      if (batch.length > 0) await queue.sendBatch(batch);
    },
  };
}

function faulty(env, invocation) {
  const guard = storageGuard(invocation);
  return {
    ...env,
    DB: faultyDatabase(env.DB, guard),
    CORPORA: faultyBucket(env.CORPORA, guard),
    STEPS: faultyQueue(env.STEPS),
  };
}

export default {
  async fetch(request, env, context) {
    const { pathname, search } = new URL(request.url);
    // Miniflare's own view of a bucket blocks the test's thread for each object.
    if (pathname === "/files") {
      return Response.json((await env.CORPORA.list({ prefix: search.slice(1) })).objects.map(({ key }) => key));
    }
    if (request.url.endsWith("/writes")) return Response.json(writes);
    if (!request.url.endsWith("/faults")) {
      const queue = faults.startAtUpload ? {} : { STEPS: { sendBatch: async () => {} } };
      return worker.fetch(request, { ...faulty(env, request.method + request.url), ...queue }, context);
    }
    if (request.method === "PUT") {
      faults = await request.json();
      counts = { ...counts, failed: 0, stalled: 0, messages: 0, deadLetters: 0 };
      failedOnce.clear();
      sent.length = 0;
      writes.length = 0;
    }
    return Response.json(counts);
  },
  scheduled: (controller, env) => worker.scheduled(controller, faulty(env, "cron")),
  async queue(batch, env) {
    if (batch.queue.endsWith("-dead")) counts.deadLetters++;
    counts.consuming++;
    await worker.queue(batch, faulty(env, JSON.stringify(batch.messages[0].body)));
    if (faults.busyMs && batch.messages[0].body.round === 1)
      for (const end = Date.now() + faults.busyMs; Date.now() < end; );
    counts.consuming--;
  },
};
