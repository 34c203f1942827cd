import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createLabeler } from "../../src/runtime/node.ts";
import { FORMAT_1 } from "../fixtures.ts";

const answers = readFileSync(FORMAT_1.replace("shop.pack", "answers.jsonl"), "utf8").trim().split("\n");
const labeler = await createLabeler({ model: FORMAT_1 });

test.each([...answers.entries()])("a released pack gives its frozen answer %i", async (_, line) => {
  // Names of roles are wording, and scores may move in their last digit.
  const { request, result } = JSON.parse(line, (key, value) => {
    if (key === "name") return expect.any(String);
    return key === "score" ? expect.closeTo(value, 2) : value;
  });
  expect(await labeler.label(request)).toMatchObject(result);
});

test("the fixture is of format 1", () => {
  expect(readFileSync(FORMAT_1).readUInt32LE(4)).toBe(1);
});
