import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { MODEL_KIND } from "../../src/labeling/open.ts";
import { english } from "../../src/language/index.ts";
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
  ["grumpiest", "ADJ JJS", "L:4:good", "grumpy"],
  ["happiest", "ADJ JJS", "L:3:", "happy"],
  ["wettest", "ADJ JJS", "L:3:", "wet"],
  ["finer", "ADJ JJR", "L:2:", "fine"],
  ["former", "ADJ JJR", "L:0:", "former"],
  ...`potatoes potato, canoes canoe, volcanoes volcano, viruses virus, excuses excuse, crises crisis, leaves leaf,
    midwives midwife, olives olive, calories calorie, nurseries nursery, matrices matrix, lenses lens, nuclei nucleus,
    geese goose, measles measles, moustaches moustache, beaches beach, MPs MP`
    .split(/,\s+/)
    .map((pair) => pair.split(" "))
    .map(([plural, singular]) => [plural, "NOUN NNS", "L:1:", singular]),
  ["chairmen", "NOUN NNS", "L:1:", "chairman"],
  ["Frenchmen", "PROPN NNPS", "K:1:", "Frenchman"],
  ["Children", "PROPN NNPS", "K:1:", "Child"],
  ["power", "VERB VB", "L:0:", "power"],
  ["educated", "ADJ JJ", "L:0:", "educated"],
  ["lessen", "VERB VB", "L:0:", "lessen"],
  ["are", "VERB VBP", "L:0:", "be"],
  ["bid", "VERB VBD", "L:2:", "bid"],
  ["dying", "VERB VBG", "L:4:ie", "die"],
  ["dyeing", "VERB VBG", "L:3:", "dye"],
  ["goin'", "VERB VBG", "L:0:", "go"],
  ["livin", "VERB VBG", "L:3:", "live"],
  ["gon", "VERB VBG", "L:0:", "go"],
  ["Gim", "VERB VB", "L:0:", "give"],
  ["lem", "VERB VB", "L:0:", "let"],
  ["slain", "VERB VBN", "L:0:", "slay"],
  ["co-wrote", "VERB VBD", "L:2:", "co-write"],
  ["underfed", "VERB VBN", "L:2:", "underfeed"],
  ["befell", "VERB VBD", "L:0:", "befall"],
  ["retook", "VERB VBD", "L:2:", "retake"],
  ["outsold", "VERB VBD", "L:4:", "outsell"],
  ["forwent", "VERB VBD", "L:4:", "forgo"],
  ["misspelt", "VERB VBN", "L:4:", "misspell"],
  ["stank", "VERB VBP", "L:0:", "stink"],
  ["reran", "VERB VBP", "L:0:", "rerun"],
  ["cofound", "VERB VB", "L:0:", "cofound"],
  ["outspent", "VERB VBN", "L:0:", "outspend"],
  ["handwoven", "VERB VBN", "L:1:", "handweave"],
  ["preheated", "VERB VBN", "L:1:", "preheat"],
  ["downvoting", "VERB VBG", "L:3:", "downvote"],
  ["mimicked", "VERB VBD", "L:2:", "mimic"],
  ["cached", "VERB VBN", "L:2:", "cache"],
  ["synced", "VERB VBN", "L:1:", "sync"],
  ["silted", "VERB VBN", "L:1:", "silt"],
  ["vlogged", "VERB VBD", "L:2:", "vlog"],
  ["ping", "VERB VBG", "L:3:", "ping"],
  ["indebted", "VERB VBN", "L:0:", "indebted"],
  ["ramped", "VERB VBD", "L:3:", "ramp"],
  ["reined", "VERB VBD", "L:1:", "rein"],
  ["tidied", "VERB VBD", "L:3:e", "tidy"],
  ["cratered", "VERB VBD", "L:3:", "crater"],
  ["taxied", "VERB VBD", "L:2:", "taxi"],
  ["palm", "VERB VB", "L:3:", "palm"],
  ["busk", "VERB VBP", "L:1:", "busk"],
])("%s, as %s, has the right lemma though the network prefers the rule %s", (text, tag, rule, lemma) => {
  const lemmatizer = new Lemmatizer(pack, [rule, "L:0:"], lexicon);
  expect(lemmatizer.lemmaOf(text, ...tag.split(" "), Float32Array.of(3, 0))).toBe(lemma);
});

