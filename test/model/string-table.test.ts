import fc from "fast-check";
import { expect, test } from "vitest";
import { StringTable } from "../../src/model/string-table.ts";

const word = fc.string({ unit: fc.constantFrom("a", "b", "é", "🌹", " "), maxLength: 4 });

test("a string table answers as the array of its lines does", () => {
  const agrees = (lines, others) => {
    const table = new StringTable(lines.map((line) => `${line}\n`).join(""));
    expect(lines.map((_, i) => table.at(i))).toEqual(lines);
    for (const string of [...lines, ...others, lines.slice(0, 2).join("\n")]) {
      expect(table.indexOf(string)).toBe(lines.indexOf(string));
    }
  };
  fc.assert(fc.property(fc.array(word, { maxLength: 60 }), fc.array(word), agrees), { seed: 1 });
});
