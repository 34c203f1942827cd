import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { toAllenNlp, toConll05, toCsv, toPretty } from "../../src/formats/index.ts";
import { SOLD, sentenceOf, table } from "./samples.ts";

test("AllenNLP's shape has each verb and auxiliary, and no other predicate", () => {
  expect(toAllenNlp(SOLD)).toEqual({
    words: ["Mara", "may", "sell", "old", "boats", "."],
    verbs: [
      { verb: "may", description: "Mara [V: may] sell old boats .", tags: ["O", "B-V", "O", "O", "O", "O"] },
      {
        verb: "sell",
        description: "[ARG0: Mara] [ARGM-MOD: may] [V: sell] [ARG1: old boats] .",
        tags: ["B-ARG0", "B-ARGM-MOD", "B-V", "B-ARG1", "I-ARG1", "O"],
      },
    ],
  });
});

test("neighbouring arguments of one role stay apart, and one around the verb goes on as C-", () => {
  const tagsOf = (...args) =>
    toAllenNlp({ ...SOLD, frames: [{ predicate: 2, arguments: args }] }).verbs[1].tags.join(" ");
  expect(tagsOf({ role: "ARGM-TMP", span: [0, 1] }, { role: "ARGM-TMP", span: [1, 2] })).toBe(
    "B-ARGM-TMP B-ARGM-TMP B-V O O O",
  );
  expect(tagsOf({ role: "ARG1", span: [1, 5] })).toBe("O B-ARG1 B-V B-C-ARG1 I-C-ARG1 O");
});

test("CoNLL-2005 has a column of brackets per predicate", () => {
  expect(toConll05(SOLD)).toBe(
    table(`
      Mara  -    (ARG0*)     *
      may   -    (ARGM-MOD*) *
      sell  sell (V*)        *
      old   old  (ARG1*      (V*)
      boats -    *)          (ARG1*)
      .     -    *           *`),
  );
});

test("CSV has a row per argument", () => {
  expect(toCsv([SOLD], { document: "a.txt", firstSentence: 4 }).split("\n")).toEqual([
    "document,sentence,predicate,sense,role,text,start,end,name,score,predicate_start",
    "a.txt,4,sell,sell.01,ARG0,Mara,0,4,agent,0.5,9",
    "a.txt,4,sell,sell.01,ARGM-MOD,may,5,8,modality,0.5,9",
    "a.txt,4,sell,sell.01,ARG1,old boats,14,23,theme,0.5,9",
    "a.txt,4,old,old.01,ARG1,boats,18,23,theme,0.5,14",
    "",
  ]);
});

test.each([
  ["=1+1", "'=1+1"],
  ["+1", "'+1"],
  ["-2", "'-2"],
  ["@SUM(A1)", "'@SUM(A1)"],
  ['a,"b"', '"a,""b"""'],
  ["a;=1", '"a;=1"'],
])("the CSV cell %s stays text", (word, cell) => {
  const sentence = sentenceOf(`${word}/x/X/X/2/nsubj ran/run/VERB/VBD/0/root`, [1, "run.02", ["ARG0", 0, 1]]);
  const row = toCsv([sentence], { document: word, header: false });
  expect(row).toBe(`${cell},0,ran,run.02,ARG0,${cell},0,${word.length},role,0.5,${word.length + 1}\n`);
});

test("pretty text lines its roles up, and colour adds nothing else", () => {
  expect(toPretty(SOLD)).toBe(`Mara may sell old boats .
  sell  sell.01  0.75
    ARG0      agent     Mara  0.50
    ARGM-MOD  modality  may  0.50
    ARG1      theme     old boats  0.50
  old  old.01  0.75
    ARG1      theme     boats  0.50

`);
  const colored = toPretty(SOLD, { color: true });
  expect(colored).toContain("\x1b[");
  expect(stripVTControlCharacters(colored)).toBe(toPretty(SOLD));
});

test("pretty text passes on no terminal escape, and shows a split", () => {
  const word = "\x1b[2J\x9b1m\x07\u202e";
  const sentence = sentenceOf(`${word}/x/X/X/2/nsubj ${word}/x/VERB/VBD/0/root`, [1, `${word}.01`, ["ARG0", 0, 1]]);
  const text = toPretty({ ...sentence, split: true });
  expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
  expect(text).toContain("too long");
});
