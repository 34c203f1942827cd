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

test("lists a sense's roles, and says when it knows none", async () => {
  expect((await srl(["explain", "give.01"])).stdout.match(/^\S+/gm)).toEqual(["ARG0", "ARG1", "ARG2"]);
  expect((await srl(["explain", "ARG0", "giv.01"])).stderr).toContain('the lexicon has no ARG0 for "giv.01"');
});
