import fc from "fast-check";
import { expect, test } from "vitest";
import { StringTable } from "../../src/model/string-table.ts";

const word = fc.string({ unit: fc.constantFrom("a", "b", "é", "🌹", " "), maxLength: 4 });

test.each([
  ["whole lines", undefined, ""],
  ["keys with values", "\t", "\ta"],
])("a string table of %s answers as an array does, before it has an index and after", (_, stop, value) => {
  const agrees = (keys, others) => {
    const lines = keys.map((key) => key + value);
    const table = new StringTable(lines.map((line) => `${line}\n`).join(""), stop);
    const asked = [...others, ...keys, lines.slice(0, 2).join("\n"), `${keys[0]}\ta`];
    for (let i = 0; i < 300; i++) {
      const key = asked[i % asked.length];
      expect(table.indexOf(key)).toBe(keys.indexOf(key));
      if (i < lines.length) expect(table.at(i)).toBe(lines[i]);
    }
  };
  fc.assert(fc.property(fc.array(word, { maxLength: 60 }), fc.array(word), agrees), { seed: 1 });
});
