import { expect, test } from "vitest";
import { toConllu } from "../../src/formats/conllu.ts";
import { answer } from "../../src/http/answers.ts";
import { createLabeler } from "../../src/runtime/node.ts";

const labeler = await createLabeler({ model: "small" });
const rough = "They ap-\nproved the 🌹 plan \ud83d, but she didn ’t sign `it`. ".repeat(60);
const { sentences } = await labeler.label("Ana never sold the boat. ".repeat(120));
const given = [{ tokens: ["We", "didn't", "go"], predicates: [2] }, { tokens: [] }, { tokens: ["Stop"] }];

test.each([
  ["untidy text", { text: rough, offsets: "utf8", triples: true }],
  ["Markdown", { text: `# News\n\n**Now** ${rough}`, format: "markdown" }],
  ["an overlong sentence", { text: "and he ran, ".repeat(200) }],
  ["given words", { sentences: Array(150).fill(given).flat() }],
  ["given trees", { conllu: sentences.map(({ tokens }) => toConllu({ tokens })).join("") }],
])("%s that is answered in pieces has the library's result", async (_, request) => {
  const body = new TextEncoder().encode(JSON.stringify(request));
  const stream = answer({ route: "/v1/label", type: "", query: "", body }, labeler);
  const pieces = [await stream.next()];
  while (!pieces.at(-1).done) pieces.push(await stream.next());
  expect(pieces.length).toBeGreaterThan(2);
  expect(JSON.parse(pieces.map(({ value }) => value).join(""))).toEqual(await labeler.label(request));
});

test.each(["small", "default"])("%s answers others in the middle of a sentence of many predicates", async (model) => {
  const own = await createLabeler({ model });
  const tokens = "he gave her it to try to make him go ".repeat(20).trim().split(" ");
  const request = { sentences: [{ tokens, predicates: [...tokens.keys()] }], lambda: 0 };
  const body = new TextEncoder().encode(JSON.stringify(request));
  const { stats } = own;
  const seen = new Set();
  // Each of these labels has the model read another sentence, and counts no predicate.
  const others = setInterval(() => own.label("Hello!").then(() => seen.add(stats.predicates)));
  const { value } = await answer({ route: "/v1/label", type: "", query: "", body }, own).next();
  clearInterval(others);
  expect([...seen]).toEqual(expect.arrayContaining([60, 120, 180]));
  expect(JSON.parse(value)).toEqual(await own.label(request));
});
