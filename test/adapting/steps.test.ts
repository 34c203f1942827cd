import { existsSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, it } from "vitest";
import { Steps } from "../../training/src/steps.ts";

it("gives a step's bytes and values back, to the same inputs and settings only", async () => {
  const folder = mkdtempSync(join(tmpdir(), "srl-steps-"));
  const [first, again, other] = [1, 1, 2].map((seed) => new Steps(folder, [seed], () => {}));
  const result = { bytes: Uint8Array.of(1, 2, 3), weights: Float32Array.of(0.5), words: [{ head: null }] };
  const fresh = async () => "fresh";
  await first.run("Training", { epochs: 1 }, async () => result);
  expect(await again.run("Training", { epochs: 1 }, fresh)).toEqual(result);
  expect(await again.run("Training", { epochs: 2 }, fresh)).toBe("fresh");
  expect(await other.run("Training", { epochs: 1 }, fresh)).toBe("fresh");

  first.remove();
  expect(existsSync(other.path("Training", { epochs: 1 }))).toBe(true);
  other.remove();
  expect(existsSync(folder)).toBe(false);
});
