import { expect, test } from "vitest";
import { seededRandom } from "../../src/base/random.ts";
import { findTreeFault } from "../../src/formats/tree.ts";
import { plainClauses } from "../../training/src/english/plain-clauses.ts";
import { roughen } from "../../training/src/english/roughen.ts";
import { stockOf } from "../../training/src/english/stock.ts";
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

const tree = (line) => parse(line).map((token) => (token.xpos === "IN" ? { ...token, upos: "ADP" } : token));
const verb = (text, lemma, xpos) => ({ tokens: [{ text, lemma, xpos, upos: "VERB", head: null, deprel: "root" }] });
const stock = stockOf([
  verb("sold", "sell", "VBN"),
  ...["seling", "selling", "Selling"].map((text) => verb(text, "sell", "VBG")),
  { tokens: tree("men/NNS/-/root in/IN/4/case a/DT/4/det red/JJ/4/amod van/NN/0/nmod") },
]);

/** Every plain form of the sentence's clause, with its roles, once its tree and its heads are checked. */
function plainForms(source) {
  const random = seededRandom(1);
  const forms = new Set();
  for (let run = 0; run < 1000; run++) {
    const [{ tokens, frames }] = plainClauses(source, stock, random);
    const words = tokens.map(({ text }) => text);
    const args = frames[0].arguments.toSorted((a, b) => a.head - b.head);
    expect(findTreeFault(tokens)).toBeUndefined();
    expect(args.filter(({ head, span }) => head < span[0] || head >= span[1])).toEqual([]);
    forms.add(
      `${words.join(" ")} ${args.map(({ role, span }) => `${role} ${words.slice(...span).join(" ")}`).join(", ")}`,
    );
  }
  return [...forms];
}

test("a clause is put as a statement, a command, a question and a caption, with its roles on the same words", () => {
  const forms = plainForms(sentence());
  expect(forms).toEqual(
    expect.arrayContaining([
      "The shop sells a lamp . ARG0 The shop, ARG1 a lamp",
      "Sell a lamp . ARG1 a lamp",
      "Did the shop sell a lamp ? ARG0 the shop, ARG1 a lamp",
      "The shop 's selling a lamp . ARG0 The shop, ARG1 a lamp",
      "The shop has sold a lamp . ARG0 The shop, ARG1 a lamp",
      "The shop in a red van selling a lamp . ARG0 The shop in a red van, ARG1 a lamp",
    ]),
  );
  expect(forms.filter((form) => form.includes("seling"))).toEqual([]);
});

test("a verb keeps its prepositional phrase in every plain form, and a passive's doer comes after it", () => {
  const { tokens, frames } = sentence();
  frames[0].arguments.push({ role: "ARGM-LOC", head: 6, span: [5, 7] });
  const place = tree("in/IN/6/case Rome/NNP/2/obl").map((token, i) => (i ? { ...token, upos: "PROPN" } : token));
  const forms = plainForms({ tokens: [...tokens.slice(0, 5), ...place], frames });
  expect(forms.filter((form) => !form.includes("ARGM-LOC in Rome"))).toEqual([]);
  expect(forms).toContain("A lamp was sold in Rome by the shop . ARG1 A lamp, ARGM-LOC in Rome, ARG0 by the shop");
});

test.each([
  ["Staff/NN/1/nsubj sold/VBD/-/root off/RP/1/compound:prt land/NN/1/obj", 3, []],
  ["Staff/NN/1/nsubj sold/VBD/-/root land/NN/1/obj off/RP/1/compound:prt", 2, [{ role: "C-V", head: 3, span: [3, 4] }]],
])(
  "a particle stands on either side of the object, and is labeled only apart from its verb: %s",
  (line, head, more) => {
    const args = [{ role: "ARG0", head: 0, span: [0, 1] }, { role: "ARG1", head, span: [head, head + 1] }, ...more];
    const forms = plainForms({
      tokens: parse(line),
      frames: [{ predicate: 1, sense: "sell_off.04", arguments: args }],
    });
    expect(forms.filter((form) => /^(Sell|Land was)/.test(form)).sort()).toEqual([
      "Land was sold off by staff . ARG1 Land, ARG0 by staff",
      "Sell land off . ARG1 land, C-V off",
      "Sell off land . ARG1 land",
    ]);
  },
);
