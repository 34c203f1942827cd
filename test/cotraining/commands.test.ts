import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, describe, expect, it, vi } from "vitest";
import { MODEL_KIND } from "../../src/labeling/open.ts";
import { Pack } from "../../src/model/pack.ts";
import { createLabeler, modelPath } from "../../src/runtime/node.ts";
import { adapt } from "../../training/src/cotraining/adapt.ts";
import { PAPER_OPTIONS } from "../../training/src/cotraining/algorithm.ts";
import { paperTables } from "../../training/src/cotraining/tables.ts";
import { toyCorpus } from "../classifiers/corpus.ts";

const folder = mkdtempSync(join(tmpdir(), "srl-adapt-"));
const at = (name) => join(folder, name);
const options = { ...PAPER_OPTIONS, corpus: at("corpus"), labeled: [at("labeled.jsonl")], seed: 1, quiet: true };
const jsonl = (sentences) => sentences.map((sentence) => `${JSON.stringify(sentence)}\n`).join("");

beforeAll(() => {
  mkdirSync(at("text"));
  const sentences = ["Mia", "The baker", "Our team"].flatMap((subject) =>
    ["bought", "sold", "repaired"].map((verb) => `${subject} ${verb} the tables in August.`),
  );
  writeFileSync(at("text/shop.txt"), sentences.join(" "));
  writeFileSync(at("labeled.jsonl"), jsonl(toyCorpus()));
  writeFileSync(at("test.jsonl"), jsonl(toyCorpus().slice(0, 12)));
});
afterEach(() => vi.restoreAllMocks());
afterAll(() => rmSync(folder, { recursive: true }));

describe("adapt", { timeout: 120_000 }, () => {
  const agreeing = { ...options, selection: "agreement" };
  const adapted = at("first/shop.pack");
  beforeAll(() => adapt([at("text")], { ...agreeing, out: adapted }), 120_000);

  it("writes a pack that labels, with only its classifiers and card changed", async () => {
    const { model, sentences } = await (await createLabeler({ model: adapted })).label("Ana bought the chairs.");
    expect(model).toBe("shop");
    expect(sentences[0].frames[0].arguments.map(({ role, text }) => `${role} ${text}`)).toEqual([
      "ARG0 Ana",
      "ARG1 the chairs",
    ]);

    const [before, after] = [modelPath("en-web-1"), adapted].map((path) => new Pack(readFileSync(path), MODEL_KIND));
    const bytes = (array) => Buffer.from(array.buffer, array.byteOffset, array.byteLength);
    const changed = Object.keys(before.sections).filter(
      (name) => !bytes(before.sections[name]).equals(bytes(after.sections[name])),
    );
    expect(changed).toContain("classifiers.classification.weights");
    expect(changed.filter((name) => !name.startsWith("classifiers."))).toEqual([]);
    expect(after.meta.card.figures).toEqual({});
    expect(existsSync(`${adapted}.steps`)).toBe(false);
  });

  it("leaves no pack when interrupted, and resumes to the same bytes", async () => {
    const run = { ...agreeing, out: at("second/shop.pack"), quiet: false };
    const write = vi.spyOn(process.stderr, "write").mockImplementation((line) => {
      if (line.startsWith("Co-training classification")) throw new Error("interrupted");
    });
    await expect(adapt([at("text")], run)).rejects.toThrow("interrupted");
    expect(existsSync(run.out)).toBe(false);

    write.mockClear().mockImplementation(() => true);
    await adapt([at("text")], run);
    expect(write.mock.calls.flat()).toEqual([
      expect.stringMatching(/^Resuming/),
      "Co-training classification\n",
      expect.stringMatching(/added \d+ of [1-9]\d* instances for identification and [1-9]/),
    ]);
    expect(readFileSync(run.out).equals(readFileSync(adapted))).toBe(true);
  });

  it("names bad input before it starts work", async () => {
    const out = at("never.pack");
    const attempt = (paths, changes) => adapt(paths, { ...options, out, ...changes });
    writeFileSync(at("broken.jsonl"), `${jsonl(toyCorpus().slice(0, 2))}{"tokens": [\n`);
    writeFileSync(at("blank.txt"), "\n\n");
    await expect(attempt([at("text")], { labeled: [at("broken.jsonl")] })).rejects.toThrow(/broken\.jsonl.*3/);
    await expect(attempt([at("broken.jsonl")])).rejects.toThrow(/broken\.jsonl.*3/);
    await expect(attempt([at("text")], { labeled: undefined })).rejects.toThrow(/srl-train data/);
    await expect(attempt([at("blank.txt")])).rejects.toThrow(/no text in .*blank\.txt/);
    await expect(attempt([at("missing")])).rejects.toThrow(/missing: no such file/);
    await expect(attempt([at("text")], { model: at("blank.txt") })).rejects.toThrow(
      /blank\.txt is not an edge-srl pack/,
    );
    await expect(attempt([at("text")], { out: folder })).rejects.toThrow(/is a folder/);
    expect(existsSync(`${out}.steps`)).toBe(false);
  });
});

it("tables scores every method of the paper", { timeout: 120_000 }, async () => {
  const report = await paperTables([at("text")], { ...options, test: [at("test.jsonl")], steps: at("steps") });
  for (const method of ["NoJoint", "Simple", "Baseline", "WE", "CO", "WECO"]) {
    const row = report.split("\n").find((line) => line.startsWith(`| ${method} |`));
    expect(Number.parseFloat(row.split("|")[4])).toBeGreaterThan(60);
  }
});
