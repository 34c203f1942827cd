import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import { architectureOf, languageCodeOf } from "../../src/model/architectures.ts";
import { DEFAULT_POLICY } from "../../src/roles/policy.ts";
import { createLabeler } from "../../src/runtime/node.ts";
import { adapt } from "../../training/src/cotraining/adapt.ts";
import { PAPER_OPTIONS } from "../../training/src/cotraining/algorithm.ts";
import { readLabeled } from "../../training/src/cotraining/labeled.ts";
import { paperTables } from "../../training/src/cotraining/tables.ts";
import { CORPUS_VERSION, MANIFEST, PART_NAMES } from "../../training/src/data/folder.ts";
import { namedPack } from "../../training/src/model/named-pack.ts";
import { writeModel } from "../../training/src/pack/weights.ts";
import { toyCorpus } from "../classifiers/corpus.ts";

const folder = mkdtempSync(join(tmpdir(), "srl-adapt-"));
const at = (name) => join(folder, name);
const options = { ...PAPER_OPTIONS, corpus: at("corpus"), seed: 1, quiet: true };
const jsonl = (sentences) => sentences.map((sentence) => `${JSON.stringify(sentence)}\n`).join("");
const { pack: original } = await namedPack("default");
/** As training writes a pack today: of format 2, and asking its classifiers only where the network is unsure. */
const withRoles = (roles) => {
  const meta = { architecture: architectureOf(original), language: languageCodeOf(original), roles };
  return writeModel(original, { meta, sections: {} });
};

/** As a user corrects them: spans, and no trees. The corpus has no ARG2. */
const gifts = ["Mia", "Tom", "Eve", "Sam", "Joe"].flatMap((giver) =>
  ["books", "pens"].map((thing) => ({
    tokens: [giver, "gave", "him", thing].map((text) => ({ text })),
    frames: [
      {
        predicate: 1,
        sense: "give.01",
        arguments: Object.entries({ ARG0: 0, ARG2: 2, ARG1: 3 }).map(([role, i]) => ({ role, span: [i, i + 1] })),
      },
    ],
  })),
);

let printed = "";
const capture = () => {
  printed = "";
  vi.restoreAllMocks();
  vi.spyOn(process.stdout, "write").mockImplementation((text) => {
    printed += text;
    return true;
  });
};

