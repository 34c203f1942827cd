import fc from "fast-check";
import { expect, test } from "vitest";
import { Spool } from "../../src/induction/spool.ts";

function through(values) {
  const spool = new Spool();
  for (const value of values) spool.add(value);
  return [...spool.drain()];
}

test("a spool gives back any text, with its line breaks and lone surrogates", () => {
  const text = fc.string({
    unit: fc.constantFrom("a", "\n", "\r", "\u2028", "\ufeff", "é", "漢", "😀", "\ud83d", '"'),
  });
  fc.assert(
    fc.property(fc.array(fc.record({ text })), (values) => void expect(through(values)).toEqual(values)),
    { seed: 5 },
  );
});

test("it grows for many values, and for one that is larger than all before it", () => {
  const values = [...Array.from({ length: 3000 }, (_, i) => `${i} ${"漢".repeat(200)}`), "漢".repeat(3e6), "end"];
  expect(through(values).join()).toBe(values.join());
});
