import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { uploadLines } from "../../src/worker/corpora/lines.ts";

test.each([
  ["\n", 0xe9],
  ["\r\n", 0x92],
  ["\r", 0xe9],
  ["\r", 0],
])("a bad byte's line is named wherever the body is cut (%j, %i)", async (end, byte) => {
  const file = Buffer.concat([Buffer.from(`Zoë${end}${end}€ 😀${end}caf`), Buffer.of(byte), Buffer.from(`${end}é`)]);
  for (let cut = 1; cut < file.length; cut++) {
    const chunks = Readable.from([file.subarray(0, cut), file.subarray(cut)]);
    await expect(text(uploadLines(chunks, "text"))).rejects.toThrow(/^Line 4 /);
  }
});
