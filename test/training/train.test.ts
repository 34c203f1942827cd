import { existsSync, readFileSync } from "node:fs";
import { afterEach, describe, expect, test, vi } from "vitest";
import { writeCorpus } from "../../src/formats/index.ts";
import { createLabeler } from "../../src/runtime/node.ts";
import { train } from "../../training/src/model/train.ts";
import { toyCorpus } from "../classifiers/corpus.ts";
import { scratch } from "../data/scratch.ts";
import { FRAME_FILES } from "../lexicon/frames.ts";

const OPTIONS = {
  language: "en",
  examples: true,
  epochs: 120,
  rounds: [],
  roundWords: 500,
  hidden: 16,
  seed: 1,
  threads: 1,
  quiet: true,
};
const corpus = toyCorpus();

async function frameOf(model, text) {
  const [{ sense, arguments: args }] = (await (await createLabeler({ model })).label(text)).sentences[0].frames;
  return { sense, roles: args.map(({ role, text }) => `${role} ${text}`), args };
}

afterEach(() => vi.restoreAllMocks());

describe("srl-train train", { timeout: 300_000 }, () => {
  test("learns from Universal Propositions, and measures itself on held-out data", async () => {
    const at = scratch({
      ...FRAME_FILES,
      "own.conllu": writeCorpus(corpus.slice(20), "conllu"),
      "held.conllu": writeCorpus(corpus.slice(0, 20), "conllu"),
    });
    await train([at("own.conllu")], {
      ...OPTIONS,
      dev: [at("held.conllu")],
      frames: at("frames"),
      glosses: true,
      out: at("shop.pack"),
    });

    const { sense, roles, args } = await frameOf(at("shop.pack"), "Ben bought the lamps in June");
    expect([sense, ...roles]).toEqual(["buy.01", "ARG0 Ben", "ARG1 the lamps", "ARGM-TMP in June"]);
    expect(args[1].description).toBe("the goods");
    const { card } = await createLabeler({ model: at("shop.pack") });
    expect(card.name).toBe("shop");
    expect(card.figures["held, tokens"].heads).toBeGreaterThan(90);
  });

  test("learns from CoNLL-2009, with no lexicon and no vectors", async () => {
    const at = scratch({ "train.txt": writeCorpus(corpus, "conll09") });
    await train([at("train.txt")], { ...OPTIONS, out: at("own.pack") });
    expect(await frameOf(at("own.pack"), "Cleo ran shops")).toMatchObject({
      sense: "run.01",
      roles: ["ARG0 Cleo", "ARG1 shops"],
    });
  });

  test("leaves no pack when interrupted, and resumes to the bytes of an unbroken run", async () => {
    const text = corpus.map(({ tokens }) => tokens.map((token) => token.text).join(" ")).join("\n");
    const at = scratch({ "own.conllu": writeCorpus(corpus, "conllu"), "text.txt": text });
    const run = (folder, changes) =>
      train([at("own.conllu")], {
        ...OPTIONS,
        epochs: 3,
        rounds: [2],
        unlabeled: [at("text.txt")],
        out: at(`${folder}/own.pack`),
        ...changes,
      });
    await run("whole");

    const write = vi.spyOn(process.stderr, "write").mockImplementation((line) => {
      if (line.includes("round 1, epoch 1 of 2: loss")) throw new Error("interrupted");
    });
    await expect(run("broken", { quiet: false })).rejects.toThrow("interrupted");
    expect(existsSync(at("broken/own.pack"))).toBe(false);
    write.mockClear().mockImplementation(() => true);
    await run("broken", { quiet: false });
    expect(write.mock.calls.join("").match(/epoch \d of \d: loss/g)).toEqual(["epoch 2 of 2: loss"]);
    expect(readFileSync(at("broken/own.pack")).equals(readFileSync(at("whole/own.pack")))).toBe(true);
  });

  test("names bad input before it starts work", async () => {
    const good = writeCorpus(corpus.slice(0, 2), "conllu");
    const at = scratch({
      "good.conllu": good,
      "broken.conllu": good.replace("\t4\tdet", "\t40\tdet"),
      "trees.conllu": writeCorpus(
        corpus.map(({ tokens }) => ({ tokens })),
        "conllu",
      ),
    });
    const attempt = (file, changes) => train([at(file)], { ...OPTIONS, out: at("never.pack"), ...changes });
    await expect(attempt("broken.conllu")).rejects.toThrow(/broken\.conllu, line \d+/);
    await expect(attempt("good.conllu", { dev: [at("broken.conllu")] })).rejects.toThrow(/broken\.conllu, line \d+/);
    await expect(attempt("trees.conllu")).rejects.toThrow(/no semantic roles/);
    await expect(attempt("good.conllu", { glosses: true })).rejects.toThrow(/--glosses needs the lexicon/);
    await expect(attempt("good.conllu", { out: at() })).rejects.toThrow(/is a folder/);
    expect(existsSync(at("never.pack.work"))).toBe(false);
  });
});
