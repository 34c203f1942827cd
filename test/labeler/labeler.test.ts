import { statSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { MAX_SENTENCE_WORDS } from "../../src/base/limits.ts";
import { createLabeler, locateModel } from "../../src/runtime/node.ts";

const labeler = await createLabeler();
const framesOf = async (request) => (await labeler.label(request)).sentences.flatMap(({ frames }) => frames);
const sensesOf = async (request) => (await framesOf(request)).map(({ sense }) => sense);
const rolesOf = (frame) => Object.fromEntries(frame.arguments.map(({ role, text }) => [role, text]));

test.each([
  ["small", 4.5],
  ["default", 12],
  ["large", 25],
])("the pack of %s is at most %d MB", (model, megabytes) => {
  expect(statSync(locateModel(model)).size).toBeLessThanOrEqual(1e6 * megabytes);
});

test("finds who did what, and when", async () => {
  const text = "It rained. He bought tons of roses yesterday.";
  const { model, sentences } = await labeler.label(text);
  const [frame] = sentences[1].frames;
  expect(model).toBe("en-web-2");
  expect(frame).toMatchObject({ predicate: 1, text: "bought", lemma: "buy", sense: "buy.01" });
  expect(frame.arguments).toMatchObject([
    { role: "ARG0", name: "agent", head: 0, span: [0, 1], text: "He", start: 11, end: 13 },
    { role: "ARG1", name: "theme", head: 2, span: [2, 5], text: "tons of roses" },
    { role: "ARGM-TMP", name: "time", head: 5, span: [5, 6], text: "yesterday" },
  ]);
});

describe("predicates", () => {
  test("are verbs, nouns and adjectives, without auxiliaries unless asked", async () => {
    const text = "She has been happy about the decision.";
    expect(await sensesOf(text)).toEqual(["be.01", "happy.01", "decide.01"]);
    expect(await sensesOf({ text, predicates: "verbs" })).toEqual(["be.01"]);
    expect(await sensesOf({ text, predicates: "all" })).toEqual(["have.01", "be.01", "happy.01", "decide.01"]);
  });

  test("take their sense from the lexicon where training never showed it", async () => {
    expect(await sensesOf("They embalmed the body.")).toEqual(["embalm.01"]);
    const [frame] = await framesOf("He jotted the number down.");
    expect(frame.sense).toMatch(/^jot_down\./);
    expect(rolesOf(frame)).toEqual({ ARG0: "He", ARG1: "the number", "C-V": "down" });
    expect(frame.arguments.at(-1).score).toBeGreaterThan(0.5);
  });

  test("that the lexicon lacks get sense 01, and roles", async () => {
    const [frame] = await framesOf("She glorped the files.");
    expect([frame.sense, rolesOf(frame)]).toEqual([
      expect.stringMatching(/^glorpe?\.01$/),
      { ARG0: "She", ARG1: "the files" },
    ]);
  });

  test("that the caller lists are the only ones labeled", async () => {
    const tokens = "We hope that you like it".split(" ");
    expect(
      await sensesOf({
        sentences: [
          { tokens, predicates: [4] },
          { tokens, predicates: [] },
        ],
      }),
    ).toEqual(["like.01"]);
  });
});

test("the caller's own tree and tags are used as they are", async () => {
  const rows = [
    "1 Dogs hound X NNS _ 3 obj _ _",
    "2 cats cat NOUN NNS _ 3 nsubj _ _",
    "3 chase chase VERB VBP _ 0 root _ _",
  ];
  const { sentences } = await labeler.label({ conllu: rows.join("\n").replaceAll(" ", "\t") });
  expect(sentences[0].tokens[0]).toMatchObject({ lemma: "hound", upos: "X", head: 2, deprel: "obj" });
});

test.each(["", " \n ", "Chapter 3", "🙂"])("%j has no frames", async (text) => {
  expect(await framesOf(text)).toEqual([]);
});

test.each([
  ["🎉🎉 The team signed the contract.", { ARG0: "The team", ARG1: "the contract" }],
  ["We ate the pizza 🍕🍕", { ARG0: "We", ARG1: "the pizza" }],
])("the emoji in %j stay out of its arguments", async (text, roles) => {
  expect(rolesOf((await framesOf(text))[0])).toMatchObject(roles);
});

test("a higher lambda gives fewer and surer arguments", async () => {
  const text = `Well anyway the guy kind of told us off again in front of everybody like we knew all along, so after that
    no more going there for lunch with them on weekdays, not even as a favour to his mother, and good riddance really.`;
  const scoresAt = async (lambda) =>
    (await framesOf({ text, lambda })).flatMap((frame) => frame.arguments.map(({ score }) => score));
  const [low, high] = [await scoresAt(0), await scoresAt(1)];
  const mean = (scores) => scores.reduce((sum, score) => sum + score) / scores.length;
  expect(high.length).toBeLessThan(low.length);
  expect(mean(high)).toBeGreaterThan(mean(low));
});

test("an overlong sentence is split, says so, and loses no word", async () => {
  const { sentences } = await labeler.label("we sell maps and ".repeat(100));
  expect(sentences.map(({ split, tokens }) => split && tokens.length <= MAX_SENTENCE_WORDS)).toEqual([true, true]);
  expect(sentences.flatMap(({ tokens }) => tokens)).toHaveLength(400);
});