test("spelling alone gives nearly every regular verb of the lexicon its own lemma, or leaves the choice open", () => {
  const verbs = [...new Set(lexicon.senses.map((sense) => sense.split(".")[0]))].filter(
    (lemma) =>
      /^[a-z]{4,}$/.test(lemma) && lexicon.matches([{ text: lemma, lemma }], 0).some(({ pos }) => pos.includes("v")),
  );
  expect(verbs.length).toBeGreaterThan(3000);
  expect(verbs.filter(english.isVerbSpelling).length / verbs.length).toBeGreaterThan(0.97);
  const misspelt = verbs.map((verb) => (verb.endsWith("e") ? verb.slice(0, -1) : `${verb}e`));
  expect(misspelt.filter(english.isVerbSpelling).length / verbs.length).toBeLessThan(0.25);
});

const sensesOf = (text, predicate, upos = "VERB") => {
  const words = text.split(" ").map((word) => ({ text: word, lemma: word, upos, head: null, deprel: "dep" }));
  return new Lemmatizer(pack, [], lexicon).matchesOf(words, predicate).map(({ index }) => lexicon.senses[index]);
};

test.each([
  ["botched", "botch.01"],
  ["authorise", "authorize.01"],
  ["Reverting", "revert.01"],
  ["centred", "center.01"],
  ["sauté", "saute.01"],
  ["re-submit", "resubmit.01"],
  ["login", "log_in.05"],
])("%s, which the lexicon lacks, may be %s", (word, sense) => {
  expect(sensesOf(word, 0)).toContain(sense);
});

test.each([
  ["recieved", "receive.01"],
  ["reccomend", "recommend.01"],
  ["writting", "write.01"],
  ["aquired", "acquire.01"],
  ["seperates", "separate.01"],
  ["suprised", "surprise.01"],
  ["undrstand", "understand.01"],
  ["develope", "develop.01"],
])("the verb %s is a slip for %s", (word, sense) => {
  expect(sensesOf(word, 0)).toContain(sense);
  expect(sensesOf(word, 0, "PROPN")).toEqual([]);
});

test.each(["unpick", "doomscroll", "yeeted"])("%s is no slip for a known verb", (word) => {
  expect(sensesOf(word, 0)).toEqual([]);
});

test("a hyphen that makes another word is kept", () => {
  expect(sensesOf("re-sign", 0)).not.toContain("resign.01");
  expect(sensesOf("re-cover", 0)).not.toContain("recover.01");
});

test.each([
  ["eviction", "evict.01"],
  ["shipment", "ship.01"],
  ["attendance", "attend.01"],
  ["purification", "purify.01"],
  ["customisation", "customize.01"],
  ["rehearsal", "rehearse.01"],
])("the noun %s, which the lexicon lacks, has the senses of its verb", (word, sense) => {
  expect(sensesOf(word, 0, "NOUN")).toContain(sense);
  expect(sensesOf(word, 0, "ADJ")).toEqual([]);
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

test.each([
  ["The plant ramped up production.", "ramp_up"],
  ["The bank reined in spending.", "rein_in"],
  ["She warded off the attack.", "ward_off"],
  ["He blurted out the answer.", "blurt_out"],
  ["The cat lay on the mat.", "lie"],
  ["Hens lay eggs.", "lay"],
])("a verb has a sense of its own lemma, and not of one that is spelt alike: %s", async (text, phrase) => {
  const labeler = await createLabeler();
  const [{ frames }] = (await labeler.label(text)).sentences;
  expect(frames.map(({ sense }) => sense.split(".")[0])).toContain(phrase);
  labeler.dispose();
});
