import { expect, test } from "vitest";
import { createLabeler } from "../../src/runtime/node.ts";

const labeler = await createLabeler();
const triplesIn = async (text) => (await labeler.label({ text, triples: true })).sentences[0].triples;
const appositionsIn = async (text) =>
  (await triplesIn(text)).flatMap(({ frame, subject, object }) =>
    frame === null ? `${subject.text} = ${object.text}` : [],
  );

test.each([
  "Dr. Lee (Stanford) led the study.",
  "Anna Berg (MIT) led the study.",
  "Ana took the keys, not Ben.",
  "Best regards, Maria Lopez",
  "Image: Paul Budd.",
  "12/03/2024, 10:33 - Ben: who bought it",
  "The equation $E = mc^2$ relates mass to energy.",
  "Personal communication, November 14, 1990.",
  "Chicago: University of Chicago Press, 1998.",
  "The cell consists of an anode, a cathode, a separator and a casing.",
  "The fund is set up under subsection (g).",
  "Burger King Corp. bought the King Street Hotel.",
])("there is no apposition in: %s", async (text) => {
  expect(await appositionsIn(text)).toEqual([]);
});

test.each([
  ["The World Health Organization (WHO) led the study.", "The World Health Organization = WHO"],
  ["The WHO (World Health Organization) led the study.", "The WHO = World Health Organization"],
  ["Attorney General Jay Nixon sued the firm.", "Jay Nixon = Attorney General"],
  ["Foreign Minister Ban Ki-moon took the post.", "Ban Ki-moon = Foreign Minister"],
  ["Georgia King, 62, won the race.", "Georgia King = 62"],
  ["We thanked our guide, Nina Park.", "Nina Park = our guide"],
])("the apposition of: %s", async (text, expected) => {
  expect(await appositionsIn(text)).toEqual([expected]);
});

test.each([
  ["Hundreds of workers lost their jobs.", "worker"],
  ["One of the engines caught fire.", "engine"],
  ["A number of residents filed complaints.", "resident"],
  ["The number of residents doubled.", "number"],
  ["Section 5 of the act bans it.", "section"],
  ["The spin-offs made a profit.", "spin-off"],
  ["The API returns an error.", "API"],
  ["THE TENANT PAYS THE RENT.", "tenant"],
  ["His wife Nancy Thirian sold the farm.", "Nancy Thirian"],
  ["Prime Minister Blair signed it.", "Blair"],
  ["Martin Luther King Jr. led the march.", "Martin Luther King Jr."],
  ["Burger King Corp. sold the chain.", "Burger King Corp."],
  ["Johnson & Johnson sued the firm.", "Johnson & Johnson"],
])("the subject of this is grouped by what it tells of: %s", async (text, lemma) => {
  const [{ subject }] = await triplesIn(text);
  expect(subject.lemma).toBe(lemma);
});

test.each([
  ["The patient denies pain, fever or nausea.", true],
  ["The law bans smoking or gambling.", true],
  ["The patient reports pain, fever or nausea.", false],
])("what is ruled out is so in all its alternatives: %s", async (text, holds) => {
  const triples = (await triplesIn(text)).filter(({ frame }) => frame === 0);
  expect(triples.length).toBeGreaterThan(1);
  expect(triples.map(({ factual }) => factual >= 0.5)).toEqual(triples.map(() => holds));
});

test("a cleft tells only of its clause", async () => {
  const triples = await triplesIn("It was Ben who signed the lease.");
  expect(triples.map(({ subject, relation }) => [subject.text, relation.text])).toEqual([["Ben", "signed"]]);
});

test("what is yet to be done has not been", async () => {
  const triples = await triplesIn("Acme is yet to pay the fine.");
  expect(triples.find(({ relation }) => relation.lemma === "pay").factual).toBeLessThanOrEqual(0.3);
});

test.each([
  "Smoking causes cancer (Smith, 2019; Lee & Park, 2020).",
  "Smoking (see van Dijk et al. 1998a, p. 4) causes cancer.",
  "Smoking causes cancer [12, 13].",
  "Smoking [sic] causes cancer [citation needed].",
])("a reference is in no triple: %s", async (text) => {
  const parts = (await triplesIn(text)).map(({ subject, object, adjuncts }) => [subject, object, ...adjuncts]);
  expect(parts.map((own) => own.map((part) => part?.text))).toEqual([["Smoking", "cancer"]]);
});

test.each([
  ["Ana and Ben visited Rome and Paris, respectively.", ["Ana Rome", "Ben Paris"]],
  ["Ana and Ben visited Rome and Paris.", ["Ana Rome", "Ana Paris", "Ben Rome", "Ben Paris"]],
])("two lists are paired only where the sentence says so: %s", async (text, pairs) => {
  expect((await triplesIn(text)).map(({ subject, object }) => `${subject.text} ${object.text}`)).toEqual(pairs);
});
