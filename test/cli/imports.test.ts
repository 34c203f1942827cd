import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const FOLDER = new URL("../../src/cli/", import.meta.url);

test("the command's modules import each other in no cycle, not even lazily or for a type", () => {
  const importsOf = (name) =>
    Array.from(readFileSync(new URL(name, FOLDER), "utf8").matchAll(/"\.\/([\w-]+\.ts)"/g), ([, found]) => found);
  const left = new Map(readdirSync(FOLDER).map((name) => [name, importsOf(name)]));
  expect(left.get("main.ts")).toContain("label.ts");
  // What imports nothing that is left cannot be in a cycle.
  for (let size = 0; size !== left.size; ) {
    size = left.size;
    for (const [name, imports] of left) if (!imports.some((other) => left.has(other))) left.delete(name);
  }
  expect([...left.keys()]).toEqual([]);
});
