import { existsSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readCorpus, readCorpusLines, writeCorpus } from "../../src/formats/index.ts";
import { readLines } from "../../src/runtime/node/input.ts";
import { CONLLU, SOLD, table } from "./samples.ts";

const SELL = {
  predicate: 3,
  sense: "sell.01",
  arguments: [
    { role: "ARG0", head: 0 },
    { role: "ARGM-NEG", head: 2 },
    { role: "ARG1", head: 4 },
  ],
};
const onHeads = (frames) =>
  frames.map(({ predicate, sense, arguments: args }) => ({
    predicate,
    sense,
    arguments: args.map(({ role, head }) => ({ role, head })),
  }));

async function collect(sentences) {
  const all = [];
  for await (const sentence of sentences) all.push(sentence);
  return all;
}

describe("CoNLL-U", () => {
  test("reads words, trees and frames, past multiword tokens and empty nodes", () => {
    const [first, second] = readCorpus(CONLLU, "conllu");
    expect(first).toMatchObject({ id: "notes-1", text: "Mara didn't sell boats.", frames: [SELL] });
    expect(first.tokens.map(({ text, head }) => `${text}>${head}`).join(" ")).toBe(
      "Mara>3 did>3 n't>3 sell>null boats>3 .>3",
    );
    expect(first.tokens[2]).toEqual({ text: "n't", lemma: "not", upos: "PART", xpos: "RB", head: 3, deprel: "advmod" });
    expect(second.frames).toEqual([]);
  });

  test("is written back byte for byte", () => expect(writeCorpus(readCorpus(CONLLU, "conllu"), "conllu")).toBe(CONLLU));

  test.each([
    ["a byte-order mark", `\ufeff${CONLLU}`],
    ["CRLF", CONLLU.replaceAll("\n", "\r\n")],
    ["CR", CONLLU.replaceAll("\n", "\r")],
    ["no final newline", CONLLU.trimEnd()],
    ["extra blank lines", `\n \n${CONLLU.replaceAll("\n\n", "\n\t\n\n\n")}`],
    ["a blank line after a comment", CONLLU.replace("notes\n", "notes\n\n")],
    ["spaces for tabs", CONLLU.replaceAll("\t", "   ")],
    ["some spaces for tabs", CONLLU.replaceAll("\tARG", " ARG").replaceAll("\tNNP", " NNP")],
    ["trailing tabs", CONLLU.replaceAll("\n", "\t\n")],
    ["A0 for ARG0", CONLLU.replaceAll("ARG", "A")],
  ])("with %s reads as the clean file", (_, text) => {
    expect(readCorpus(text, "conllu")).toEqual(readCorpus(CONLLU, "conllu"));
  });

  test("reads the layout with Y and the sense in columns 9 and 10", () => {
    const text = table(`
      # sent_id s1
      1 Wir   wir   PRON PPER  _ 2 nsubj _ _        A0
      2 segeln segeln VERB VVFIN _ 0 root  Y sail.01 _
      3 heute heute ADV  ADV   _ 2 advmod _ _       AM-TMP`);
    const sentences = readCorpus(text, "conllu");
    const roles = [
      { role: "ARG0", head: 0 },
      { role: "ARGM-TMP", head: 2 },
    ];
    expect(sentences).toMatchObject([{ id: "s1", frames: [{ predicate: 1, sense: "sail.01", arguments: roles }] }]);
    expect(readCorpus(writeCorpus(sentences, "conllu"), "conllu")).toEqual(sentences);
  });

  test("leaves out the layers that the file lacks, and keeps a space in a word", () => {
    const [sentence] = readCorpus(`1\tNew York${"\t_".repeat(8)}`, "conllu");
    expect(sentence.tokens).toEqual([{ text: "New York" }]);
    expect(sentence.frames).toBeUndefined();
  });

  test.each([
    ["\t4\tobj", "\t9\tobj", 'line 10: the head is "9", and must be a number from 0 to 6'],
    ["\t4\tobj", "\t5\tobj", 'line 10: word 5, "boats", is its own head'],
    ["\t4\tobj", "\t0\tobj", 'line 10: word 5, "boats", is a second root'],
    ["\t4\tobj", "\t_\tobj", 'line 10: word 5, "boats", has no head'],
    ["\t0\troot", "\t5\troot", 'line 8: word 4, "sell", is in a cycle of heads, and the sentence has no root'],
    ["5\tboats", "7\tboats", 'line 10: the word\'s ID is "7", where 5 is due'],
    ["\n\n", "\n", "a blank line must separate sentences"],
    ["\tARG1", "", "line 10: the row has 11 columns, and line 4 has 12"],
    ["sell.01", "_", "line 4: the sentence has 0 predicate(s) and 1 role column(s)"],
    ["# text", "text", "line 3: a CoNLL-U row has at least 10 columns"],
  ])("with %j as %j is refused by line", (from, to, message) => {
    const read = () => readCorpus(CONLLU.replace(from, to), "conllu", { source: "a.conllu" });
    expect(read).toThrow(message);
    expect(read).toThrow(/^a\.conllu, line \d+: /);
  });

  test("with spaces for tabs and a space in a word is refused, with the cause", () => {
    const text = CONLLU.replace("5\tboats", "5\tsail boats").replaceAll("\t", " ");
    expect(() => readCorpus(text, "conllu", { firstLine: 101 })).toThrow(/line 110: .*separate the columns with tabs/);
  });

  test("keeps line breaks and tabs in words out of the layout", () => {
    const text = writeCorpus(
      [{ id: "a\nb", text: "x\r\n\r\ny", tokens: [{ text: "x\ty" }, { text: "\n" }] }],
      "conllu",
    );
    expect(readCorpus(text, "conllu")).toMatchObject([
      { id: "a b", text: "x y", tokens: [{ text: "x y" }, { text: "_" }] },
    ]);
  });

  test("marks words that touch", () => {
    const tokens = [
      { text: "Go", start: 0, end: 2 },
      { text: "!", start: 2, end: 3 },
    ];
    expect(writeCorpus([{ tokens }], "conllu")).toBe(table("1 Go _ _ _ _ _ _ _ SpaceAfter=No\n2 ! _ _ _ _ _ _ _ _"));
  });
});

