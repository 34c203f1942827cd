import fc from "fast-check";
import { expect, test } from "vitest";
import { PACK_VERSION, Pack, stringSection, writePack } from "../../src/model/pack.ts";

const WORDS = ["\ufeffa", "", "naïve 🙂"];
const contents = {
  meta: { size: 3 },
  sections: { words: stringSection(WORDS), small: Int8Array.of(-1, 2, 3), floats: Float32Array.of(0.5, -2, 1, 8) },
};
const bytes = writePack("model", contents);
const open = (source) => new Pack(source, "model", "my.pack");

test("a pack gives back what was written, as views of its bytes", () => {
  const pack = open(bytes);
  expect({ meta: pack.meta, sections: pack.sections }).toEqual(contents);
  expect(pack.strings("words")).toEqual(WORDS);
  expect(pack.array("floats", "f32").buffer).toBe(bytes.buffer);
});

test("bytes that start at an odd address open too", () => {
  expect(open(Uint8Array.of(0, ...bytes).subarray(1)).sections).toEqual(contents.sections);
});

test("a pack that is cut short anywhere is refused by name", () => {
  for (let length = 0; length < bytes.length; length++) {
    expect(() => open(bytes.slice(0, length))).toThrow(/^my\.pack is (damaged|not an edge-srl pack)/);
  }
});

test("a flipped bit is refused by name, unless it is in padding", () => {
  fc.assert(
    fc.property(fc.nat(bytes.length - 1), fc.nat(7), (at, bit) => {
      const damaged = bytes.with(at, bytes[at] ^ (1 << bit));
      let pack;
      try {
        pack = open(damaged);
      } catch (error) {
        expect(error).toMatchObject({
          code: expect.stringMatching(/^model_/),
          message: expect.stringMatching(/^my\.pack /),
        });
        return;
      }
      expect({ meta: pack.meta, sections: pack.sections }).toEqual(contents);
    }),
    { seed: 2, numRuns: 1000 },
  );
});

test("a newer pack, and one of another kind, say so", () => {
  expect(() => open(bytes.with(4, PACK_VERSION + 1))).toThrow(/my\.pack has format version \d+.*upgrade edge-srl/);
  expect(() => open(writePack("arg2vec", contents))).toThrow(
    'my.pack is a pack of kind "arg2vec", where "model" is needed',
  );
});
