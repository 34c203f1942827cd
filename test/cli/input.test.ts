import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterEach, expect, test, vi } from "vitest";
import { formatOf, readLines } from "../../src/runtime/node/input.ts";
import { Progress } from "../../src/runtime/node/progress.ts";
import { file, folder } from "./srl.ts";

async function linesOf(name, contents, onBytes) {
  const lines = [];
  for await (const line of readLines(join(folder, file(name, contents)), onBytes)) lines.push(line);
  return lines;
}

test("the extension gives the format", () => {
  const names = ["a.conllu.gz", "A.JSONL", "a.conll09", "a.md", "conllu", "-"];
  expect(names.map(formatOf)).toEqual(["conllu", "jsonl", "conll09", "text", "text", "text"]);
});

test("characters and line ends survive the edges of chunks", async () => {
  // With seven bytes a line, each of them in turn ends a chunk.
  const lines = await linesOf("a.txt", "a🙂\r\n".repeat(70_000));
  expect([lines.length, new Set(lines)]).toEqual([70_000, new Set(["a🙂"])]);
});

test("gzip is unpacked, and progress counts the stored bytes", async () => {
  const packed = gzipSync("\ufeffa\rb\n\nc");
  let count = 0;
  expect(await linesOf("a.gz", packed, (bytes) => (count += bytes))).toEqual(["a", "b", "", "c"]);
  expect(count).toBe(packed.length);
});

test("a bad byte and an endless line are refused by number", async () => {
  await expect(linesOf("b.txt", Buffer.from("ok\ncaf\xe9", "latin1"))).rejects.toThrow(
    /b\.txt, line 2: it is not UTF-8/,
  );
  await expect(linesOf("c.gz", gzipSync(`ok\n${"a".repeat(2 ** 24 + 1)}`))).rejects.toThrow(
    "line 2: the line is longer than 16 MiB",
  );
});

afterEach(() => vi.useRealTimers());

test.each([
  [true, ["\rWork: 25%, 50 words, 5/s, 30 s left\x1b[K", "\r\x1b[K"]],
  [false, ["Work: 25%, 50 words, 5/s, 30 s left\n"]],
])("progress shows only once work is slow (terminal: %s)", (isTTY, expected) => {
  vi.useFakeTimers();
  const written = [];
  const progress = new Progress("Work", {
    total: 200,
    unit: "words",
    stream: { isTTY, write: (text) => written.push(text) },
  });
  progress.update(1);
  vi.advanceTimersByTime(10_000);
  progress.update(50);
  progress.update(51);
  progress.finish();
  expect(written).toEqual(expected);
});