describe("CoNLL-2009", () => {
  const text = table(`
    1 Mara  _ mara _ NNP _ _ _ 2 _ SBJ  _ _       A0
    2 sails _ sail _ VBZ _ _ _ 0 _ ROOT Y sail.01 _`);

  test("falls back on the predicted columns", () => {
    expect(readCorpus(text, "conll09")).toEqual([
      {
        tokens: [
          { text: "Mara", lemma: "mara", xpos: "NNP", head: 1, deprel: "SBJ" },
          { text: "sails", lemma: "sail", xpos: "VBZ", head: null, deprel: "ROOT" },
        ],
        frames: [{ predicate: 1, sense: "sail.01", arguments: [{ role: "ARG0", head: 0 }] }],
      },
    ]);
  });

  test("reads a test file, which ends at FILLPRED", () => {
    const blind = text.replace("\t_\tA0", "").replace("\tsail.01\t_", "");
    expect(readCorpus(blind, "conll09")[0].frames).toEqual([{ predicate: 1, sense: "", arguments: [] }]);
  });

  test("and CoNLL-U are not taken for each other", () => {
    expect(() => readCorpus(CONLLU, "conll09")).toThrow("line 4: a CoNLL-2009 row has at least 13 columns");
    expect(() => readCorpus(text, "conllu")).toThrow(/^line 1: /);
    const written = writeCorpus([{ tokens: SOLD.tokens }], "conll09");
    expect(() => readCorpus(written, "conllu")).toThrow(/^line 1: /);
  });
});