beforeAll(() => {
  mkdirSync(at("text"));
  const sentences = ["Ana", "Ben", "Our team"].flatMap((subject) =>
    ["bought", "sold", "repaired"].flatMap((verb) =>
      ["March", "Rome"].map((noun) => `${subject} ${verb} the chairs in ${noun}.`),
    ),
  );
  writeFileSync(at("text/shop.txt"), sentences.join(" "));
  writeFileSync(at("base.pack"), withRoles({ ...original.meta.roles, policy: DEFAULT_POLICY }));
  writeFileSync(at("gifts.jsonl"), jsonl(gifts));

  mkdirSync(at(`corpus/${PART_NAMES.frames}`), { recursive: true });
  writeFileSync(at(`corpus/${MANIFEST}`), JSON.stringify({ version: CORPUS_VERSION }));
  writeFileSync(at(`corpus/${PART_NAMES.train}`), gzipSync(jsonl(toyCorpus())));
  writeFileSync(at(`corpus/${PART_NAMES.dev}`), gzipSync(jsonl(toyCorpus().slice(0, 12))));
  writeFileSync(at(`corpus/${PART_NAMES.frames}/buy.xml`), '<roleset id="buy.01"><roles></roles></roleset>');
  capture();
});
beforeEach(capture);
afterAll(() => {
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

describe("adapt", { timeout: 120_000 }, () => {
  const usual = {
    ...options,
    model: at("base.pack"),
    selection: "agreement",
    labeled: [at("gifts.jsonl")],
    force: true,
  };
  const adapted = at("first/shop.pack");
  const bytes = (array) => Buffer.from(array.buffer, array.byteOffset, array.byteLength);
  const changes = (a, b) =>
    Object.keys(a.sections).filter((name) => !bytes(a.sections[name]).equals(bytes(b.sections[name])));
  let report;
  beforeAll(async () => {
    await adapt([at("text")], { ...usual, out: adapted });
    report = printed;
  }, 120_000);

  it("writes a pack that labels, with the network and the predicate classifier as they were", async () => {
    const { model, sentences } = await (await createLabeler({ model: adapted })).label("Ana bought the chairs.");
    expect(model).toBe("shop");
    expect(sentences[0].frames[0].arguments.map(({ role, text }) => `${role} ${text}`)).toEqual([
      "ARG0 Ana",
      "ARG1 the chairs",
    ]);
    const { pack } = await namedPack(adapted);
    const parts = new Set(changes(original, pack).map((name) => name.replace(/\.\w+$/, "")));
    expect([...parts].sort()).toEqual(["classification", "identification", "sense"].map((x) => `classifiers.${x}`));
    expect(pack.meta.card.figures).toEqual({});
    expect(existsSync(`${adapted}.steps`)).toBe(false);
  });

  it("keeps the pack's format and policy, under which the new classifiers are heard", async () => {
    const { pack } = await namedPack(adapted);
    expect([pack.version, pack.meta.roles.policy]).toEqual([2, DEFAULT_POLICY]);
    const text = `The board met with some haste over the plan to move staff about. Prices rose on fears of a cut in
      supply by spring. She left him to it for good. They ran the mill down the river through the war as a favor.`;
    const scores = async (model) => {
      const { sentences } = await (await createLabeler({ model })).label(text);
      return sentences.flatMap(({ frames }) => frames.flatMap((frame) => frame.arguments.map(({ score }) => score)));
    };
    expect(await scores(adapted)).not.toEqual(await scores(withRoles(pack.meta.roles)));
  });

  it("prints a before and after, on the user's held-out sentences and on the general ones", () => {
    expect(report).toMatch(/^your held-out sentences +6 +[\d.]+ +[\d.]+/m);
    expect(report).toMatch(/ewt-dev\.jsonl\.gz +24 +[\d.]+ +[\d.]+/);
  });

  it("learns from the corpus, and from --labeled under the parser's trees", async () => {
    const { roles } = (await namedPack(adapted)).pack.meta.classifiers;
    expect(roles).toEqual(expect.arrayContaining(["ARGM-TMP", "ARGM-LOC", "ARG2"]));
  });

  it("learns from the instances that it adds", async () => {
    const out = at("none/shop.pack");
    await adapt([at("text")], { ...usual, thresholds: [1, 0.5, 0.3], out });
    const [none, some] = [await namedPack(out), await namedPack(adapted)];
    expect(changes(none.pack, some.pack)).toContain("classifiers.classification.weights");
  });

  it("tunes the mixing weights anew, and writes no pack that is worse", async () => {
    // This model prefers unlikely roles, and the test set is its own answers: sound weights can only lose.
    const roles = structuredClone(original.meta.roles);
    Object.assign(roles.mixtures.predicted, { roleNetwork: -9, roleFeatures: 0 });
    roles.policy = { surePredicate: 5, predicateFeatures: 0, sureSense: 5, sureHead: 5, roleMargin: 99, rivals: true };
    const model = at("perverse.pack");
    writeFileSync(model, writeModel(original, { meta: { roles }, sections: {} }));
    const { sentences } = await (await createLabeler({ model })).label("Ana bought the chairs. Ben sold the lamps.");
    writeFileSync(at("answers.jsonl"), jsonl(sentences));

    const run = { ...options, model, test: [at("answers.jsonl")], out: at("worse.pack") };
    await expect(adapt([at("text")], run)).rejects.toThrow(/made the model worse.*answers\.jsonl.*--force/);
    expect(existsSync(run.out)).toBe(false);
    await adapt([at("text")], { ...run, force: true });
    expect((await namedPack(run.out)).pack.meta.roles.mixtures.predicted.roleNetwork).toBeGreaterThan(0);
  });

  it("leaves no pack when interrupted, and resumes to the same bytes", async () => {
    const run = { ...usual, out: at("second/shop.pack"), quiet: false };
    const write = vi.spyOn(process.stderr, "write").mockImplementation((line) => {
      if (line.startsWith("Tuning")) throw new Error("interrupted");
    });
    await expect(adapt([at("text")], run)).rejects.toThrow("interrupted");
    expect(existsSync(run.out)).toBe(false);

    write.mockClear().mockImplementation(() => true);
    await adapt([at("text")], run);
    expect(write.mock.calls.flat()).toEqual([
      expect.stringMatching(/^Resuming/),
      "Tuning the mixing weights\n",
      expect.stringMatching(/ and [1-9]\d* of \d+ instances for classification/),
    ]);
    expect(readFileSync(run.out).equals(readFileSync(adapted))).toBe(true);
  });

  it("keeps the sentences that it learns from, tunes on and tests on apart when there is no corpus", async () => {
    const { train, tuning, tests } = await readLabeled({ ...usual, corpus: false, force: false }, () => {});
    const parts = [train, tuning[0].sentences, tests[0].sentences];
    expect(parts.map(({ length }) => length)).toEqual([7, 1, 2]);
    expect(new Set(parts.flat()).size).toBe(gifts.length);
  });

  it("names bad input before it starts work", async () => {
    const out = at("never.pack");
    const attempt = (changed, paths = [at("text")]) => adapt(paths, { ...options, out, ...changed });
    writeFileSync(at("broken.jsonl"), `${jsonl(toyCorpus().slice(0, 2))}{"tokens": [\n`);
    writeFileSync(at("bare.jsonl"), jsonl(gifts.map(({ tokens }) => ({ tokens }))));
    writeFileSync(at("blank.txt"), "\n\n");
    const { classifiers: _, ...meta } = original.meta;
    writeFileSync(at("plain.pack"), writeModel({ meta, sections: original.sections }));
    await expect(attempt({ labeled: [at("broken.jsonl")] })).rejects.toThrow(/broken\.jsonl.*3/);
    await expect(attempt({ test: [at("bare.jsonl")] })).rejects.toThrow(/bare\.jsonl has no sentence with a labeled/);
    await expect(attempt({}, [at("broken.jsonl")])).rejects.toThrow(/broken\.jsonl.*3/);
    await expect(attempt({ corpus: at("nowhere") })).rejects.toThrow(/srl-train data/);
    await expect(attempt({ corpus: at("nowhere"), labeled: usual.labeled })).rejects.toThrow(
      /your 10 sentences.*worse/,
    );
    await expect(attempt({ corpus: false })).rejects.toThrow(/give --labeled/);
    await expect(attempt({}, [at("blank.txt")])).rejects.toThrow(/no text in .*blank\.txt/);
    await expect(attempt({}, [at("missing")])).rejects.toThrow(/missing: no such file/);
    await expect(attempt({ model: at("blank.txt") })).rejects.toThrow(/blank\.txt is not an edge-srl pack/);
    await expect(attempt({ model: at("plain.pack") })).rejects.toThrow(/no feature classifiers/);
    await expect(paperTables([at("text")], { ...options, model: at("plain.pack") })).rejects.toThrow(
      /plain\.pack has no feature classifiers/,
    );
    await expect(attempt({ out: folder })).rejects.toThrow(/is a folder/);
    expect(existsSync(`${out}.steps`)).toBe(false);
  });
});

it("tables scores every method of the paper, and what co-training adds", { timeout: 120_000 }, async () => {
  const report = await paperTables([at("text")], { ...options, steps: at("steps") });
  for (const method of ["NoJoint", "Simple", "Baseline", "WE", "CO", "WECO"]) {
    const row = report.split("\n").find((line) => line.startsWith(`| ${method} |`));
    expect(Number.parseFloat(row.split("|")[4])).toBeGreaterThan(60);
  }
  expect(report).toMatch(/^\| WECO over WE \| [+-]?\d/m);
  expect(report).toMatch(/by agreement added .* and [1-9]\d* of \d+ instances for classification/);
  expect(report).toMatch(/^\| WECO, by agreement: classification \| 0 \| 0 \| [1-9]\d* \| [1-9]/m);
});

it("tables runs only the methods named, and those that they are compared with", { timeout: 120_000 }, async () => {
  const report = await paperTables([at("text")], { ...options, methods: ["WECO"], steps: at("steps") });
  const rows = report.split("\n").filter((line) => /^\| /.test(line) && line.split("|").length === 12);
  expect(rows.map((row) => row.split("|")[1].trim())).toEqual(["Method", "Baseline", "WE", "WECO"]);
});
