import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createClient } from "../../src/client/index.ts";
import { callerOf } from "../../src/http/access.ts";
import { UNIT } from "../../src/http/limits.ts";
import { startService } from "./service.ts";

/** Costs this many units by its size, and next to no time. */
const costing = (units: number) => JSON.stringify({ text: "Go." }).padEnd(units * UNIT.bytes);

async function post(url: string, key: string, units: number) {
  const response = await fetch(`${url}/v1/label`, {
    method: "POST",
    headers: { authorization: `Bearer ${key}`, "content-type": "application/json" },
    body: costing(units),
  });
  return { status: response.status, wait: Number(response.headers.get("retry-after")), ...(await response.json()) };
}

test("the rate counts work, and admits one request that is more than all of it", async () => {
  const bindings = { ratelimits: { RATE_LIMITER: { simple: { limit: 5, period: 60 } } } };
  const { url, kill } = await startService({ bindings });
  onTestFinished(kill);
  const label = () => createClient({ url }).label({ sentences: Array(6).fill({ tokens: Array(90).fill("a") }) });
  expect((await label()).sentences).toHaveLength(6);
  // The limiter's window may turn over once.
  await expect(label().then(label).then(label)).rejects.toMatchObject({ status: 429, code: "rate_limited" });
});

test("a caller's daily budget and the server's hold, across isolates and for corpora too", async () => {
  const persist = mkdtempSync(join(tmpdir(), "srl-budget-"));
  const options = { persist, vars: { CALLER_DAILY_BUDGET: 50, DAILY_BUDGET: 100 } };
  let service = await startService(options);
  onTestFinished(() => service.kill().then(() => rmSync(persist, { recursive: true })));
  expect((await post(service.url, "key-of-ana", 52)).status).toBe(200);
  const refusal = await post(service.url, "key-of-ana", 1);
  expect(refusal).toMatchObject({ status: 429, code: "budget_spent", detail: expect.stringMatching(/^Your/) });
  expect(refusal.wait).toBeCloseTo(86_400 - ((Date.now() / 1000) % 86_400), -2);
  await expect(service.ana.upload("Go.", { format: "text" })).rejects.toMatchObject({ code: "budget_spent" });

  await service.kill();
  service = await startService(options);
  expect((await post(service.url, "key-of-ana", 25)).code).toBe("budget_spent");
  await service.ben.upload("Go.", { format: "text" });
  expect((await post(service.url, "none", 1)).detail).toMatch(/^The server's budget/);

  await service.db.prepare("UPDATE usage SET day = day - 2").run();
  await service.tick();
  expect(await service.db.prepare("SELECT * FROM usage").raw()).toEqual([]);
});

test("the addresses of one IPv6 subscriber are one caller", () => {
  const caller = (address: string) =>
    callerOf(new Request("http://x", { headers: { "cf-connecting-ip": address } }), {});
  expect(caller("2001:db8::1")).toBe(caller("2001:db8:0:0:5:6:7:8"));
  expect(new Set(["2001:db8::1", "2001:db8:0:1::1", "192.0.2.1", "192.0.2.2"].map(caller)).size).toBe(4);
});
