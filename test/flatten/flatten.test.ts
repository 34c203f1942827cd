import { expect, test } from "vitest";
import { flattenFrame } from "../../src/facts/flatten.ts";
import { explain, modifierName } from "../../src/roles/explain.ts";
import { sentenceOf } from "../formats/samples.ts";

test.each([
  [
    "an active verb with its particle and modifiers",
    `Omar/Omar/PROPN/NNP/4/nsubj may/may/AUX/MD/4/aux not/not/PART/RB/4/advmod turn/turn/VERB/VB/0/root it/it/PRON/PRP/4/obj
     down/down/ADP/RP/4/compound:prt here/here/ADV/RB/4/advmod today/today/NOUN/NN/4/obl again/again/ADV/RB/4/advmod`,
    [
      3,
      "turn_down.05",
      ["ARG0", 0, 1],
      ["ARGM-MOD", 1, 2],
      ["ARGM-NEG", 2, 3],
      ["ARG1", 4, 5],
      ["C-V", 5, 6],
      ["ARGM-LOC", 6, 7],
      ["ARGM-TMP", 7, 8],
      ["ARGM-TMP", 8, 9],
    ],
    {
      who: "Omar",
      did: "turn down",
      what: "it",
      negation: "not",
      modality: "may",
      when: "today, again",
      where: "here",
    },
  ],
  [
    "a passive, without its by",
    "It/it/PRON/PRP/3/nsubj:pass was/be/AUX/VBD/3/aux:pass sold/sell/VERB/VBN/0/root by/by/ADP/IN/5/case Mara/Mara/PROPN/NNP/3/obl:agent",
    [2, "sell.01", ["ARG1", 0, 1], ["ARG0", 3, 5, 4]],
    { who: "Mara", did: "sold", what: "It" },
  ],
  [
    "a passive, without the preposition that it leaves behind",
    "She/she/PRON/PRP/3/nsubj:pass was/be/AUX/VBD/3/aux:pass cared/care/VERB/VBN/0/root for/for/ADP/IN/3/obl",
    [2, "care.03", ["ARG1", 0, 1], ["C-ARG1", 3, 4]],
    { did: "cared", what: "She" },
  ],
  [
    "a clause, without the word that joins it to another",
    "when/when/ADV/WRB/3/advmod we/we/PRON/PRP/3/nsubj sang/sing/VERB/VBD/0/root",
    [2, "sing.01", ["ARGM-TMP", 0, 1], ["ARG0", 1, 2]],
    { who: "we", did: "sang" },
  ],
  [
    "a passive with no agent",
    "It/it/PRON/PRP/3/nsubj:pass was/be/AUX/VBD/3/aux:pass broken/break/VERB/VBN/0/root",
    [2, "break.01", ["ARG1", 0, 1]],
    { did: "broken", what: "It" },
  ],
  [
    "a bare participle",
    "boats/boat/NOUN/NNS/0/root sold/sell/VERB/VBN/1/acl",
    [1, "sell.01", ["ARG1", 0, 1]],
    { did: "sold", what: "boats" },
  ],
  [
    "an unaccusative in the perfect",
    "Prices/price/NOUN/NNS/3/nsubj have/have/AUX/VBP/3/aux fallen/fall/VERB/VBN/0/root",
    [2, "fall.01", ["ARG1", 0, 1]],
    { who: "Prices", did: "fallen" },
  ],
  [
    "an imperative",
    "Break/break/VERB/VB/0/root it/it/PRON/PRP/1/obj",
    [0, "break.01", ["ARG1", 1, 2]],
    { did: "Break", what: "it", mood: "command" },
  ],
  [
    "a copula",
    "Mara/Mara/PROPN/NNP/3/nsubj is/be/AUX/VBZ/3/cop tall/tall/ADJ/JJ/0/root",
    [1, "be.01", ["ARG1", 0, 1], ["ARG2", 2, 3]],
    { who: "Mara", did: "is", what: "tall" },
  ],
  [
    "a raising verb",
    "He/he/PRON/PRP/2/nsubj seems/seem/VERB/VBZ/0/root tired/tired/ADJ/JJ/2/xcomp",
    [1, "seem.01", ["ARG1", 0, 1], ["C-ARG1", 2, 3]],
    { who: "He", did: "seems", what: "tired" },
  ],
  [
    "an object that is not ARG1",
    "Ana/Ana/PROPN/NNP/2/nsubj helped/help/VERB/VBD/0/root us/we/PRON/PRP/2/obj",
    [1, "help.01", ["ARG0", 0, 1], ["ARG2", 2, 3]],
    { who: "Ana", did: "helped", what: "us" },
  ],
  [
    "a numbered argument that is a place",
    "Ana/Ana/PROPN/NNP/2/nsubj put/put/VERB/VBD/0/root it/it/PRON/PRP/2/obj in/in/ADP/IN/5/case storage/storage/NOUN/NN/2/obl",
    [1, "put.01", ["ARG0", 0, 1], ["ARG1", 2, 3], ["ARG2", 3, 5, 4, "destination"]],
    { who: "Ana", did: "put", what: "it", where: "in storage" },
  ],
  [
    "a relative clause, by its noun",
    "men/man/NOUN/NNS/0/root who/who/PRON/WP/3/nsubj arrived/arrive/VERB/VBD/1/acl:relcl",
    [2, "arrive.01", ["ARG1", 0, 1], ["R-ARG1", 1, 2]],
    { who: "men", did: "arrived" },
  ],
  [
    "a quotation in two pieces",
    "Boats/boat/NOUN/NNS/4/nsubj he/he/PRON/PRP/3/nsubj said/say/VERB/VBD/4/parataxis sink/sink/VERB/VBP/0/root",
    [2, "say.01", ["ARG1", 0, 1], ["ARG0", 1, 2], ["C-ARG1", 3, 4]],
    { who: "he", did: "said", what: "Boats sink" },
  ],
  [
    "a contraction, in full",
    "We/we/PRON/PRP/4/nsubj wo/will/AUX/MD/4/aux n't/not/PART/RB/4/advmod pay/pay/VERB/VB/0/root",
    [3, "pay.01", ["ARG0", 0, 1], ["ARGM-MOD", 1, 2], ["ARGM-NEG", 2, 3]],
    { who: "We", did: "pay", negation: "not", modality: "will" },
  ],
  [
    "not only, which denies nothing",
    "We/we/PRON/PRP/4/nsubj not/not/PART/RB/4/advmod only/only/ADV/RB/4/advmod paid/pay/VERB/VBD/0/root",
    [3, "pay.01", ["ARG0", 0, 1], ["ARGM-NEG", 1, 2]],
    { who: "We", did: "paid" },
  ],
  [
    "a denial by the subject",
    "Neither/neither/DET/DT/2/det side/side/NOUN/NN/3/nsubj signed/sign/VERB/VBD/0/root",
    [2, "sign.02", ["ARG0", 0, 2, 1]],
    { who: "Neither side", did: "signed", negation: "neither" },
  ],
  [
    "a question",
    "Did/do/AUX/VBD/3/aux Ana/Ana/PROPN/NNP/3/nsubj pay/pay/VERB/VB/0/root",
    [2, "pay.01", ["ARG0", 1, 2]],
    { who: "Ana", did: "pay", mood: "question" },
  ],
  [
    "a noun",
    "Mara/Mara/PROPN/NNP/3/nmod:poss 's/'s/PART/POS/1/case sale/sale/NOUN/NN/0/root of/of/ADP/IN/5/case boats/boat/NOUN/NNS/3/nmod",
    [2, "sell.01", ["ARG0", 0, 2], ["ARG1", 3, 5, 4]],
    { who: "Mara", did: "sale", what: "boats" },
  ],
])("flattens %s", (_, words, frame, expected) => {
  const sentence = sentenceOf(words, frame);
  expect(flattenFrame(sentence.frames[0], sentence)).toStrictEqual({ ...expected, sense: frame[1] });
});

test("flattens a light verb and its noun to one event", () => {
  const sentence = sentenceOf(
    "He/he/PRON/PRP/2/nsubj made/make/VERB/VBD/0/root a/a/DET/DT/4/det decision/decision/NOUN/NN/2/obj",
    [1, "make.LV", ["ARGM-PRR", 3, 4]],
    [3, "decide.01", ["ARG0", 0, 1], ["ARGM-LVB", 1, 2]],
  );
  const event = { who: "He", did: "made a decision", sense: "decide.01" };
  expect(sentence.frames.map((frame) => flattenFrame(frame, sentence))).toEqual([event, event]);
});

test("explains PropBank's labels, in either spelling, and no others", () => {
  expect(explain("ARGM-TMP")).toMatch(/^time: /);
  expect(explain("a0")).toBe(explain("ARG0"));
  expect(explain("R-AM-LOC")).toMatch(/refers to ARGM-LOC \(location/);
  expect(explain("C-V")).toMatch(/^particle/);
  expect(["ARG9", "ARGM-XYZ", "R-C-ARGM-TMP", "constructor", ""].map(explain)).toEqual(Array(5).fill(undefined));
  expect(["R-ARGM-TMP", "ARG0"].map(modifierName)).toEqual(["time", undefined]);
});
