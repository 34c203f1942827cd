import { statSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_SENTENCE_WORDS } from "../../src/base/limits.ts";
import { findTreeFault } from "../../src/formats/tree.ts";
import { isCoreRole } from "../../src/lexicon/lexicon.ts";
import { createLabeler, modelPath } from "../../src/runtime/node.ts";

const labeler = await createLabeler();
const framesOf = async (request) => (await labeler.label(request)).sentences.flatMap(({ frames }) => frames);
const sensesOf = async (request) => (await framesOf(request)).map(({ sense }) => sense);
const rolesOf = (frame) => Object.fromEntries(frame.arguments.map(({ role, text }) => [role, text]));

test("the bundled model is at most 12 MB", () => {
  expect(statSync(modelPath("en-web-1")).size).toBeLessThanOrEqual(12_000_000);
});

test("finds who did what, and when", async () => {
  const text = "It rained. He bought tons of roses yesterday.";
  const { model, sentences } = await labeler.label(text);
  const [frame] = sentences[1].frames;
  expect(model).toBe("en-web-1");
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
    const [frame] = await framesOf("He mopped the milk up.");
    expect(frame.sense).toMatch(/^mop_up\./);
    expect(rolesOf(frame)).toEqual({ ARG0: "He", ARG1: "the milk", "C-V": "up" });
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

test("any words give a tree, exact offsets and frames that obey the constraints", () => {
  const known = fc.constantFrom(
    ..."she gave up the plan to him , who was n't told that and ran constructor __proto__ .".split(" "),
  );
  const word = fc.oneof({ arbitrary: known, weight: 6 }, fc.string({ unit: "binary", minLength: 1, maxLength: 4 }));
  return fc.assert(
    fc.asyncProperty(fc.array(word, { maxLength: 40, size: "max" }), async (words) => {
      const text = words.join(" ");
      for (const { tokens, frames } of (await labeler.label(text)).sentences) {
        expect(findTreeFault(tokens)).toBeUndefined();
        for (const { predicate, arguments: args } of frames) {
          const covered = args.flatMap(({ span }) => Array.from({ length: span[1] - span[0] }, (_, i) => span[0] + i));
          expect(new Set([predicate, ...covered]).size).toBe(covered.length + 1);
          const core = args.map(({ role }) => role).filter(isCoreRole);
          expect(new Set(core).size).toBe(core.length);
          for (const { start, end, text: own, head, span, score } of args) {
            expect(text.slice(start, end)).toBe(own);
            expect(span[0] <= head && head < span[1] && score >= 0 && score <= 1).toBe(true);
          }
        }
      }
    }),
    { seed: 9, numRuns: 150 },
  );
});

test("calls that overlap, and calls after others, get the answers that they would alone", async () => {
  const texts = ["Prices rose sharply after the storm.", "Go.", "I told her that he had left the keys at home."];
  const alone = [];
  for (const text of texts) alone.push(await (await createLabeler()).label(text));
  expect(await Promise.all(texts.map((text) => labeler.label(text)))).toEqual(alone);
});
