import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { MODEL_KIND } from "../../src/labeling/open.ts";
import { BUNDLED_MODELS } from "../../src/model/bundled.ts";
import { Pack } from "../../src/model/pack.ts";
import { createLabeler, modelPath } from "../../src/runtime/node.ts";
import { readTrainingFiles } from "../../training/src/data/training-files.ts";
import { cardPage } from "../../training/src/model/card.ts";
import { measure } from "../../training/src/model/figures.ts";
import { requestFor } from "../../training/src/model/settings.ts";

const shared = (path) => fileURLToPath(new URL(`../../../shared/${path}`, import.meta.url));

/** What a model must keep to, a little under what it scores. */
const FLOORS = {
  default: {
    "ewt-dev, trees": { heads: 89 },
    "ewt-dev, tokens": { las: 90, senses: 94.3, heads: 85, spans: 82.5, unseen_heads: 73 },
    "ewt-dev, text": { words: 99, predicates: 96, spans: 80.5 },
    "masc-dev, tokens": { spans: 79.5, unseen_spans: 73 },
  },
  small: { "ewt-dev, tokens": { spans: 79 }, "ewt-dev, text": { spans: 77 }, "masc-dev, tokens": { spans: 76.5 } },
};

test.each([...Object.values(BUNDLED_MODELS), "en-web-1"])(
  "the card's page of %s is the one that its pack gives",
  (name) => {
    const bytes = readFileSync(modelPath(name));
    const page = readFileSync(modelPath(name).replace(/pack$/, "md"), "utf8");
    expect(page).toBe(cardPage(new Pack(bytes, MODEL_KIND).value("card"), bytes.length));
  },
);

describe.skipIf(!existsSync(shared("data"))).each(Object.keys(FLOORS))("%s (skipped without ../shared)", (model) => {
  const heldOut = [];
  let labeler, figures;
  beforeAll(async () => {
    labeler = await createLabeler({ model });
    for (const path of ["data/ewt/dev.jsonl.gz", "data/masc/dev.jsonl.gz"].map(shared)) {
      heldOut.push({ path, sentences: await readTrainingFiles([path]) });
    }
    figures = await measure(labeler, heldOut, await readTrainingFiles([shared("data/ewt/train.jsonl.gz")]));
  }, 600_000);

  test("scores what its card says", () => {
    expect(Object.keys(figures)).toEqual(Object.keys(labeler.card.figures));
    for (const [set, claimed] of Object.entries(labeler.card.figures)) {
      for (const [name, f1] of Object.entries(claimed))
        expect(figures[set][name], `${set}, ${name}`).toBeCloseTo(f1, 0);
    }
  });

  test.each(Object.entries(FLOORS[model]))("keeps its accuracy on %s", (set, floors) => {
    for (const [name, f1] of Object.entries(floors)) expect(figures[set][name], name).toBeGreaterThanOrEqual(f1);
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

  test.runIf(model === "default")("passes the hard cases", async () => {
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
    expect(failed).toEqual([]);
  });
});
