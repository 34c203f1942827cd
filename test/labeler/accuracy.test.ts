import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { createLabeler, modelPath } from "../../src/runtime/node.ts";
import { readTrainingFiles } from "../../training/src/data/training-files.ts";
import { cardPage } from "../../training/src/model/card.ts";
import { measure } from "../../training/src/model/figures.ts";
import { requestFor } from "../../training/src/model/settings.ts";

const shared = (path) => fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));
const labeler = await createLabeler();

const TARGETS = {
  "ewt-dev, trees": { heads: 88 },
  "ewt-dev, tokens": { las: 88, senses: 93, heads: 82, spans: 78, unseen_heads: 70 },
  "ewt-dev, text": { words: 98.5, predicates: 94, spans: 73 },
  "masc-dev, tokens": { spans: 74, unseen_spans: 68 },
};

test("the model card's page is the one that the pack gives", () => {
  const path = modelPath("en-web-1");
  expect(readFileSync(path.replace(/pack$/, "md"), "utf8")).toBe(cardPage(labeler.card, readFileSync(path).length));
});

describe.skipIf(!existsSync(shared("data")))("the bundled model (skipped without ../shared)", () => {
  const heldOut = [];
  let figures;
  beforeAll(async () => {
    for (const path of ["data/ewt/dev.jsonl.gz", "data/masc/dev.jsonl.gz"].map(shared)) {
      heldOut.push({ path, sentences: await readTrainingFiles([path]) });
    }
    figures = await measure(labeler, heldOut, await readTrainingFiles([shared("data/ewt/train.jsonl.gz")]));
  }, 300_000);

  test("scores what its card says", () => {
    expect(Object.keys(figures)).toEqual(Object.keys(labeler.card.figures));
    for (const [set, claimed] of Object.entries(labeler.card.figures)) {
      for (const [name, f1] of Object.entries(claimed))
        expect(figures[set][name], `${set}, ${name}`).toBeCloseTo(f1, 0);
    }
  });

  test.each(Object.entries(TARGETS))("reaches its targets on %s", (set, targets) => {
    for (const [name, f1] of Object.entries(targets)) expect(figures[set][name], name).toBeGreaterThanOrEqual(f1);
  });

  test.each([
    ["EWT", 0],
    ["MASC", 1],
  ])("is right 85 to 95 times in 100 on %s where it scores near 0.9", async (_, set) => {
    const hits = [];
    for (const gold of heldOut[set].sentences) {
      for (const { predicate, arguments: args } of (await labeler.label(requestFor(gold, "tokens"))).sentences[0]
        .frames) {
        const truth = gold.frames
          .find((frame) => frame.predicate === predicate)
          .arguments.map(({ role, span }) => `${role} ${span}`);
        for (const { role, span, score } of args) {
          if (role !== "C-V" && Math.abs(score - 0.9) <= 0.05) hits.push(truth.includes(`${role} ${span}`));
        }
      }
    }
    expect(hits.length).toBeGreaterThan(500);
    expect(Math.abs(hits.filter(Boolean).length / hits.length - 0.9)).toBeLessThanOrEqual(0.05);
  });

  test("fails at most two of the hard cases", async () => {
    const failed = [];
    for (const line of readFileSync(shared("cases.jsonl"), "utf8").trim().split("\n")) {
      const { kind, text, predicate, sense, roles } = JSON.parse(line);
      const frame = (await labeler.label(text)).sentences
        .flatMap(({ frames }) => frames)
        .find((found) => found.text === predicate);
      const has = ([role, words]) =>
        frame.arguments.some((argument) => argument.role === role && argument.text === words);
      if (!frame || (sense && frame.sense !== sense) || !Object.entries(roles).every(has)) failed.push(kind);
    }
    expect(failed.length, failed.join("; ")).toBeLessThanOrEqual(2);
  });
});
