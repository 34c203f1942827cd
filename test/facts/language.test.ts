import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("the product reaches English through its profile alone", () => {
  const importers = readdirSync("src", { recursive: true })
    .map((name) => name.replaceAll("\\", "/"))
    .filter((name) => /\.tsx?$/.test(name) && /from "[^"]*\/english\//.test(readFileSync(`src/${name}`, "utf8")));
  expect(importers).toEqual(["language/index.ts"]);
});
