import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { MAX_SENTENCE_WORDS } from "../../src/base/limits.ts";
import { writeCorpus } from "../../src/formats/index.ts";
import { findTreeFault } from "../../src/formats/tree.ts";
import { MODEL_KIND, openLabeler } from "../../src/labeling/open.ts";
import { isCoreRole } from "../../src/lexicon/lexicon.ts";
import { ARCHITECTURES, architectureOf } from "../../src/model/architectures.ts";
import { Pack } from "../../src/model/pack.ts";
import { createLabeler, host, locateModel } from "../../src/runtime/node.ts";
import { train } from "../../training/src/model/train.ts";
import { writeModel } from "../../training/src/pack/weights.ts";
import { toyCorpus } from "../classifiers/corpus.ts";
import { scratch } from "../data/scratch.ts";
import { FORMAT_1 } from "../fixtures.ts";
import { fromHub, SMALLEST } from "../pretrained/hub-model.ts";

const encoder = await fromHub(SMALLEST);
const folder = mkdtempSync(join(tmpdir(), "srl-architectures-"));
afterAll(() => rmSync(folder, { recursive: true }));

let trained;
async function onEncoder() {
  const [file, out] = [join(folder, "shop.conllu"), join(folder, "shop.pack")];
  writeFileSync(file, writeCorpus(toyCorpus(), "conllu"));
  const options = { language: "en", epochs: 120, rounds: [], hidden: 32, seed: 1, threads: 1, quiet: true };
  trained ??= train([file], { ...options, encoder: SMALLEST, out });
  await trained;
  return out;
}

/** For each architecture, the path of a pack that knows at least the toy corpus. */
const PACKS = {
  "bilstm-1": async () => FORMAT_1,
  "bilstm-2": async () => locateModel("small"),
  "pretrained-1": encoder && onEncoder,
};
const WORDS = "Ben sold gave up the lamps in June to him , who was n't told that and ran constructor __proto__ .".split(
  " ",
);
const word = fc.oneof(
  { arbitrary: fc.constantFrom(...WORDS), weight: 6 },
  fc.string({ unit: "binary", minLength: 1, maxLength: 4 }),
);

describe.each(Object.keys(ARCHITECTURES))("the architecture %s", (architecture) => {
  test("has a pack to test", () => expect(PACKS).toHaveProperty([architecture]));

  describe.skipIf(!PACKS[architecture])("(skipped if it needs the hub, and there is none)", () => {
    let model, labeler;
    beforeAll(async () => {
      model = await PACKS[architecture]();
      labeler = await createLabeler({ model });
    }, 300_000);
    afterAll(() => labeler.dispose());

    test("is named by its pack, and labels", async () => {
      expect(architectureOf(new Pack(readFileSync(model), MODEL_KIND))).toBe(architecture);
      const [frame] = (await labeler.label("Ben bought the lamps in June")).sentences[0].frames;
      const roles = frame.arguments.map(({ role, text }) => `${role} ${text}`);
      expect([frame.sense, ...roles]).toEqual(["buy.01", "ARG0 Ben", "ARG1 the lamps", "ARGM-TMP in June"]);
      expect(frame.factual).toBeGreaterThan(0.5);
    });

    test("gives any words a tree, exact offsets and frames that obey the constraints", () =>
      fc.assert(
        fc.asyncProperty(fc.array(word, { maxLength: 40, size: "max" }), async (words) => {
          const text = words.join(" ");
          for (const { tokens, frames } of (await labeler.label(text)).sentences) {
            expect(findTreeFault(tokens)).toBeUndefined();
            for (const { predicate, arguments: args } of frames) {
              const covered = args.flatMap(({ span }) =>
                Array.from({ length: span[1] - span[0] }, (_, i) => span[0] + i),
              );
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
        { seed: 9, numRuns: 100 },
      ));

    test("gives a sentence the same answer, to the last digit, whatever shares its batch", () =>
      fc.assert(
        fc.asyncProperty(
          fc.array(fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 30, size: "max" }), { minLength: 2 }),
          async (batch) => {
            const requests = batch.map((tokens) => ({ sentences: [{ tokens }] }));
            const alone = [];
            for (const request of requests) alone.push(await labeler.label(request));
            expect(await Promise.all(requests.map((request) => labeler.label(request)))).toEqual(alone);
          },
        ),
        { seed: 3, numRuns: 12 },
      ));

    test("labels the end of the longest sentence", async () => {
      const tokens = [...Array(MAX_SENTENCE_WORDS - 2).fill("xqzvkj7wq"), "Ben", "ran"];
      const [sentence] = (await labeler.label({ sentences: [{ tokens, predicates: [tokens.length - 1] }] })).sentences;
      expect(sentence.tokens).toHaveLength(MAX_SENTENCE_WORDS);
      expect(sentence.frames).toMatchObject([{ text: "ran" }]);
    });
  });
});

test("a pack of an architecture that is not known asks for an upgrade", async () => {
  const pack = new Pack(readFileSync(FORMAT_1), MODEL_KIND);
  const model = writeModel(pack, { meta: { architecture: "later-1", language: "en" }, sections: {} });
  await expect(createLabeler({ model })).rejects.toMatchObject({
    code: "model_too_new",
    message: expect.stringMatching(/"later-1".*upgrade edge-srl/),
  });
});

test("a host that cannot run an encoder says what to do instead", async () => {
  const opening = openLabeler(readFileSync(locateModel("large")), { ...host, encoder: undefined });
  await expect(opening).rejects.toThrow(/runs only in Node.*srl serve --model large/);
});

test("an encoder other than the pack's is refused", async () => {
  const at = scratch({ "config.json": "{}", "tokenizer.json": "{}", "model.safetensors": "" });
  await expect(createLabeler({ model: "large", encoder: at() })).rejects.toMatchObject({
    code: "encoder_mismatch",
    message: expect.stringContaining("is not that of the FacebookAI/roberta-base"),
  });
});
