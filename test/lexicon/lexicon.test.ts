import { expect, test } from "vitest";
import { Lexicon } from "../../src/lexicon/lexicon.ts";
import { senseEntries } from "../../training/src/lexicon/entries.ts";
import { exampleSentences, overlapTest } from "../../training/src/lexicon/examples.ts";
import { readFrames } from "../../training/src/lexicon/frames.ts";
import { packOf, parse, toyCorpus } from "../classifiers/corpus.ts";
import { scratch } from "../data/scratch.ts";
import { FRAME_FILES } from "./frames.ts";

const rolesets = () => readFrames(scratch(FRAME_FILES)("frames"));
const lexiconOf = (glosses) =>
  Lexicon.fromPack(packOf(Lexicon.toContents(senseEntries(rolesets(), toyCorpus(), glosses))));
const sentenceOf = (text) => ({ tokens: text.split(" ").map((word) => ({ text: word })) });

test("a sense has its numbered roles, named by VerbNet or else by their function", () => {
  const lexicon = lexiconOf();
  expect(lexicon.coreRoles("buy.01").map((role) => lexicon.roleName(role, "buy.01"))).toEqual([
    "agent",
    "theme",
    "source",
  ]);
  expect(lexicon.classes("buy.01")).toEqual(["get-13.5.1"]);
  expect(lexicon.coreRoles("sell.01")).toBeUndefined();
});

test("descriptions are kept only when asked for", () => {
  expect([false, true].map((glosses) => lexiconOf(glosses).description("ARG1", "buy.01"))).toEqual([
    undefined,
    "the goods",
  ]);
});

test.each([
  ["bought/VBD/-/root", ["buy.01"]],
  ["purchase/NN/-/root", ["buy.01"]],
  ["bought/VBD/-/root them/PRP/0/obj out/RP/0/compound:prt", ["buy_out.02", "buy.01"]],
  ["ran/VBD/-/root", ["run.02", "run.01"]],
  ["constructor/NN/-/root", []],
])("the candidates of %s", (words, senses) => {
  expect(lexiconOf().candidates(parse(words), 0)).toEqual(senses);
});

test("examples are dropped if their offsets are wrong or they could be test sentences", () => {
  const [kept, ...others] = exampleSentences(rolesets(), [sentenceOf("hal bought pears .")]);
  expect(others).toEqual([]);
  expect(kept).toMatchObject({ ...sentenceOf("Eli bought figs"), partial: true });
  expect(kept.frames[0].arguments).toEqual([
    { role: "ARG0", span: [0, 1] },
    { role: "ARG1", span: [2, 3] },
  ]);
});

test("eight words in a row of a held-out sentence are an overlap, and seven are not", () => {
  const overlaps = overlapTest([sentenceOf("a b c d , e f g h i")]);
  expect(["x B c d e f g h i", "x c d e f g h i y"].map((text) => overlaps(text.split(" ")))).toEqual([true, false]);
});

test("a broken roleset is named by file and line", () => {
  const at = scratch({ "bad.xml": '<frameset>\n<roleset id="a.01"><roles><role></roles></roleset>' });
  expect(() => readFrames(at())).toThrow(/bad\.xml, line 2/);
});
