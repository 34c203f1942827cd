import { afterAll, beforeAll, describe, expect, test } from "vitest";
import type { Labeler } from "../../src/base/types.ts";
import { createClient } from "../../src/client/index.ts";
import { toAllenNlp } from "../../src/formats/allennlp.ts";
import { LABEL_LIMITS } from "../../src/http/limits.ts";
import * as schemas from "../../src/http/schemas.ts";
import { createLabeler } from "../../src/runtime/node.ts";
import { conlluCorpus, textCorpus } from "./corpus-fixtures.ts";
import { startWorkerd, type Workerd } from "./workerd.ts";

let workerd: Workerd;
let labeler: Labeler;

beforeAll(async () => {
  [workerd, labeler] = await Promise.all([startWorkerd(), createLabeler()]);
});
afterAll(() => workerd?.kill());

const send = (path: string, body: BodyInit, type = "application/json") =>
  fetch(workerd.url + path, { method: "POST", body, headers: { "content-type": type }, duplex: "half" });
const post = (path: string, body: unknown) => send(path, JSON.stringify(body));

async function expectProblem(response: Response, status: number, code: string, detail: RegExp) {
  expect(response.headers.get("content-type")).toBe("application/problem+json");
  expect(schemas.Problem.parse(await response.json())).toMatchObject({
    status,
    code,
    detail: expect.stringMatching(detail),
  });
  expect(response.status).toBe(status);
}

describe("POST /v1/label", () => {
  test("finds the buyer, the goods and the time", async () => {
    const { sentences } = await createClient({ url: workerd.url }).label("He bought tons of roses yesterday.");
    const frame = sentences[0].frames.find(({ sense }) => sense === "buy.01");
    expect(frame.arguments.map(({ role, text }) => [role, text])).toEqual([
      ["ARG0", "He"],
      ["ARG1", "tons of roses"],
      ["ARGM-TMP", "yesterday"],
    ]);
  });

  test.each([
    ["text", { text: "Zoë sold her “old” boat 🚣. The buyer has paid twice." }],
    ["options", { text: "She has been trying to leave.", predicates: "all", lambda: 0.9 }],
    ["tokens", { sentences: [{ tokens: ["Ana", "wants", "to", "sing"], predicates: [3] }, { tokens: [] }] }],
    ["trees", { conllu: conlluCorpus(3) }],
    ["a text long enough to be streamed", { text: textCorpus(200) }],
    [
      "markup",
      { text: "# 🚣 News\n\nAna **sold** Tab. 3.", format: "markdown", offsets: "utf8", abbreviations: ["Tab."] },
    ],
    ["triples", { text: "The senator denied taking bribes in 2019.", triples: true }],
    ["French, with its warning", { text: "Le chat est sur la table et il ne veut pas descendre de là. ".repeat(30) }],
    ["no words", { text: " \n" }],
  ])("gives the library's result for %s", async (_, request) => {
    const result = await (await post("/v1/label", schemas.LabelRequest.parse(request))).json();
    expect(result).toEqual(await labeler.label(request));
    expect(schemas.LabelResult.parse(result)).toEqual(result);
  });

  test("takes plain text in any declared charset, with options in the query", async () => {
    const text = "Zoë has left the café.";
    const expected = await labeler.label({ text, predicates: "all", lambda: 0.2 });
    const path = "/v1/label?predicates=all&lambda=0.2";
    expect(await (await send(path, text, "text/plain")).json()).toEqual(expected);
    expect(await (await send(path, Buffer.from(text, "latin1"), "text/plain; charset=ISO-8859-1")).json()).toEqual(
      expected,
    );
  });

  test.each([
    ["text/markdown; charset=utf-8", "markdown", "🚣 Ana **sold** it, see Abb. Two."],
    ["text/html", "html", "<h1>🚣</h1><p>Ana <b>sold</b> it, see Abb. Two."],
  ])("takes a body in %s", async (type, format, text) => {
    const response = await send("/v1/label?offsets=codepoint&abbreviations=Abb.,Taf.&triples=true", text, type);
    const options = { format, offsets: "codepoint", abbreviations: ["Abb.", "Taf."], triples: true };
    expect(await response.json()).toEqual(await labeler.label({ text, ...options }));
  });

  test("takes JSON as curl -d and Windows editors send it", async () => {
    const response = await send("/v1/label", '\ufeff{"text": "He left."}\r\n', "application/x-www-form-urlencoded");
    expect(await response.json()).toEqual(await labeler.label("He left."));
  });

  test("answers requests side by side each with its own result", async () => {
    const texts = [textCorpus(40), "He left.", textCorpus(9), "She sang a song."];
    const results = await Promise.all(texts.map(async (text) => (await post("/v1/label", { text })).json()));
    for (const [i, text] of texts.entries()) expect(results[i]).toEqual(await labeler.label(text));
  });

  test.each([
    [{ text: "a", predicates: "nouns" }, "request_invalid", /predicates.*"nouns"/],
    [{ text: "a", conllu: "" }, "request_invalid", /exactly one/],
    [{ txet: "a" }, "request_invalid", /"txet"/],
    [{ text: "a", lambda: 2 }, "request_invalid", /lambda/],
    [null, "request_invalid", /must be an object/],
    [{ sentences: [{ tokens: Array(257).fill("a") }] }, "sentence_too_long", /257 words/],
  ])("refuses what its schema refuses: %#", async (request, code, detail) => {
    expect(schemas.LabelRequest.safeParse(request).success).toBe(false);
    await expectProblem(await post("/v1/label", request), 400, code, detail);
  });

  test("names the place of other faults", async () => {
    const outOfRange = { sentences: [{ tokens: ["Go"], predicates: [1] }] };
    await expectProblem(await post("/v1/label", outOfRange), 400, "predicate_out_of_range", /sentences\[0\]/);
    const cycle = { conllu: conlluCorpus(1).replace("0\troot", "2\troot") };
    await expectProblem(await post("/v1/label", cycle), 400, "tree_invalid", /line \d/);
    await expectProblem(await send("/v1/label", '{"text": "a",}'), 400, "json_invalid", /position 13/);
    await expectProblem(await send("/v1/label?lambda=high", "a", "text/plain"), 400, "request_invalid", /lambda.*high/);
    await expectProblem(await send("/v1/label", Buffer.from([0xe9]), "text/plain"), 400, "encoding_invalid", /UTF-8/);
    await expectProblem(await send("/v1/label", "H\0e\0", "text/plain"), 400, "encoding_invalid", /NUL/);
    await expectProblem(await send("/v1/label", "%PDF-1.4", "text/plain"), 400, "encoding_invalid", /a PDF/);
    await expectProblem(await send("/v1/label", "<a/>", "text/xml"), 415, "unsupported_media_type", /text\/xml/);
    await expectProblem(await fetch(`${workerd.url}/v1/label`), 405, "method_not_allowed", /POST/);
    await expectProblem(await fetch(`${workerd.url}/v2/label`), 404, "not_found", /\/v2\/label/);
  });
});

