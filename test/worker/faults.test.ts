import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { conlluCorpus, inducedLocally } from "./corpus-fixtures.ts";
import { eventually, type Service, startService } from "./service.ts";

const corpus = conlluCorpus(400, 1.5);
const persist = mkdtempSync(join(tmpdir(), "srl-state-"));
let service: Service;
let expected: string;

beforeAll(async () => {
  [service, expected] = await Promise.all([startService({ persist }), inducedLocally("corpus.conllu", corpus)]);
  expect(expected.split("\n").length).toBeGreaterThan(400);
});
afterEach(() => service.setFaults({}));
afterAll(async () => {
  await service?.kill();
  rmSync(persist, { recursive: true });
});

const upload = async () => (await service.ana.upload(corpus, { format: "conllu", name: "corpus.conllu" })).id;

async function stallAt(stallWrites: string, id: string) {
  await service.setFaults({ stallWrites });
  await service.tick();
  await eventually(async () => expect((await service.counts()).stalled).toBeGreaterThan(0));
  expect((await service.ana.get(id)).status).toBe("running");
}

describe("the clusters equal those of srl induce", () => {
  test("after the runtime is killed in the middle of two steps", async () => {
    const id = await upload();
    for (const file of ["work/0/1/pooled", "clusters/0"]) {
      await stallAt(file, id);
      await service.kill();
      service = await startService({ persist });
    }
    expect((await service.ana.get(id)).progress.stage).toBe("assign");
    expect((await service.run(id)).status).toBe("done");
    expect(await service.clusters(id)).toBe(expected);
  });

  test.each(["duplicated", "reordered", "half lost"] as const)("when messages are %s", async (messages) => {
    await service.setFaults({ messages });
    const id = await upload();
    await (messages === "half lost" ? service.drive(id) : service.run(id));
    expect(await service.clusters(id)).toBe(expected);
  });

  test("when every message of the first cron is lost", async () => {
    await service.setFaults({ messages: "lost" });
    const id = await upload();
    await service.tick();
    expect((await service.ana.get(id)).progress).toMatchObject({ stage: "analyse", done: 0 });
    await service.setFaults({});
    await service.run(id);
    expect(await service.clusters(id)).toBe(expected);
  });

  test("when two crons overlap, each time", async () => {
    const id = await upload();
    await eventually(async () => {
      await Promise.all([service.tick(), service.tick()]);
      expect((await service.ana.get(id)).status).toBe("done");
    });
    expect(await service.clusters(id)).toBe(expected);
  });

  const calls = [0, 1, 2, 3, 4, 5].flatMap((number) => [false, true].map((after) => ({ number, after })));
  test.each(calls)(
    "when call $number to R2 or D1 fails once in everything (after its effect: $after)",
    async (failCall) => {
      await service.setFaults({ failCall });
      const id = await upload();
      await service.drive(id);
      expect(await service.clusters(id)).toBe(expected);
      expect((await service.counts()).failed).toBeGreaterThan(1);
    },
  );
});

test("a step that keeps failing goes to the dead-letter queue, fails its job with the reason and blocks no other", async () => {
  const [broken, sound] = [await upload(), await upload()];
  await service.setFaults({ failWrites: `^${broken}/work/2/` });
  expect((await service.run(broken)).error).toEqual({
    code: "step_failed",
    detail: "A step of the merge stage failed 5 times: the disk is on fire",
  });
  expect((await service.counts()).deadLetters).toBeGreaterThan(0);
  await service.ana.wait(sound, { intervalMs: 40 });
  expect(await service.clusters(sound)).toBe(expected);
  await eventually(async () => expect(await service.files(broken)).toEqual([]));
});

test("a step whose isolate dies every time fails its job", async () => {
  const id = await upload();
  await service.db.prepare("UPDATE steps SET attempts = 5 WHERE corpus = ? AND round = 0").bind(id).run();
  expect((await service.run(id)).error?.detail).toMatch(/analyse stage failed 5 times: it was stopped each time/);
});

test("the cron leaves a step alone while its lease holds", async () => {
  const id = await upload();
  const lease = service.db.prepare("UPDATE steps SET leased_until = ? WHERE corpus = ?");
  await lease.bind(Date.now() + 600_000, id).run();
  await service.setFaults({ messages: "lost" });
  await service.tick();
  expect((await service.counts()).messages).toBe(0);
  await lease.bind(0, id).run();
  await service.setFaults({});
  expect((await service.run(id)).status).toBe("done");
});

test("a job that another release began fails with a remedy", async () => {
  const id = await upload();
  await service.db.prepare("UPDATE corpora SET version = 99 WHERE id = ?").bind(id).run();
  expect((await service.run(id)).error?.code).toBe("job_outdated");
});

test.each(["work/0/0/arguments", "clusters/0", "report.html"])(
  "a delete while %s is written leaves nothing",
  async (file) => {
    const id = await upload();
    await stallAt(file, id);
    await service.ana.delete(id);
    expect(await service.stored(id)).toEqual([]);
    await service.setFaults({});
    await eventually(async () => expect((await service.counts()).consuming).toBe(0));
    expect(await service.stored(id)).toEqual([]);
  },
);

test("the cron removes what a dying step wrote after a delete, and an upload whose Worker died", async () => {
  const [deleted, abandoned] = [await upload(), await upload()];
  await service.ana.delete(deleted);
  await service.bucket.put(`${deleted}/work/0/0/pooled`, "late");
  await service.db
    .prepare("UPDATE corpora SET status = 'uploading', touched_at = 0 WHERE id = ?")
    .bind(abandoned)
    .run();
  await service.db.prepare("UPDATE sweeps SET until = 0").run();
  await eventually(async () => {
    await service.tick();
    expect((await service.db.prepare("SELECT prefix FROM sweeps").raw()).flat()).toEqual([`${abandoned}/`]);
  });
  expect([...(await service.stored(deleted)), ...(await service.stored(abandoned))]).toEqual([]);
});
