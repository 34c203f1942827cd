import { expect, test } from "vitest";
import { TripleCounter } from "../../src/facts/count.ts";
import { createLabeler } from "../../src/runtime/node.ts";

const labeler = await createLabeler();
const triplesIn = async (text) => (await labeler.label({ text, triples: true })).sentences[0].triples;
const line = ({ subject, relation, object, factual }) =>
  `${factual < 0.5 ? "-" : "+"} ${[subject, relation, object].map((part) => part?.text ?? "").join("; ")}`;

test.each([
  ["Ana signed the lease, but Ben didn't.", "- Ben; didn't sign; the lease"],
  ["Ana didn't sign the lease but Ben did.", "+ Ben; did sign; the lease"],
  ["Ana signed the lease, and so did Ben.", "+ Ben; did sign; the lease"],
  ["Ana didn't sign the lease, nor did Ben.", "- Ben; nor did sign; the lease"],
  ["Ana didn't sign the lease, and neither did Ben.", "- Ben; neither did sign; the lease"],
  ["Acme has paid the fine, but Zenith hasn't.", "- Zenith; hasn't paid; the fine"],
  ["Acme was fined, but Zenith was not.", "- Zenith; was not fined; "],
  ["Some towns rely on coal, while others do not.", "- others; do not rely on; coal"],
  ["They promised to fix the roof and never did.", "- They; never did fix; the roof"],
  ["Acme was asked to pay the fine, and it did.", "+ it; did pay; the fine"],
])("an auxiliary stands for its verb: %s", async (text, triple) => {
  expect((await triplesIn(text)).map(line)).toContain(triple);
});

test.each([
  "I tried, but I can't.",
  "Ana wanted to sign the lease, but Ben didn't.",
  "Ana signed the lease on Monday, and Ben did on Friday.",
  "Ana signed the lease, didn't she?",
])("where the verb is in doubt, none is put in: %s", async (text) => {
  const frames = (await triplesIn(text)).map(({ frame }) => frame);
  expect(frames).toEqual([...new Set(frames)]);
});

test.each([
  ["She said that Acme was fined but Zenith was not.", "say"],
  ["They promised to fix the roof and never did.", undefined],
])("it is within what its own clause is within: %s", async (text, lemma) => {
  expect((await triplesIn(text)).find(({ negated }) => negated).within?.lemma).toBe(lemma);
});

test("the two clauses are counted apart", async () => {
  const counter = new TripleCounter();
  counter.add(await triplesIn("Ana signed the lease, but Ben didn't."));
  expect(counter.rows().map(({ agent, verb, patient, negated }) => [agent, verb, patient, negated])).toEqual([
    ["Ana", "sign", "lease", false],
    ["Ben", "sign", "lease", true],
  ]);
});
