import { readFileSync } from "node:fs";
import { afterEach, describe, expect, test, vi } from "vitest";
import { writeCorpus } from "../../src/formats/index.ts";
import { Lexicon } from "../../src/lexicon/lexicon.ts";
import { WordVectors } from "../../src/model/word-vectors.ts";
import { createLabeler } from "../../src/runtime/node.ts";
import { chooseText } from "../../training/src/distil/choose.ts";
import { distil } from "../../training/src/distil/distil.ts";
import { textOfRarePredicates } from "../../training/src/distil/rare-predicates.ts";
import { Teacher } from "../../training/src/distil/teacher.ts";
import { namedPack } from "../../training/src/model/named-pack.ts";
import { wordsOf } from "../../training/src/network/sentences.ts";
import { Steps } from "../../training/src/steps.ts";
import { toyCorpus } from "../classifiers/corpus.ts";
import { scratch } from "../data/scratch.ts";
import { FORMAT_1 } from "../fixtures.ts";

const corpus = toyCorpus();
const textOf = (sentences) => sentences.map((sentence) => wordsOf(sentence).join(" ")).join("\n");
const sentenceOf = (text) => ({ tokens: text.split(" ").map((word) => ({ text: word })) });

afterEach(() => vi.restoreAllMocks());

test("a teacher keeps distributions where it is unsure, and labels alone where it is sure", async () => {
  const teacher = await Teacher.open((await namedPack("default")).bytes, { soft: true });
  const [sure, unsure] = await teacher.label(
    ["She sold it .", "Police help dog bite victim like time flies fruit"].map(sentenceOf),
  );
  teacher.dispose();
  expect(sure.frames).toMatchObject([{ sense: "sell.01", arguments: [{ role: "ARG0" }, { role: "ARG1" }] }]);
  expect(sure.tokens.map(({ soft }) => soft?.head)).toEqual(Array(4).fill(undefined));
  const heads = unsure.tokens.flatMap(({ soft }) => (soft?.head?.length > 1 ? [soft.head] : []));
  expect(heads.length).toBeGreaterThan(0);
  for (const head of heads) expect(head.reduce((sum, [, p]) => sum + p, 0)).toBeCloseTo(1, 1);
});

test("the text that the student doubts comes first, and none that is held out", async () => {
  const [plain, doubtful, held] = [
    "She sold the house .",
    "Police help dog bite victim like flies",
    "We left it at home .",
  ];
  const at = scratch({ "text.txt": [plain, doubtful, held].join("\n").replaceAll(" .", ".") });
  const choice = { known: [], heldOut: [sentenceOf(held)], language: "en", candidates: 100, seed: 1, quiet: true };
  const steps = new Steps(at("work"), [], () => {});
  const ranked = await chooseText([at("text.txt")], { ...choice, student: await namedPack("default") }, steps);
  expect(textOf(ranked).split("\n")).toEqual([doubtful, plain]);
});

describe("srl-train distil", { timeout: 300_000 }, () => {
  test("teaches a student what its labeled data lacks, and labels the text once", async () => {
    // Only the teacher knows times from places: the labeled data has one of each, and the text has them all.
    const roleOf = ({ frames }) => frames[0].arguments[2]?.role;
    const few = ["ARGM-TMP", "ARGM-LOC"].map((role) => corpus.find((sentence) => roleOf(sentence) === role));
    const labeled = [...few, ...corpus.filter((sentence) => !roleOf(sentence)).slice(0, 30)];
    const at = scratch({ "own.conllu": writeCorpus(labeled, "conllu"), "text.txt": textOf(corpus) });
    const options = { teacher: FORMAT_1, from: FORMAT_1, size: "small", labeled: [at("own.conllu")], words: 5000 };
    const run = (name, epochs) =>
      distil([at("text.txt")], {
        ...options,
        epochs,
        work: at("work"),
        out: at(name),
        seed: 1,
        threads: 1,
        quiet: true,
      });
    await run("student.pack", 120);

    const student = await createLabeler({ model: at("student.pack") });
    expect(student.card.description).toContain("Distilled from shop");
    expect(readFileSync(at("student.pack")).readUInt32LE(4)).toBe(2);
    const roles = [];
    for (const noun of ["March", "April", "June", "July", "Rome", "Oslo", "Lima", "Cairo"]) {
      const { sentences } = await student.label(`Ben bought the lamps in ${noun}`);
      roles.push(sentences[0].frames[0].arguments.at(-1).role);
    }
    expect(roles).toEqual([...Array(4).fill("ARGM-TMP"), ...Array(4).fill("ARGM-LOC")]);

    const [before, after] = [await namedPack(FORMAT_1), await namedPack(at("student.pack"))].map(({ pack }) => {
      const table = WordVectors.fromPack(pack);
      const vector = new Float32Array(table.dimension);
      table.write(table.rowOf("Rome"), vector, 0);
      return vector;
    });
    expect(Math.hypot(...after.map((value, i) => value - before[i]))).toBeGreaterThan(0.01);

    const label = vi.spyOn(Teacher.prototype, "label");
    await run("another.pack", 1);
    expect(label).not.toHaveBeenCalled();
  });
});

describe("text for self-training", () => {
  const lines = (verb) => Array.from({ length: 40 }, (_, i) => `They ${verb} the ${i + 2} lamps.`);
  async function chosenVerbs(language, words = 1000) {
    const at = scratch({ "text.txt": [...lines("bought"), ...lines("polished"), ...lines("glorped")].join("\n") });
    const inputs = { train: toyCorpus(), heldOut: [], lexicon: Lexicon.fromPack((await namedPack("small")).pack) };
    const chosen = await textOfRarePredicates([at("text.txt")], inputs, { words, language, seed: 1, quiet: true });
    return chosen.map(({ tokens }) => tokens[1].text);
  }

  test("has a few sentences of each rare predicate, and none of a common or an unknown one", async () => {
    expect(await chosenVerbs("en")).toEqual(Array(14).fill("polished"));
  });

  test("stops at the words that were asked for", async () => {
    expect(await chosenVerbs("en", 30)).toHaveLength(5);
  });

  test("is a plain sample in another language", async () => {
    expect(await chosenVerbs("de")).toHaveLength(120);
  });
});
