import { expect, test } from "vitest";
import { seededRandom } from "../../src/base/random.ts";
import { concatenate } from "../../src/http/body.ts";
import { STEP_VERSION } from "../../src/induction/version.ts";
import { planAssign, planCluster, planMerge } from "../../src/worker/jobs/plan.ts";
import { readSummaries, writeSummaries } from "../../src/worker/jobs/summaries.ts";

test("however many shards there are, no merge step passes its budget, and each is counted once", () => {
  const budget = 16_000;
  const random = seededRandom(5);
  const files = new Map();
  const expected = new Map();
  const store = (summaries, part, parts) => {
    const { lines, offsets } = writeSummaries(summaries, parts);
    const name = String(files.size);
    files.set(name, concatenate(lines));
    return { summaries: { name, part, parts, offsets }, batches: [[name, 0, offsets.at(-1)]] };
  };
  let outputs = Array.from({ length: 300 }, () => {
    const verbs = new Set(Array.from({ length: 60 }, () => `v\t"é${Math.floor(20_000 ** random())}`));
    for (const verb of verbs) expected.set(verb, (expected.get(verb) ?? 0) + 1);
    const summaries = [...verbs].map((verb) => ({
      version: STEP_VERSION,
      verb,
      frames: 1,
      arguments: 0,
      seeds: [],
      pairs: [],
    }));
    return { ...store(summaries, 0, 1), pooled: "pooled" };
  });
  const read = ([name, start, end]) => files.get(name).subarray(start, end);

  let levels = 0;
  for (; !planCluster(outputs); levels++) {
    outputs = planMerge(outputs, budget).tasks.map((task) => {
      expect(task.sources.length).toBeLessThanOrEqual(16);
      if (task.kind === "pool") return { pooled: "pooled" };
      const runs = task.sources.map(read);
      expect(concatenate(runs).length).toBeLessThanOrEqual(budget);
      return store(readSummaries(runs), task.part, task.parts);
    });
  }
  const merged = planCluster(outputs).tasks.flatMap((task) => [...readSummaries([read(task.summaries)])]);
  expect(levels).toBe(3);
  expect(merged).toHaveLength(expected.size);
  expect(new Map(merged.map(({ verb, frames }) => [verb, frames]))).toEqual(expected);
});

test("each shard's first sentence follows those of all earlier shards", () => {
  const { tasks } = planAssign(Array.from({ length: 30 }, (_, i) => ({ arguments: `${i}`, sentences: 7 })));
  expect(tasks.length).toBeGreaterThan(1);
  expect(tasks.flatMap((task) => task.shards)).toEqual(
    Array.from({ length: 30 }, (_, i) => ({ file: `${i}`, firstSentence: 7 * i })),
  );
});
