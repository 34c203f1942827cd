// The fixture is all that version 0.1.0 had stored of four corpora, and what it answered. It is never regenerated.
import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { afterAll, beforeAll, expect, test } from "vitest";
import { wrangler } from "../../scripts/workerd.mjs";
import { type Service, startService } from "./service.ts";

const FIXTURE = "test/fixtures/hosted-0.1.0";
const { tables, objects, ids, answers } = JSON.parse(gunzipSync(readFileSync(`${FIXTURE}/stored.json.gz`)).toString());
const statementsOf = (path: string): string[] => wrangler.unstable_splitSqlQuery(readFileSync(path, "utf8"));
let service: Service;

beforeAll(async () => {
  service = await startService({
    async beforeMigrations(miniflare) {
      const [db, bucket] = [await miniflare.getD1Database("DB"), await miniflare.getR2Bucket("CORPORA")];
      const note = ["CREATE TABLE d1_migrations (name TEXT)", "INSERT INTO d1_migrations VALUES ('0001_corpora.sql')"];
      for (const sql of [...statementsOf(`${FIXTURE}/schema.sql`), ...note]) await db.prepare(sql).run();
      for (const [table, rows] of Object.entries<unknown[][]>(tables)) {
        const cells = rows[0].map((_, i) => `value ->> ${i}`);
        await db.prepare(`INSERT INTO ${table} SELECT ${cells} FROM json_each(?)`).bind(JSON.stringify(rows)).run();
      }
      for (const [key, text] of Object.entries<string>(objects)) await bucket.put(key, text);
    },
  });
});
afterAll(() => service?.kill());

test("a finished corpus gives the same answers", async () => {
  const { done } = ids;
  expect(await service.ana.get(done)).toEqual({ ...answers.corpus, settings: {}, kept: false });
  expect(await service.ana.roles(done)).toEqual(answers.roles);
  expect(await service.clusters(done)).toBe(answers.clusters);
  expect(await (await service.ana.report(done)).text()).toBe(objects[`${done}/report.html`]);
  await expect(service.ana.rerun(done)).rejects.toMatchObject({ code: "upload_gone" });
});

test.each(["queued", "merging", "assigning"])("a job that was %s finishes, with every argument", async (state) => {
  const { words, verbs } = answers.corpus;
  expect(await service.run(ids[state])).toMatchObject({ status: "done", words, verbs });
  const places = (clusters: string) => clusters.match(/"sentence":\d+,"predicate":\d+,"head":\d+/g);
  expect(places(await service.clusters(ids[state]))).toEqual(places(answers.clusters));
  expect(await (await service.ana.report(ids[state])).text()).toContain("farmer");
});

test("the first migration has the statements that were released", () => {
  const bare = (path: string) => readFileSync(path, "utf8").replace(/--.*/g, "");
  expect(bare("migrations/0001_corpora.sql")).toBe(bare(`${FIXTURE}/schema.sql`));
});

test.each(readdirSync("migrations"))(
  "no comment of %s has a quotation mark, which can break it on remote D1",
  (name) => {
    expect(readFileSync(`migrations/${name}`, "utf8")).not.toMatch(/--.*['"`]/);
  },
);
