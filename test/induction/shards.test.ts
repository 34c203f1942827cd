import { expect, test } from "vitest";
import { readCorpus } from "../../src/formats/index.ts";
import { candidatesOf } from "../../src/induction/identify.ts";
import { passagesOf, shardLines } from "../../src/induction/shards.ts";
import { MAX_WORK } from "../../src/induction/work.ts";
import { induce } from "../../src/runtime/node-induction.ts";
import { splitWords } from "../../src/text/split.ts";
import { conllu, frameOf } from "./sentences.ts";

const textsOf = (shard) => Array.from(passagesOf(shard), ({ text }) => text);

async function shardsOf(lines, format, size = 800_000) {
  const shards = [];
  for await (const shard of shardLines(lines, format, { size })) shards.push(shard);
  return shards;
}

test.each([
  ["one line of marks", ["1|".repeat(120_000)]],
  ["one line of digits", ["1 ".repeat(50_000)]],
  ["one line of emoji", [`a${"😀".repeat(40_000)}`]],
  ["lines with no blank one", Array(2000).fill("a,".repeat(30))],
  [
    "short paragraphs",
    Array(4000)
      .fill(["a,".repeat(30), ""])
      .flat(),
  ],
])("%s: no shard has too many words, and nothing is lost", async (_, lines) => {
  for (const format of ["text", "lines"]) {
    const shards = await shardsOf(["Before.", ...lines, "After."], format);
    for (const { text } of shards) {
      expect(splitWords(text).length).toBeLessThanOrEqual(MAX_WORK.words);
      expect(text.isWellFormed()).toBe(true);
    }
    const squeezed = (texts) => texts.join("").replace(/\s/g, "");
    expect(squeezed(shards.flatMap((shard) => textsOf(shard)))).toBe(squeezed(["Before.", ...lines, "After."]));
    expect(shards.at(-1).firstLine + shards.at(-1).lines).toBe(lines.length + 3);
  }
});

test("raw text has the same passages however it is sharded, and loses no word", async () => {
  const lines = Array.from({ length: 4000 }, (_, i) =>
    i % 1500 === 0 ? "" : `line ${i} goes on${i % 7 ? "" : " here."}`,
  );
  lines.push("They walked home. ".repeat(10_000), "The end.");
  const passages = async (size) => (await shardsOf(lines, "text", size)).flatMap((shard) => textsOf(shard));
  const whole = textsOf({ format: "text", text: lines.join("\n") });
  for (const size of [1, 25_000, Infinity]) expect(await passages(size)).toEqual(whole);
  expect(whole.join(" ").match(/\S+/g).join()).toBe(lines.join(" ").match(/\S+/g).join());
  expect(Math.max(...whole.map(({ length }) => length))).toBeLessThanOrEqual(100_000);
});

test.each([
  ["conllu", conllu(`go/VB/0/root${" on/RB/1/advmod".repeat(399)}`, false).repeat(20)],
  ["jsonl", JSON.stringify({ sentences: Array(40).fill({ tokens: Array(200).fill("a") }) })],
])("long sentences in %s are sharded by their word pairs", async (format, corpus) => {
  const lengths = (await shardsOf(corpus.split("\n"), format)).map(({ text }) =>
    readCorpus(text, format).map(({ tokens }) => tokens.length),
  );
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
  for (const shard of lengths) expect(sum(shard.map((words) => words ** 2))).toBeLessThanOrEqual(MAX_WORK.pairs);
  expect(sum(lengths.flat())).toBe(8000);
});

test("a verb in a long list tries only its neighbours, and a sentence with every word marked is refused", async () => {
  const { tree } = frameOf(`go/VB/0/root${" run/VB/1/conj".repeat(500)}`);
  expect(candidatesOf(tree, 250)).toHaveLength(40);
  const tokens = tree.words.slice(0, 20);
  const marks = tokens.map((_, head) => ({ role: "ARG", head }));
  const frames = tokens.map((_, predicate) => ({ predicate, sense: "", arguments: marks }));
  await expect(induce([JSON.stringify({ tokens, frames })], { format: "jsonl" })).rejects.toThrow(
    /line 1: the sentence marks 400 arguments/,
  );
});
