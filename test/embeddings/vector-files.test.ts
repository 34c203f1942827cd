import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readVectors, writeVectors } from "../../training/src/embeddings/vector-files.ts";
import { scratch } from "../data/scratch.ts";

const VECTORS = { words: ["owl", "café"], vectors: Float32Array.of(0.5, -1.25, 2, 0.125), dimension: 2 };
const floats = (...values) => Buffer.from(Float32Array.from(values).buffer);
const binary = (end) =>
  Buffer.concat(
    ["2 2\nowl ", floats(0.5, -1.25), `${end}café `, floats(2, 0.125), end].map((part) => Buffer.from(part)),
  );

test("the written bytes are word2vec's and GloVe's", async () => {
  const at = scratch();
  await writeVectors(at("a.txt"), VECTORS);
  await writeVectors(at("a.bin"), VECTORS);
  await writeVectors(at("glove.txt"), VECTORS, "glove");
  expect(readFileSync(at("a.txt"), "utf8")).toBe("2 2\nowl 0.5 -1.25\ncafé 2 0.125\n");
  expect(readFileSync(at("glove.txt"), "utf8")).toBe("owl 0.5 -1.25\ncafé 2 0.125\n");
  expect(readFileSync(at("a.bin"))).toEqual(binary("\n"));
});

test.each(["a.txt", "a.txt.gz", "a.bin", "a.bin.gz"])("%s is read back whole, or up to a limit", async (name) => {
  const at = scratch();
  const words = Array.from({ length: 6000 }, (_, i) => `wörd${i}`);
  const vectors = Float32Array.from({ length: 6000 * 50 }, (_, i) => ((i % 997) - 500) / 64);
  await writeVectors(at(name), { words, vectors, dimension: 50 });
  const read = await readVectors(at(name));
  expect(read.words).toEqual(words);
  expect(Buffer.from(read.vectors.buffer).equals(Buffer.from(vectors.buffer))).toBe(true);
  const first = { words: words.slice(0, 3), vectors: vectors.slice(0, 150), dimension: 50 };
  expect(await readVectors(at(name), { limit: 3 })).toEqual(first);
});

test.each([
  ["a.txt", "2 2\nowl 0.5 -1.25 \ncafé 2 0.125 \n"],
  ["a.vec", "\ufeff2 2\r\nowl 5e-1 -1.25\r\n\r\ncafé\t2\t.125"],
  ["a.txt", "\ufeffowl 0.5 -1.25\ncafé 2 0.125"],
  ["a.bin", binary("")],
])("other writers' habits give the same vectors (%#)", async (name, content) => {
  expect(await readVectors(scratch({ [name]: content })(name))).toEqual(VECTORS);
});

test("words may be numbers or hold spaces, as GloVe's do", async () => {
  const at = scratch({ "a.txt": "1984 1 2\n. . . 3 4\n\u00a0 5 6\n" });
  expect((await readVectors(at("a.txt"))).words).toEqual(["1984", ". . .", "\u00a0"]);
});

test.each([
  ["a.txt", "", /a\.txt: the file holds no vectors/],
  ["a.txt", "owl 1 2\nwren 1\n", /a\.txt, line 2: expected a word and 2 numbers, found 1/],
  ["a.txt", "owl 1 2\nwren 1 2 3\n", /line 2: expected a word and 2 numbers, found 3/],
  ["a.txt", "owl 1 2\nwren 1 0,5\n", /line 2: "0,5" is not a finite number/],
  ["a.txt", "3 2\nowl 1 2\n", /promises 3 words, but the file has 1/],
  ["a.txt", binary("\n"), /must end in \.bin/],
  ["a.bin", binary("\n").subarray(0, -4), /cut short/],
  ["a.bin", "owl 1 2\n", /starts with a line that gives its word count/],
  ["a.bin", Buffer.concat([Buffer.from("1 1\nowl "), floats(Number.NaN)]), /word 1 has a number that is not finite/],
  ["a.bin", Buffer.from([0xba, 0x16, 0x4f, 0x2f, 12, 0, 0, 0]), /it is a fastText model.*\.vec file/],
  ["a.txt.gz", "owl 1 2\n", /a\.txt\.gz: .*gzip/],
  ["other.txt", "", /a\.txt: no such file/],
])("a faulty file is refused with its place and cause (%#)", async (name, content, message) => {
  const at = scratch({ [name]: content });
  await expect(readVectors(at(name.replace("other", "a")))).rejects.toThrow(message);
});
