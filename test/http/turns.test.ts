import { afterEach, describe, expect, test, vi } from "vitest";
import { sharedLoad } from "../../src/base/shared-load.ts";
import { toStream } from "../../src/http/stream.ts";
import { Gate, pause } from "../../src/http/turns.ts";

afterEach(() => vi.useRealTimers());

function join(gate: Gate, caller: string, weight: number) {
  const place = gate.enter(caller);
  place.weigh(weight);
  const work = { place, runs: false };
  place.turn().then(() => {
    work.runs = true;
  });
  return work;
}

describe("the gate", () => {
  test("runs lesser work and another caller's beside the largest, and the rest in order", async () => {
    vi.useFakeTimers();
    const gate = new Gate({ running: 25, held: 100 }, { running: 15, held: 100 });
    const works = [
      join(gate, "a", 10),
      join(gate, "a", 10),
      join(gate, "a", 10),
      join(gate, "a", 2),
      join(gate, "b", 10),
    ];
    await vi.advanceTimersByTimeAsync(60_000);
    expect(works.map(({ runs }) => runs)).toEqual([true, false, false, true, true]);
    works[0].place.leave();
    await vi.advanceTimersByTimeAsync(100);
    expect(works.map(({ runs }) => runs)).toEqual([true, true, false, true, true]);
  });

  test("frees the place of a request that was ended without leaving", async () => {
    vi.useFakeTimers();
    const gate = new Gate({ running: 1, held: 2 });
    join(gate, "a", 1);
    vi.clearAllTimers();
    const next = join(gate, "b", 1);
    await vi.advanceTimersByTimeAsync(11_000);
    expect(next.runs).toBe(true);
  });

  test("takes the turn of an answer that nobody reads, but only for work that waits", async () => {
    vi.useFakeTimers();
    const gate = new Gate({ running: 1, held: 2 });
    const endless = (async function* () {
      for (;;) yield "more";
    })();
    const stream = toStream("first", endless, gate, join(gate, "a", 1).place);
    await vi.advanceTimersByTimeAsync(120_000);
    const reader = stream.getReader();
    expect((await reader.read()).done).toBe(false);
    const next = join(gate, "b", 1);
    await vi.advanceTimersByTimeAsync(2000);
    expect(next.runs).toBe(true);
    await expect(reader.read()).rejects.toThrow(/does not read/);
  });
});

test("long works take their slices in turn", async () => {
  vi.useFakeTimers();
  let order = "";
  const works = [..."abc"].map(async (name) => {
    for (let i = 0; i < 6; i++) order = await pause().then(() => order + name);
  });
  await Promise.all([...works, vi.advanceTimersByTimeAsync(1000)]);
  expect(new Set(order.slice(0, 6)).size).toBe(3);
});

describe("a shared load", () => {
  const thing = { name: "labeler" };

  test("runs once for all callers, and again after it has failed", async () => {
    const shared = sharedLoad();
    const load = vi.fn().mockRejectedValueOnce(new Error("out of memory")).mockResolvedValue(thing);
    await expect(shared(load)).rejects.toThrow("out of memory");
    expect(await Promise.all([shared(load), shared(load)])).toEqual([thing, thing]);
    expect(load).toHaveBeenCalledTimes(2);
  });

  test("begins anew when the first never ends", async () => {
    vi.useFakeTimers();
    const shared = sharedLoad();
    shared(() => new Promise(() => {}));
    const [loaded] = await Promise.all([shared(async () => thing), vi.advanceTimersByTimeAsync(6000)]);
    expect(loaded).toBe(thing);
  });
});
