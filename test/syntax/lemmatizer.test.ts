import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MODEL_KIND } from "../../src/labeling/open.ts";
import { Lexicon } from "../../src/lexicon/lexicon.ts";
import { Pack } from "../../src/model/pack.ts";
import { createLabeler, locateModel } from "../../src/runtime/node.ts";
import { Lemmatizer } from "../../src/syntax/lemmatizer.ts";

const pack = new Pack(readFileSync(locateModel("default")), MODEL_KIND);
const lexicon = Lexicon.fromPack(pack);

test.each([
  ["preceded", "VERB VBD", "L:1:", "precede"],
  ["moping", "VERB VBG", "L:3:", "mope"],
  ["pitied", "VERB VBD", "L:3:", "pity"],
  ["clashes", "NOUN NNS", "L:1:", "clash"],
  ["allergies", "NOUN NNS", "L:1:", "allergy"],
  ["movies", "NOUN NNS", "L:1:", "movie"],
  ["grumpiest", "ADJ JJS", "L:4:good", "grumpiest"],
  ["bid", "VERB VBD", "L:2:", "bid"],
])("%s, as %s, has the right lemma though the network prefers the rule %s", (text, tag, rule, lemma) => {
  const lemmatizer = new Lemmatizer(pack, [rule, "L:0:"], lexicon);
  expect(lemmatizer.lemmaOf(text, ...tag.split(" "), Float32Array.of(3, 0))).toBe(lemma);
});

const sensesOf = (text, predicate) => {
  const words = text.split(" ").map((word) => ({ text: word, lemma: word, head: null, deprel: "dep" }));
  return new Lemmatizer(pack, [], lexicon).matchesOf(words, predicate).map(({ index }) => lexicon.senses[index]);
};

test.each([
  ["botched", "botch.01"],
  ["authorise", "authorize.01"],
  ["Reverting", "revert.01"],
])("%s, which the lexicon lacks, may be %s", (word, sense) => {
  expect(sensesOf(word, 0)).toContain(sense);
});

test("the end of a hyphenated word is no verb's particle", () => {
  expect(sensesOf("buy the shares up", 0)).toContain("buy_up.02");
  expect(sensesOf("buy the start - up", 0)).not.toContain("buy_up.02");
});

test("a noun's only preposition is no verb's particle, unless it follows the verb", async () => {
  const labeler = await createLabeler();
  const senseOf = async (text) => (await labeler.label(text)).sentences[0].frames[0].sense;
  expect(await senseOf("She signed the letters in the office.")).toMatch(/^sign\./);
  expect(await senseOf("She signed the visitors in.")).toMatch(/^sign_in\./);
  expect(await senseOf("She left his name out of the report.")).toMatch(/^leave_out\./);
});
