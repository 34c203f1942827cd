// These need no data, so a broken model fails in any clone.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { seededRandom } from "../../src/base/random.ts";
import { MODEL_KIND } from "../../src/labeling/open.ts";
import { Lexicon } from "../../src/lexicon/lexicon.ts";
import { Pack } from "../../src/model/pack.ts";
import { WordVectors } from "../../src/model/word-vectors.ts";
import { createLabeler, locateModel } from "../../src/runtime/node.ts";
import { thirdPerson } from "../../training/src/english/rewrite.ts";
import { fromHub } from "../pretrained/hub-model.ts";

const BRACKET = /\[(\S+) ([^\]]+)\]/g;

const SENTENCES = readFileSync(new URL("sentences.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => line && !line.startsWith("#"))
  .map((line) => {
    const parts = [...line.matchAll(BRACKET)].map(([, label, words]) => ({ label, words }));
    const { label: sense, words: predicate } = parts.find(({ label }) => label.includes("."));
    const roles = parts.filter(({ label }) => label !== sense).map(({ label, words }) => `${label} ${words}`);
    return { text: line.replace(BRACKET, "$2"), predicate, answer: [sense, ...roles].join(" | ") };
  });

/** The lexicon's verbs among the commonest words. Many are more often nouns, as "water" and "people" are. */
function commonVerbs() {
  const pack = new Pack(readFileSync(locateModel("default")), MODEL_KIND);
  const [lexicon, vectors] = [Lexicon.fromPack(pack), WordVectors.fromPack(pack)];
  const isVerb = (text) =>
    lexicon
      .matches([{ text, lemma: text }], 0)
      .some(({ index, pos }) => pos.includes("v") && lexicon.senses[index].startsWith(`${text}.`));
  const words = Array.from({ length: 4000 }, (_, i) => vectors.wordAt(i + 1));
  return words.filter((word) => /^[a-z]{3,}$/.test(word) && isVerb(word));
}

const FRAMES = {
  statement: (verb, who, what) => [`The ${who} ${thirdPerson(verb)} the ${what}.`, 2],
  question: (verb, who, what) => [`Did the ${who} ${verb} the ${what}?`, 3],
  imperative: (verb, _, what) => [`${verb[0].toUpperCase()}${verb.slice(1)} the ${what}.`, 0],
};
const WHO = ["farmer", "teacher", "company", "girl", "committee", "pilot"];
const WHAT = ["boxes", "children", "garden", "documents", "horse", "kitchen"];

/** The sentences that must be wholly right, and the share of verbs that must get a frame. */
const LEAST = {
  small: { right: 43, statement: 0.98, question: 0.97, imperative: 0.97 },
  default: { right: 45, statement: 0.98, question: 0.98, imperative: 0.97 },
  large: { right: 45, statement: 0.97, question: 0.97, imperative: 0.93 },
};

describe.each(Object.keys(LEAST))("the model %s", async (model) => {
  const isThere = model !== "large" || (await fromHub("FacebookAI/roberta-base"));

  test.skipIf(!isThere)(
    "labels everyday sentences, and finds common verbs (large is skipped without the hub)",
    async () => {
      const labeler = await createLabeler({ model });
      const framesOf = async (text) => (await labeler.label(text)).sentences.flatMap(({ frames }) => frames);

      const wrong = [];
      for (const { text, predicate, answer } of SENTENCES) {
        const frame = (await framesOf(text)).find((found) => found.text === predicate);
        const given = [frame?.sense, ...(frame?.arguments ?? []).map(({ role, text }) => `${role} ${text}`)].join(
          " | ",
        );
        if (given !== answer) wrong.push(`${text} ${given}`);
      }
      expect.soft(SENTENCES.length - wrong.length, wrong.join("\n")).toBeGreaterThanOrEqual(LEAST[model].right);

      const random = seededRandom(4);
      const any = (list) => list[Math.floor(random() * list.length)];
      const verbs = commonVerbs().filter((_, i) => model !== "large" || i % 8 === 0);
      expect(verbs.length).toBeGreaterThan(100);
      for (const [kind, make] of Object.entries(FRAMES)) {
        const isFramed = async ([text, word]) => (await framesOf(text)).some(({ predicate }) => predicate === word);
        const framed = await Promise.all(verbs.map((verb) => isFramed(make(verb, any(WHO), any(WHAT)))));
        expect.soft(framed.filter(Boolean).length / verbs.length, kind).toBeGreaterThanOrEqual(LEAST[model][kind]);
      }
      labeler.dispose();
    },
  );
});