describe("JSON Lines", () => {
  test("reads results and bare sentences alike, and respells roles", () => {
    const bare = {
      id: 7,
      tokens: ["Go"],
      frames: [{ predicate: 0, sense: "go.02", arguments: [{ role: "A0", span: [0, 1] }] }],
    };
    const text = `\ufeff${JSON.stringify({ model: "m", sentences: [SOLD, SOLD] })}\r\n\r\n${JSON.stringify(bare)}`;
    const sentences = readCorpus(text, "jsonl");
    expect(sentences.slice(0, 2)).toEqual([SOLD, SOLD]);
    expect(sentences[2]).toMatchObject({
      id: "7",
      tokens: [{ text: "Go" }],
      frames: [{ arguments: [{ role: "ARG0" }] }],
    });
  });

  const frame = (fields) =>
    JSON.stringify({ tokens: ["Go"], frames: [{ predicate: 0, sense: "go.02", arguments: [], ...fields }] });
  test.each([
    ['{"tokens": [', "not valid JSON"],
    ["[1]", "the line must be a JSON object, not an array"],
    ['{"text": "Go"}', 'the line needs "tokens"'],
    ['{"sentences": [{"tokens": [{}]}]}', "sentences[0].tokens[0].text is missing"],
    ['{"tokens": [{"text": "Go", "head": 0}]}', "tokens[0] is its own head"],
    [frame({ predicate: 1 }), "frames[0].predicate must be a token index from 0 to 0, not 1"],
    [frame({ arguments: [{ role: "ARG0", span: [0, 2] }] }), "frames[0].arguments[0].span must be"],
  ])("refuses %s", (line, message) => expect(() => readCorpus(`\n${line}`, "jsonl")).toThrow(`line 2: ${message}`));
});

describe.each(["conllu", "conll09", "jsonl"])("%s", (format) => {
  test("carries a result's words, tree and roles there and back", () => {
    const [back] = readCorpus(writeCorpus([SOLD], format), format);
    expect(SOLD.tokens).toMatchObject(back.tokens);
    expect(Object.keys(back.tokens[0])).toEqual(expect.arrayContaining(["text", "lemma", "xpos", "head", "deprel"]));
    expect(onHeads(back.frames)).toEqual(onHeads(SOLD.frames));
  });

  test("streams as it reads whole", async () => {
    const text = writeCorpus(readCorpus(CONLLU, "conllu"), format);
    const streamed = await collect(readCorpusLines(text.trimEnd().split("\n"), format));
    expect(streamed).toEqual(readCorpus(text, format));
    expect(streamed.map(({ frames }) => frames)).toEqual([[SELL], []]);
  });
});

test("a span with no head is written on the word that leaves it", () => {
  const frames = [{ predicate: 2, sense: "sell.01", arguments: [{ role: "ARG1", span: [3, 5] }] }];
  const [back] = readCorpus(writeCorpus([{ tokens: SOLD.tokens, frames }], "conllu"), "conllu");
  expect(back.frames[0].arguments).toEqual([{ role: "ARG1", head: 4 }]);
});

const data = new URL("../../../shared/data/", import.meta.url).pathname;
test.skipIf(!existsSync(data)).each([
  ["up/de-up-dev.conllu.gz", "conllu", 799, 1180],
  ["up/en_ewt-up-dev.conllu.gz", "conllu", 2002, 4977],
  ["masc/dev.jsonl.gz", "jsonl", 1866, 5321],
])("the published %s round-trips (skipped without ../shared)", async (file, format, sentences, predicates) => {
  const corpus = await collect(readCorpusLines(readLines(data + file), format));
  expect([corpus.length, corpus.flatMap(({ frames = [] }) => frames).length]).toEqual([sentences, predicates]);
  expect(JSON.stringify(readCorpus(writeCorpus(corpus, format), format)) === JSON.stringify(corpus)).toBe(true);
});
