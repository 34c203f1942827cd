import fc from "fast-check";
import { expect, test } from "vitest";
import { StringTable } from "../../src/model/string-table.ts";

const word = fc.string({ unit: fc.constantFrom("a", "b", "é", "🌹", " "), maxLength: 4 });
/** A prime above any count of keys, so that steps of this size reach them all. */
const STRIDE = 277;

test.each([
  ["whole lines", undefined, ""],
  ["keys with values", "\t", "\ta"],
])("a string table of %s answers as an array does, before it has an index and after", (_, stop, value) => {
  const agrees = (keys, others) => {
    const lines = keys.map((key) => key + value);
    const table = new StringTable(lines.map((line) => `${line}\n`).join(""), stop);
    const asked = [...others, ...keys, lines.slice(0, 2).join("\n"), `${keys[0]}\ta`];
    // From the last line back, so that lines of every run are asked for before there is an index.
    for (let i = 0; i < 300; i++) {
      const key = asked.at(-1 - ((STRIDE * i) % asked.length));
      if (stop) expect(table.get(key)).toBe(keys.includes(key) ? "a" : undefined);
      expect(table.indexOf(key)).toBe(keys.indexOf(key));
      const line = -1 - ((STRIDE * i) % lines.length);
      if (lines.length > 0) expect(table.at(lines.length + line)).toBe(lines.at(line));
    }
  };
  fc.assert(fc.property(fc.array(word, { maxLength: 200, size: "max" }), fc.array(word), agrees), { seed: 1 });
});
