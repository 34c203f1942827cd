import { expect, vi } from "vitest";
import { createClient } from "../../src/client/index.ts";
import { API_KEYS } from "./corpus-fixtures.ts";
import type { Faults } from "./faulty-worker.ts";
import { startWorkerd, type WorkerdOptions } from "./workerd.ts";

export const eventually = <T>(check: () => Promise<T>) => vi.waitFor(check, { timeout: 90_000, interval: 40 });

/** The Worker with two tenants, its faults under the test's control, and a view of what it stores. */
export async function startService(options: WorkerdOptions = {}) {
  const logs: string[] = [];
  const workerd = await startWorkerd({
    entry: "test/worker/faulty-worker.ts",
    onLog: (line) => logs.push(line),
    ...options,
    vars: { API_KEYS, STEP_LEASE_SECONDS: 0, ...options.vars },
  });
  const { url, miniflare } = workerd;
  const db = await miniflare.getD1Database("DB");
  const bucket = await miniflare.getR2Bucket("CORPORA");
  const ana = createClient({ url, key: "key-of-ana" }).corpora;
  const files = async (prefix = ""): Promise<string[]> => (await fetch(`${url}/files?${prefix}`)).json();
  return {
    ...workerd,
    logs,
    db,
    bucket,
    files,
    ana,
    ben: createClient({ url, key: "key:of:ben" }).corpora,
    setFaults: (faults: Faults) =>
      fetch(`${url}/faults`, { method: "PUT", body: JSON.stringify(faults) }).then((r) => r.json()),
    counts: () => fetch(`${url}/faults`).then((response) => response.json()),
    /** Fires the cron once, and waits for the job's end. */
    async run(id: string) {
      await workerd.tick();
      return ana.wait(id, { intervalMs: 40 });
    },
    /** Fires the cron until the job ends. */
    drive: (id: string) =>
      eventually(async () => {
        await workerd.tick();
        const corpus = await ana.get(id);
        expect(["done", "failed"]).toContain(corpus.status);
        return corpus;
      }),
    clusters: async (id: string) => (await ana.clusters(id)).text(),
    /** Every file and row of a corpus, or of all corpora. */
    async stored(id = "") {
      const sql = `SELECT 'corpus' AS row FROM corpora WHERE id LIKE ?1
        UNION ALL SELECT 'step' FROM steps WHERE corpus LIKE ?1 UNION ALL SELECT 'verb' FROM verbs WHERE corpus LIKE ?1`;
      const { results } = await db.prepare(sql).bind(`${id}%`).all();
      return [...(await files(id)), ...results.map(({ row }) => row)];
    },
  };
}

export type Service = Awaited<ReturnType<typeof startService>>;
