import { describe, expect, test } from "vitest";
import {
  CONLLU_PLUS_HEADER,
  readCorpus,
  spellingOf,
  toConlluMisc,
  toConlluPlus,
  writeCorpus,
} from "../../src/formats/index.ts";
import { CONLLU, SOLD, table } from "./samples.ts";

const PLUS = table(`
  # global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL UP:PRED UP:ARGHEADS UP:ARGSPANS
  # sent_id = s1
  1 Hallo hallo INTJ ITJ _ 0 root _ _ _

  # sent_id = s2
  1   Wir    wir    PRON PPER  _ 2 nsubj _       _             _
  2   segeln segeln VERB VVFIN _ 0 root  sail.01 A0:1|AM-LOC:5 A0:1-1|AM-LOC:3-5
  3-4 im     _      _    _     _ _ _     _       _             _
  3   in     in     ADP  APPR  _ 5 case  _       _             _
  4   dem    der    DET  ART   _ 5 det   _       _             _
  5   Hafen  Hafen  NOUN NN    _ 2 obl   _       _             _`);
const SAIL = {
  predicate: 1,
  sense: "sail.01",
  arguments: [
    { role: "ARG0", head: 0, span: [0, 1] },
    { role: "ARGM-LOC", head: 4, span: [2, 5] },
  ],
};
const framesOf = (text) => readCorpus(text, "conllu").map(({ frames }) => frames);
const bare = (frames) =>
  frames.map(({ predicate, sense, arguments: all }) => ({
    predicate,
    sense,
    arguments: all.map(({ role, head, span }) => ({ role, head, span })),
  }));

describe("CoNLL-U Plus", () => {
  test("gives heads and spans, in every sentence after the declaration", () => {
    expect(framesOf(PLUS)).toEqual([[], [SAIL]]);
    expect(readCorpus(PLUS, "conllu")[1].tokens[4]).toMatchObject({ text: "Hafen", upos: "NOUN", head: 1 });
  });

  test("is read by its columns' names, whatever their order", () => {
    const text = table(`
      # global.columns = UP:ARGSPANS FORM PARSEME:MWE UP:PREDS ID
      _      We   *     _       1
      A0:1-1 sail 1:VID sail.01 2`);
    expect(readCorpus(text, "conllu")).toMatchObject([
      { tokens: [{ text: "We" }, { text: "sail" }], frames: [{ arguments: [{ role: "ARG0", span: [0, 1] }] }] },
    ]);
  });

  test("does not take another scheme's eleventh column for senses", () => {
    const names = "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC PARSEME:MWE";
    expect(framesOf(table(`# global.columns = ${names}\n1 Go go VERB VB _ 0 root _ _ *`))).toEqual([undefined]);
  });

  test("is written and read back, also in parts that lack the declaration", () => {
    const sentences = readCorpus(PLUS, "conllu");
    const rows = sentences.map(toConlluPlus).join("");
    expect(readCorpus(CONLLU_PLUS_HEADER + rows, "conllu")).toEqual(sentences);
    expect(readCorpus(rows, "conllu")).toEqual(sentences);
    expect(readCorpus(PLUS.split("\n\n")[1], "conllu")).toEqual([sentences[1]]);
    expect(writeCorpus(sentences, "conllu")).not.toContain("global.columns");
  });

  test.each([
    [PLUS.replace("AM-LOC:5", "AM-LOC:6"), 'line 7: "AM-LOC:6" must be a role and words from 1 to 5'],
    [PLUS.replace("3-5", "5-3"), 'line 7: "AM-LOC:5-3" must be'],
    [PLUS.replace("3-5", "3-5\t_"), "line 7: the row has 12 columns, and # global.columns names 11"],
    [table("# global.columns = ID UP:PRED UP:ARGHEADS UP:ARGSPANS\n1 _ _ _"), "merged with its treebank"],
  ])("is refused with its line and cause (%#)", (text, message) => {
    expect(() => readCorpus(text, "conllu")).toThrow(message);
  });
});

describe("roles in MISC", () => {
  test("leave ten columns, and are read back", () => {
    const text = toConlluMisc({ ...SOLD, id: "a b" });
    expect(text).toMatch(/^# sent_id = a_b\n# text = Mara may sell old boats \.\n/);
    expect(text.split("\n")[4].split("\t").slice(9)).toEqual([
      "Roleset=sell.01|ArgHeads=ARG0:1,ARGM-MOD:2,ARG1:5|ArgSpans=ARG0:1-1,ARGM-MOD:2-2,ARG1:4-5",
    ]);
    expect(framesOf(text)).toEqual([bare(SOLD.frames)]);
  });

  test("keep what MISC had, and are replaced when the file is written again", () => {
    const sentences = readCorpus(CONLLU.replace("0:root\t_\tsell", "0:root\tGloss=x\tsell"), "conllu");
    const text = sentences.map(toConlluMisc).join("");
    expect(text).toContain("\tGloss=x|Roleset=sell.01|");
    expect(readCorpus(text, "conllu")).toEqual(sentences);
  });

  test("go with a text that the rows spell out, in composed characters", () => {
    const tokens = [{ text: "Cafe\u0301" }, { text: "!" }, { text: "Go" }];
    expect(toConlluMisc({ text: "Cafe\u0301! \n Go", tokens })).toMatch(/^# text = Caf\u00e9! Go\n/);
  });
});

test.each([
  [CONLLU, "propbank"],
  [CONLLU.replaceAll("ARG", "A"), "conll"],
  [PLUS, "conll"],
  [toConlluMisc(SOLD), "propbank"],
  [table("1 A4 A4 A4 NN NN _ _ 0 0 ROOT ROOT _ _"), undefined],
])("a file's spelling is told by its roles, not its words (%#)", (text, spelling) => {
  expect(spellingOf(text)).toBe(spelling);
});

test("roles are written in the shared task's spelling on request", () => {
  const roles = ["ARG0", "ARGM-TMP", "R-ARG1", "C-ARGM-LOC", "ARGA", "C-V"];
  const frames = [{ predicate: 0, sense: "go.02", arguments: roles.map((role) => ({ role, head: 0 })) }];
  const text = writeCorpus([{ tokens: [{ text: "Go" }], frames }], "conll09", { spelling: "conll" });
  expect(text).toContain("\tA0|AM-TMP|R-A1|C-AM-LOC|AA|C-V\n");
  expect(readCorpus(text, "conll09")[0].frames).toEqual(frames);
});

test("a sentence's numeric id keeps all its digits", () => {
  expect(readCorpus('{"id": 1234567890123456789, "tokens": ["Go"]}', "jsonl")[0].id).toBe("1234567890123456789");
});
