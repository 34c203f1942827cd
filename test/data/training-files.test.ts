import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { spanHead } from "../../training/src/data/span-head.ts";
import { readTrainingFiles } from "../../training/src/data/training-files.ts";
import { scratch } from "./scratch.ts";

const rows = (...lines) => `${lines.join("\n").replaceAll(" ", "\t")}\n\n`;
const UP = rows("1 Owls owl NOUN NNS _ 2 nsubj _ _ _ ARG0", "2 hunt hunt VERB VBP _ 0 root _ _ hunt.01 V");
const CONLL09 = rows("1 Owls owl _ NNS _ _ _ 2 _ SBJ _ _ _ A0", "2 hunt hunt _ VBP _ _ _ 0 _ ROOT _ Y hunt.01 _");
const JSONL = JSON.stringify({
  tokens: [
    { text: "Owls", head: 1, deprel: "nsubj" },
    { text: "hunt", head: null, deprel: "root" },
  ],
  frames: [{ predicate: 1, sense: "hunt.01", arguments: [{ role: "ARG0", span: [0, 1] }] }],
});

test("every format gives the same frame, the shared task's .txt included", async () => {
  const files = { "a.conllu": UP, "b-train.txt": CONLL09, "c.conll09.gz": gzipSync(CONLL09), "d.jsonl": JSONL };
  const sentences = await readTrainingFiles(Object.keys(files).map(scratch(files)));
  const frames = [{ predicate: 1, sense: "hunt.01", arguments: [{ role: "ARG0", head: 0 }] }];
  expect(sentences).toMatchObject(Array(4).fill({ frames }));
});

test.each([
  ["a.conllu", UP + UP.replace("\t2\tnsubj", "\t9\tnsubj"), /a\.conllu, line 4: /],
  ["a.jsonl", `${JSONL}\n{`, /a\.jsonl, line 2: not valid JSON/],
  ["a.txt", "Owls hunt at dusk.\n", /a\.txt, line 1: .* is read as CoNLL-2009/],
  ["a.conllu", "# only a comment\n", /a\.conllu has no sentences/],
])("a malformed file is reported with its place (%#)", async (name, content, message) => {
  await expect(readTrainingFiles([scratch({ [name]: content })(name)])).rejects.toThrow(message);
});

test.each([
  ["a content word before a function word", [3, 3, 3, null], ["case", "aux:pass", "obl", "root"], 2],
  ["the word that governs most", [3, 2, 3, null], ["advmod", "amod", "obj", "root"], 2],
  ["the earliest on a tie", [3, 3, 3, null], ["mark", "nsubj", "obj", "root"], 1],
  ["a function word where there is no other", [3, 3, 1, null], ["punct", "case", "fixed", "root"], 1],
])("a span's head is %s", (_, heads, relations, expected) => {
  const tokens = heads.map((head, i) => ({ text: "w", head, deprel: relations[i] }));
  expect(spanHead(tokens, [0, 3])).toBe(expected);
});
