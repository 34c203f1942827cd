import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { PretrainedEncoder } from "../../src/pretrained/encoder.ts";
import { windowsOver } from "../../src/pretrained/pieces.ts";
import { fromHub, SMALLEST } from "./hub-model.ts";

const folder = await fromHub(SMALLEST);
const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
const cosine = (a, b) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));

test("windows keep every piece once, away from any edge that is not the sentence's", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 300 }), fc.integer({ min: 4, max: 64 }), (count, size) => {
      let next = 0;
      for (const { from, to, keepFrom, keepTo } of windowsOver(count, size)) {
        expect(keepFrom).toBe(next);
        expect(to - from).toBe(Math.min(size, count));
        expect(from === 0 || keepFrom - from >= Math.floor(size / 4)).toBe(true);
        expect(to === count || to - keepTo >= Math.floor(size / 4)).toBe(true);
        next = keepTo;
      }
      expect(next).toBe(count);
    }),
    { seed: 4 },
  );
});

describe.skipIf(!folder)("a hub's encoder (skipped without the hub)", () => {
  let encoder;
  beforeAll(async () => {
    encoder = await PretrainedEncoder.open(folder);
  });
  afterAll(() => encoder.close());
  const vectorOf = async (text, word) => {
    const words = text.split(" ");
    const at = words.lastIndexOf(word) * encoder.width;
    return (await encoder.encode([words]))[0].subarray(at, at + encoder.width);
  };

  test("reads a word in view of its sentence", async () => {
    const money = await vectorOf("She paid the money into the bank", "bank");
    const loan = await vectorOf("The bank refused him a loan", "bank");
    const river = await vectorOf("They fished from the muddy bank of the river", "bank");
    expect(cosine(money, loan)).toBeGreaterThan(cosine(money, river) + 0.02);
  });

  test("gives a sentence the same vectors alone as among others of any length", async () => {
    const texts = [
      "Go .",
      "They fished from the muddy bank of the river",
      "xqzvkj7wq ".repeat(120).trim(),
      "Dogs bark",
    ];
    const sentences = texts.map((text) => text.split(" "));
    const together = await encoder.encode(sentences);
    for (const [i, words] of sentences.entries()) {
      const [alone] = await encoder.encode([words]);
      expect(Buffer.from(alone.buffer).equals(Buffer.from(together[i].buffer))).toBe(true);
    }
  });

  test("gives on 8-bit products nearly what it does on floats", async () => {
    const exact = await PretrainedEncoder.open(folder, { exact: true });
    const sentences = ["The miller ground the wheat , did n't he ?".split(" ")];
    const [[rounded], [floats]] = [await encoder.encode(sentences), await exact.encode(sentences)];
    await exact.close();
    expect(cosine(rounded, floats)).toBeGreaterThan(0.99);
    expect(rounded).not.toEqual(floats);
  });

  test("reads the end of a sentence that is longer than its window", async () => {
    const filler = "xqzvkj7wq ".repeat(120);
    const [far, near] = [`${filler}the bank of the river`, "xqzvkj7wq the bank of the river"];
    const [bank, river] = [await vectorOf(near, "bank"), await vectorOf(near, "river")];
    expect(cosine(await vectorOf(far, "bank"), bank)).toBeGreaterThan(cosine(river, bank));
  });
});
