import { expect, test } from "vitest";
import { srl } from "./srl.ts";

test("explains a role, alone and for a sense", async () => {
  expect((await srl(["explain", "am-tmp"])).stdout).toMatch(/^ARGM-TMP {2}time: /);
  expect((await srl(["explain", "ARG2", "give.01"])).stdout).toContain("recipient");
});

test("refuses what is not a role", async () => {
  expect(await srl(["explain", "ARG9"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not a PropBank role"),
  });
});
