import { describe, expect, test } from "vitest";
import { factualOf } from "../../src/facts/factuality.ts";
import { english, languageOf } from "../../src/language/index.ts";
import { Clauses } from "../../src/syntax/clause.ts";
import { Tree } from "../../src/syntax/tree.ts";
import { sentenceOf } from "../formats/samples.ts";

const clausesOf = (words, language = english) => new Clauses(new Tree(sentenceOf(words).tokens), language);

const ANA = (head) => `Ana/Ana/PROPN/NNP/${head}/nsubj`;
const PAID = `${ANA(2)} paid/pay/VERB/VBD/0/root`;
const PAYS = `${ANA(2)} pays/pay/VERB/VBZ/0/root`;
const DENIED = `${ANA(4)} did/do/AUX/VBD/4/aux not/not/PART/RB/4/advmod pay/pay/VERB/VB/0/root`;
const QUESTION = `Did/do/AUX/VBD/3/aux ${ANA(3)} pay/pay/VERB/VB/0/root`;
const CONDITION = `If/if/SCONJ/IN/3/mark ${ANA(3)} pays/pay/VERB/VBZ/5/advcl we/we/PRON/PRP/5/nsubj win/win/VERB/VBP/0/root`;
const IN_THE_EVENT = `In/in/ADP/IN/3/case the/the/DET/DT/3/det event/event/NOUN/NN/8/obl that/that/SCONJ/IN/6/mark ${ANA(6)}
  pays/pay/VERB/VBZ/3/acl we/we/PRON/PRP/8/nsubj win/win/VERB/VBP/0/root`;
const under = (form, lemma) =>
  `${ANA(2)} ${form}/${lemma}/VERB/VBD/0/root to/to/PART/TO/4/mark pay/pay/VERB/VB/2/xcomp`;

describe("a clause", () => {
  test.each([
    ["a denial", DENIED, 3, { negation: [2, 3], mood: "statement", subject: 0 }],
    ["a question with no mark", QUESTION, 2, { mood: "question", subject: 1 }],
    ["a condition", CONDITION, 2, { mood: "condition", governor: 4, marker: "if" }],
    ["a condition that hangs from its own conjunction", IN_THE_EVENT, 5, { mood: "condition" }],
    [
      "a verb that only looks like a conjunction",
      `Laws/law/NOUN/NNS/2/nsubj provided/provide/VERB/VBD/0/root that/that/SCONJ/IN/5/mark ${ANA(5)} pays/pay/VERB/VBZ/2/ccomp`,
      4,
      { mood: "statement" },
    ],
    [
      "a past tense that the tree joins to an infinitive",
      `${under("hoped", "hope")} but/but/CCONJ/CC/6/cc left/leave/VERB/VBD/4/conj`,
      5,
      { link: "root", governor: undefined, subject: 0, conjunction: "but" },
    ],
    ["an infinitive", under("refused", "refuse"), 3, { subject: 0, governor: 1, link: "xcomp" }],
    [
      "a conjunct of a passive",
      `It/it/PRON/PRP/4/nsubj:pass was/be/AUX/VBD/4/aux:pass not/not/PART/RB/4/advmod sold/sell/VERB/VBN/0/root
       or/or/CCONJ/CC/6/cc lent/lend/VERB/VBN/4/conj`,
      5,
      { voice: "passive", subject: 0, auxiliaries: [1], negation: [2, 3] },
    ],
    [
      "a statement that runs on into a question",
      `${PAID} what/what/PRON/WP/4/nsubj happened/happen/VERB/VBD/2/parataxis ?/?/PUNCT/./2/punct`,
      1,
      { mood: "statement" },
    ],
    [
      "the question that a statement runs on into",
      `${PAID} what/what/PRON/WP/4/nsubj happened/happen/VERB/VBD/2/parataxis ?/?/PUNCT/./2/punct`,
      3,
      { mood: "question" },
    ],
  ])("is analysed: %s", (_, words, predicate, expected) => {
    expect(clausesOf(words).of(predicate)).toMatchObject(expected);
  });

  test("of a language with no profile has what the tree alone tells", () => {
    const words =
      "Es/es/PRON/PPER/4/nsubjpass wurde/werden/AUX/VAFIN/4/auxpass no/no/X/FM/4/neg verkauft/verkaufen/VERB/VVPP/0/root";
    expect(clausesOf(words, languageOf("de")).of(3)).toMatchObject({
      voice: "passive",
      subject: 0,
      negation: undefined,
    });
  });
});

describe("factual", () => {
  const SURE = 12;
  const told = (words, predicate, logOdds, about = predicate) =>
    factualOf(clausesOf(words), predicate, new Map([[about, logOdds]]));

  test.each([
    ["a denial", DENIED, 3],
    ["a question", QUESTION, 2],
    ["a condition", CONDITION, 2],
    ["what hangs on a condition", CONDITION, 4],
    ["what hangs on an event", IN_THE_EVENT, 7],
    ["a refusal", under("refused", "refuse"), 3],
    ["a wish", under("wanted", "want"), 3],
    ["a modal", `${ANA(3)} may/may/AUX/MD/3/aux pay/pay/VERB/VB/0/root`, 2],
    ["a slurred modal", `${ANA(3)} woulda/woulda/AUX/MD/3/aux paid/pay/VERB/VBD/0/root`, 2],
  ])("is low for %s, whatever a network says", (_, words, predicate) => {
    expect(told(words, predicate, undefined)).toBeLessThan(0.5);
    expect(told(words, predicate, SURE)).toBeLessThan(0.5);
  });

  test.each([
    ["a statement in the past", PAID, 1],
    ["a success", under("managed", "manage"), 3],
  ])("is high for %s, whatever a network says", (_, words, predicate) => {
    expect(told(words, predicate, undefined)).toBeGreaterThan(0.5);
    expect(told(words, predicate, -SURE)).toBeGreaterThan(0.5);
  });

  test.each([
    ["the present", PAYS, 1],
    ["the complement of an unknown verb", under("glorped", "glorp"), 3],
  ])("follows a network in %s", (_, words, predicate) => {
    expect(told(words, predicate, SURE)).toBeGreaterThan(0.9);
    expect(told(words, predicate, -SURE)).toBeLessThan(0.1);
  });

  test("asks a network about verbs alone, and gives a light verb's answer to its noun", () => {
    const copula = `${ANA(3)} is/be/AUX/VBZ/3/cop tall/tall/ADJ/JJ/0/root`;
    for (const word of [1, 2]) expect(told(copula, word, -SURE)).toBe(told(copula, 1, undefined));
    const light = `${ANA(2)} makes/make/VERB/VBZ/0/root decisions/decision/NOUN/NNS/2/obj`;
    expect(told(light, 2, -SURE, 1)).toBe(told(light, 1, -SURE));
  });
});
