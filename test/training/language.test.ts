import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { writeCorpus } from "../../src/formats/index.ts";
import { encoderOf } from "../../src/model/pretrained/model.ts";
import { createLabeler } from "../../src/runtime/node.ts";
import { readTrainingFiles } from "../../training/src/data/training-files.ts";
import { namedPack } from "../../training/src/model/named-pack.ts";
import { train } from "../../training/src/model/train.ts";
import { scratch } from "../data/scratch.ts";
import { fromHub } from "../pretrained/hub-model.ts";

const GERMAN = fileURLToPath(new URL("../../../shared/data/up/de-up-dev.conllu.gz", import.meta.url));
const encoder = existsSync(GERMAN) && (await fromHub("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"));

test.skipIf(!encoder)(
  "a Universal Propositions file and a multilingual encoder give a German model (skipped without ../shared or the hub)",
  { timeout: 600_000 },
  async () => {
    const sentences = (await readTrainingFiles([GERMAN])).filter(({ tokens }) => tokens.length <= 16);
    const at = scratch({
      "train.conllu": writeCorpus(sentences.slice(80), "conllu"),
      "de-dev.conllu": writeCorpus(sentences.slice(0, 80), "conllu"),
    });
    const options = { language: "de", encoder, epochs: 20, rounds: [], hidden: 48, seed: 1, threads: 1, quiet: true };
    await train([at("train.conllu")], { ...options, adapterEpochs: 1, dev: [at("de-dev.conllu")], out: at("de.pack") });
    expect(Object.keys(encoderOf((await namedPack(at("de.pack"))).pack).adapters)).not.toEqual([]);

    const labeler = await createLabeler({ model: at("de.pack") });
    expect(labeler.card).toMatchObject({ language: "de", figures: { "de-dev, tokens": { las: expect.any(Number) } } });
    const tokens = "Wir haben die Zimmer gestern in der Stadt bekommen und wir kaufen ein Auto .".split(" ");
    const {
      sentences: [sentence],
      warnings,
    } = await labeler.label({ sentences: [{ tokens, predicates: [11] }] });
    labeler.dispose();
    expect(warnings).toBeUndefined();
    expect(sentence.frames[0].arguments).toContainEqual(expect.objectContaining({ role: "ARG0", text: "wir" }));
  },
);
