import { expect, test } from "vitest";
import { seededRandom } from "../../src/base/random.ts";
import { findTreeFault } from "../../src/formats/tree.ts";
import { plainClauses } from "../../training/src/english/plain-clauses.ts";
import { roughen } from "../../training/src/english/roughen.ts";
import { parse } from "../classifiers/corpus.ts";

const sentence = () => ({
  tokens: parse(
    "The/DT/1/det shop/NN/2/nsubj sold/VBD/-/root a/DT/4/det lamp/NN/2/obj ,/,/2/punct too/RB/2/advmod ././2/punct",
  ),
  frames: [
    {
      predicate: 2,
      sense: "sell.01",
      arguments: [
        { role: "ARG0", head: 1, span: [0, 2] },
        { role: "ARG1", head: 4, span: [3, 5] },
      ],
    },
  ],
});

test("every rough form keeps a tree, and its labels on the same words", () => {
  const random = seededRandom(1);
  const forms = new Set();
  for (let run = 0; run < 300; run++) {
    const { tokens, frames } = roughen(sentence(), random);
    const words = tokens.map(({ text }) => text.toLowerCase());
    const [{ predicate, arguments: args }] = frames;
    expect(findTreeFault(tokens)).toBeUndefined();
    expect([predicate, ...args.map(({ head }) => head)].map((word) => words[word])).toEqual([
      expect.stringMatching(/^(sold|sells)$/),
      "shop",
      "lamp",
    ]);
    expect(args.map(({ span }) => words.slice(...span).join(" ")).join()).toMatch(/^(the )?shop,(a )?lamp$/);
    forms.add(tokens.map(({ text }) => text).join(" "));
  }
  const expected = [
    "The shop sold a lamp , too .",
    "Shop sells lamp , too",
    "The shop sold a lamp too",
    "the shop sold a lamp , too .",
  ];
  expect([...forms]).toEqual(expect.arrayContaining(expected));
});

test("a clause is put as a statement, a command and a question, with its roles on the same words", () => {
  const random = seededRandom(1);
  const forms = new Set();
  for (let run = 0; run < 100; run++) {
    const [{ tokens, frames }] = plainClauses(sentence(), random);
    const words = tokens.map(({ text }) => text);
    const roles = frames[0].arguments.map(({ role, span }) => `${role} ${words.slice(...span).join(" ")}`);
    expect(findTreeFault(tokens)).toBeUndefined();
    forms.add(`${words.join(" ")} ${roles.join(", ")}`);
  }
  const expected = [
    "The shop sells a lamp . ARG0 The shop, ARG1 a lamp",
    "Sell a lamp . ARG1 a lamp",
    "Did the shop sell a lamp ? ARG0 the shop, ARG1 a lamp",
  ];
  expect([...forms]).toEqual(expect.arrayContaining(expected));
});

test("a verb keeps its prepositional phrase in every plain form, as an object does", () => {
  const random = seededRandom(1);
  const { tokens, frames } = sentence();
  const place = parse("in/IN/6/case Rome/NNP/2/obl");
  frames[0].arguments.push({ role: "ARGM-LOC", head: 6, span: [5, 7] });
  const source = { tokens: [...tokens.slice(0, 5), { ...place[0], upos: "ADP" }, place[1]], frames };
  for (let run = 0; run < 20; run++) {
    expect(plainClauses(source, random)[0].frames[0].arguments.map(({ role }) => role)).toContain("ARGM-LOC");
  }
});
