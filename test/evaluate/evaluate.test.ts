import { expect, test } from "vitest";
import { evaluate } from "../../src/evaluation/evaluate.ts";
import { SOLD } from "../formats/samples.ts";

test("a corpus scores 100 against itself", () => {
  const scores = evaluate([SOLD], [[SOLD]]);
  expect(Object.keys(scores).join(" ")).toBe("words xpos upos lemma uas las predicates senses heads spans semantic");
  for (const score of Object.values(scores)) expect(score).toMatchObject({ p: 100, r: 100, f1: 100 });
});

test("each kind of mistake costs its own measure", () => {
  const answer = structuredClone(SOLD);
  answer.tokens[0].deprel = "nsubj:pass";
  answer.tokens[3].deprel = "compound";
  answer.frames[0].sense = "sell.02";
  answer.frames[0].arguments[2].span = [4, 5];
  answer.frames[0].arguments.push({ role: "C-V", head: 5, span: [5, 6] });
  answer.frames.pop();
  expect(evaluate([SOLD], [[answer]], new Set(["old"]))).toMatchObject({
    uas: { f1: 100 },
    las: { f1: 83.33, n: 6 },
    predicates: { p: 100, r: 50 },
    senses: { f1: 0 },
    heads: { p: 100, r: 75, f1: 85.71, n: 4 },
    spans: { p: 66.67, r: 50 },
    semantic: { p: 75, r: 50, n: 6 },
    unseen_heads: { f1: 100, n: 3 },
    unseen_spans: { f1: 66.67 },
  });
});

test("items match by their characters, whatever the splitting", () => {
  const words = (...texts) => texts.map((text) => ({ text }));
  const frame = (predicate, span) => [{ predicate, sense: "go.02", arguments: [{ role: "ARG0", span }] }];
  const gold = { tokens: words("Hi", "New York", "went"), frames: frame(2, [1, 2]) };
  const answer = [{ tokens: words("Hi") }, { tokens: words("New", "York", "went"), frames: frame(2, [0, 2]) }];
  const scores = evaluate([gold], [answer]);
  expect(scores).toMatchObject({ words: { p: 50, r: 66.67 }, spans: { f1: 100 } });
  expect(Object.keys(scores)).toEqual(["words", "predicates", "senses", "spans"]);
});

test("a missing answer is an error", () =>
  expect(() => evaluate([SOLD], [])).toThrow("1 gold sentences and 0 answers"));
