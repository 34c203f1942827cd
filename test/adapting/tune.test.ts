import { existsSync } from "node:fs";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { writeCorpus } from "../../src/formats/index.ts";
import { createLabeler } from "../../src/runtime/node.ts";
import { teach } from "../../training/src/adapting/teach.ts";
import { tune } from "../../training/src/adapting/tune.ts";
import { toyCorpus } from "../classifiers/corpus.ts";
import { scratch } from "../data/scratch.ts";
import { FORMAT_1 } from "../fixtures.ts";
import { fromHub } from "../pretrained/hub-model.ts";

const base = await createLabeler({ model: FORMAT_1 });
const general = writeCorpus(toyCorpus(), "conllu");
const rolesBy = async (labeler, text) =>
  (await labeler.label(text)).sentences[0].frames[0].arguments.map(({ role, text }) => `${role} ${text}`);

/** A line as `srl label` writes it, after `change` has corrected its first frame. */
async function fixed(text, change, labeler = base) {
  const result = await labeler.label(text);
  change(result.sentences[0].frames[0]);
  return `${JSON.stringify(result)}\n`;
}

function setUp(files) {
  const at = scratch({ "general.conllu": general, ...files });
  const options = { model: FORMAT_1, corpus: false, labeled: [at("general.conllu")], seed: 1, quiet: true };
  return { at, options: { ...options, out: at("mine.pack") } };
}

let printed;
beforeEach(() => {
  printed = "";
  vi.spyOn(process.stdout, "write").mockImplementation((text) => {
    printed += text;
    return true;
  });
});
afterEach(() => vi.restoreAllMocks());

describe("srl-train tune", { timeout: 300_000 }, () => {
  test("learns corrections, keeps the rest, and prints a before and after", async () => {
    // To this user, Quito is a season.
    const change = (frame) => Object.assign(frame.arguments[2], { role: "ARGM-TMP" });
    const lines = [];
    for (const person of ["Ana", "Ben", "Cleo", "Dev"]) {
      for (const thing of ["chairs", "lamps"]) lines.push(await fixed(`${person} sold the ${thing} in Quito`, change));
    }
    const { at, options } = setUp({ "fixes.jsonl": lines.join("") });
    expect(await rolesBy(await createLabeler({ model: "small" }), "Ben sold the bikes in Quito")).toContain(
      "ARGM-LOC in Quito",
    );
    await tune([at("fixes.jsonl")], { ...options, model: "small" });

    const tuned = await createLabeler({ model: at("mine.pack") });
    expect(await rolesBy(tuned, "Ben sold the bikes in Quito")).toEqual([
      "ARG0 Ben",
      "ARG1 the bikes",
      "ARGM-TMP in Quito",
    ]);
    expect(await rolesBy(tuned, "Ben bought the bikes in Rome")).toContain("ARGM-LOC in Rome");
    expect(tuned.card).toMatchObject({ name: "mine", figures: {} });
    expect(printed).toMatch(/held out of a trial +3 +\d\d\.\d +100\.0/);
    expect(existsSync(at("mine.pack.steps"))).toBe(false);
  });

  test.for(["default", "large"])(
    "%s learns senses that it was sure against, each from one sentence",
    async (model, { skip }) => {
      skip(model === "large" && !(await fromHub("FacebookAI/roberta-base")), "there is no hub");
      const bundled = await createLabeler({ model });
      const senses = {
        "Ana joined the club": "join.01",
        "Ben broke the vase": "break.02",
        "Cleo knows the answer": "know.03",
        "Dev ordered a pizza": "order.03",
        "Eva tried the soup": "try.02",
        "Max reached the top": "reach.02",
        "Ida met the mayor": "meet.01",
        "Tom served the tea": "serve.04",
      };
      const lines = [];
      for (const [text, sense] of Object.entries(senses)) {
        const change = (frame) => {
          expect(frame.sense).not.toBe(sense);
          frame.sense = sense;
        };
        lines.push(await fixed(text, change, bundled));
      }
      const { at, options } = setUp({ "fixes.jsonl": lines.join("") });
      await tune([at("fixes.jsonl")], { ...options, model, test: [at("fixes.jsonl")] });

      const { sentences } = await (await createLabeler({ model: at("mine.pack") })).label(
        Object.keys(senses).join("\n\n"),
      );
      expect(sentences.map(({ frames }) => frames[0].sense)).toEqual(Object.values(senses));
    },
  );

  test.each([
    ["a role", (frame) => (frame.arguments[0].role = "AGENT"), /there is no role "AGENT"/],
    ["a role of another sense", (frame) => (frame.arguments[0].role = "ARG4"), /buy\.01 has no ARG4, only ARG0, ARG1/],
    ["a sense", (frame) => (frame.sense = "buy.77"), /no sense "buy\.77"; for "bought" it has .*buy\.01/],
    ["a span past the end", (frame) => (frame.arguments[1].span = [2, 9]), /span must be/],
    ["a span over its predicate", (frame) => (frame.arguments[0].span = [0, 2]), /holds its own predicate/],
    ["spans that overlap", (frame) => (frame.arguments[1].span = [2, 5]), /overlaps that of ARGM-TMP/],
    [
      "a text without its span",
      (frame) => (frame.arguments[1].text = "lamps"),
      /is "the lamps", but its text is "lamps"/,
    ],
  ])("refuses %s by its file and line, before any work", async (_, change, message) => {
    const text = "Ben bought the lamps in June";
    const { at, options } = setUp({ "fixes.jsonl": `${await fixed(text, () => {})}\n${await fixed(text, change)}` });
    const error = await tune([at("fixes.jsonl")], options).catch((thrown) => thrown);
    expect(error.message).toMatch(/fixes\.jsonl, line 3: /);
    expect(error.message).toMatch(message);
    expect(existsSync(at("mine.pack.steps"))).toBe(false);
  });

  test("will not run with nothing to replay", async () => {
    const { at, options } = setUp({ "fixes.jsonl": await fixed("Ben ran", () => {}) });
    const run = tune([at("fixes.jsonl")], { ...options, corpus: at("corpus"), labeled: undefined });
    await expect(run).rejects.toThrow(/no general data to replay.*srl-train data/);
  });
});

describe("srl-train adapt --teacher", { timeout: 300_000 }, () => {
  test("brings a student nearer to its teacher on the user's text", async () => {
    const texts = ["Zoe", "Max", "Ida", "Tom", "Eva", "Sam"].flatMap((person) =>
      ["doors", "boats", "walls", "fences", "desks"].flatMap((thing) =>
        ["Yesterday", "Today"].map((time) => `${time} ${person} sold some old ${thing}`),
      ),
    );
    const { at, options } = setUp({ "text.txt": texts.join("\n") });
    await teach([at("text.txt")], { ...options, teacher: "default", words: 1000 });
    const [before, after] = /as the teacher labels it +\d+ +(\S+) +(\S+)/.exec(printed).slice(1).map(Number);
    expect(after).toBeGreaterThan(before + 10);
    expect((await createLabeler({ model: at("mine.pack") })).card.description).toMatch(/^shop, adapted to \d+ words/);
  });
});