describe("limits", () => {
  const { bodyBytes, textCharacters, words, wordPairs } = LABEL_LIMITS;
  const padded = (bytes: number) => '{"text": "He left."}'.padEnd(bytes);
  const inChunks = (text: string) => new Blob([text]).stream();

  test.each([String, inChunks])("a body at the limit is taken, and one byte more is not (%#)", async (form) => {
    expect((await send("/v1/label", form(padded(bodyBytes)))).status).toBe(200);
    await expectProblem(await send("/v1/label", form(padded(bodyBytes + 1))), 413, "body_too_large", /1,048,576/);
  });

  test("too much text, too many words and too many word pairs are each named", async () => {
    const sentences = (count: number, length: number, word = "a") =>
      Array(count).fill({ tokens: Array(length).fill(word) });
    for (const [request, detail] of [
      [{ text: " ".repeat(textCharacters + 1) }, /250,001 characters/],
      [{ sentences: sentences(words + 1, 1) }, /40,001 words/],
      [{ sentences: sentences(Math.ceil(wordPairs / 256 ** 2), 256) }, /word pairs/],
      [{ sentences: sentences(1, 256, "a".repeat(1000)) }, /word pairs/],
    ]) {
      await expectProblem(await post("/v1/label", request), 413, "request_too_large", detail);
    }
  });
});

describe("AllenNLP's protocol", () => {
  test("/predict answers in its exact shape", async () => {
    expect(await (await post("/predict", { sentence: "He bought roses." })).json()).toEqual({
      words: ["He", "bought", "roses", "."],
      verbs: [
        {
          verb: "bought",
          description: "[ARG0: He] [V: bought] [ARG1: roses] .",
          tags: ["B-ARG0", "B-V", "B-ARG1", "O"],
        },
      ],
    });
  });

  test("/predict_batch keeps the order, splits nothing, and has an entry for each auxiliary", async () => {
    const answers = await (
      await post("/predict_batch", [{ sentence: "" }, { sentence: "He left. She has stayed." }])
    ).json();
    const tokens = ["He", "left", ".", "She", "has", "stayed", "."];
    const { sentences } = await labeler.label({ sentences: [{ tokens }], predicates: "all" });
    expect(answers).toEqual([{ words: [], verbs: [] }, toAllenNlp(sentences[0])]);
    expect(schemas.Prediction.parse(answers[1]).verbs.map(({ verb }) => verb)).toEqual(["left", "has", "stayed"]);
    expect(await (await post("/predict_batch", [])).json()).toEqual([]);
  });

  test("a bad item is named", async () => {
    await expectProblem(await post("/predict_batch", [{ sentence: "a" }, {}]), 400, "request_invalid", /Item 1/);
    await expectProblem(await post("/predict_batch", { sentence: "a" }), 400, "request_invalid", /array/);
    await expectProblem(await post("/predict", { sentence: "a ".repeat(257) }), 400, "sentence_too_long", /257/);
  });
});

test("health and the model card", async () => {
  const client = createClient({ url: `${workerd.url}/` });
  expect(await client.health()).toEqual({ status: "ok" });
  expect(schemas.ModelCard.parse(await client.model())).toEqual(labeler.card);
});

test("the OpenAPI document has every route, each of which answers, and no dangling reference", async () => {
  const text = await (await fetch(`${workerd.url}/openapi.json`)).text();
  const { paths, components, servers } = JSON.parse(text);
  expect(servers).toEqual([{ url: workerd.url }]);
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => [method, path]),
  );
  expect(routes).toHaveLength(14);
  for (const [method, path] of routes) {
    const { status } = await fetch(workerd.url + path, { method });
    expect(paths[path][method].responses).toHaveProperty(String(status));
  }
  for (const [, name] of text.matchAll(/"#\/components\/schemas\/(\w+)"/g))
    expect(components.schemas).toHaveProperty(name);
});

test("with no keys set, the corpus routes refuse everyone", async () => {
  for (const authorization of ["Bearer ", "Bearer undefined", "Bearer :"]) {
    const response = await fetch(`${workerd.url}/v1/corpora`, { headers: { authorization } });
    await expectProblem(response, 401, "unauthorized", /API_KEYS/);
  }
});
