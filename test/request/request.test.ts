import { expect, test } from "vitest";
import { SrlError } from "../../src/base/errors.ts";
import { MAX_SENTENCE_WORDS } from "../../src/base/limits.ts";
import { readInput } from "../../src/labeling/request.ts";
import { CONLLU, table } from "../formats/samples.ts";

test.each([
  ["a string", "  Go home. We  left.\n"],
  ["tokens", { sentences: [{ tokens: [] }, { tokens: ["New York", "won"] }, { tokens: [] }, { tokens: ["🙂"] }] }],
  ["CoNLL-U", { conllu: CONLLU }],
])("offsets slice the text of %s", async (_, request) => {
  const { text, sentences } = await readInput(request);
  expect(sentences.length).toBeGreaterThan(1);
  for (const item of sentences.flatMap((sentence) => [sentence, ...sentence.tokens])) {
    expect(text.slice(item.start, item.end)).toBe(item.text);
  }
});

test("given tokens are kept as they are, joined by single spaces", async () => {
  const sentences = [{ tokens: ["I", "don't."], predicates: [1, 0, 1] }, { tokens: ["Go"] }];
  expect(await readInput({ sentences, lambda: 0 })).toMatchObject({
    text: "I don't. Go",
    predicates: "content",
    lambda: 0,
    sentences: [{ parsed: false, predicates: [0, 1] }, { start: 9 }],
  });
});

test("CoNLL-U gives its tags and tree, and its predicates only when asked", async () => {
  const [first] = (await readInput({ conllu: CONLLU })).sentences;
  const word = { text: "did", start: 5, end: 8, lemma: "do", upos: "AUX", xpos: "VBD", head: 3, deprel: "aux" };
  expect([first.parsed, first.predicates, first.tokens[1]]).toEqual([true, undefined, word]);
  const given = await readInput({ conllu: CONLLU, predicates: "given" });
  expect(given.sentences.map(({ predicates }) => predicates)).toEqual([[3], []]);
  const marked = await readInput({ conllu: table("1 Go go VERB VB _ 0 root _ _ Y"), predicates: "given" });
  expect(marked.sentences[0].predicates).toEqual([0]);
});

test("CoNLL-U with no heads is left for the parser", async () => {
  expect((await readInput({ conllu: table("1 Go _ _ _ _ _ _ _ _") })).sentences[0].parsed).toBe(false);
});

test.each(["", " \n", { text: "" }, { sentences: [] }, { conllu: "# a comment\n" }])("%j is empty", async (request) => {
  expect((await readInput(request)).sentences).toEqual([]);
});

const tooMany = Array(MAX_SENTENCE_WORDS + 1).fill("go");
test.each([
  [null, "request_invalid", "the request must be an object or a string, not null"],
  [["Go"], "request_invalid", "not an array"],
  [{}, "request_invalid", 'exactly one of "text", "sentences" or "conllu", and has none'],
  [{ text: "", conllu: "" }, "request_invalid", 'and has "text" and "conllu"'],
  [{ txt: "Go" }, "request_invalid", 'the request has an unknown field "txt"'],
  [{ text: 5 }, "request_invalid", "text must be a string, not 5"],
  [{ text: "", predicates: "nouns" }, "request_invalid", '"content", "verbs", "all" or "given", not "nouns"'],
  [{ text: "", predicates: "given" }, "request_invalid", '"given" needs "conllu"'],
  [{ text: "", lambda: 1.5 }, "request_invalid", "lambda must be a number from 0 to 1, not 1.5"],
  [{ text: "", lambda: "0.5" }, "request_invalid", 'not "0.5"'],
  [{ text: "", lambda: Number.NaN }, "request_invalid", "not NaN"],
  [{ text: "", format: "pdf" }, "request_invalid", 'format must be "text", "markdown" or "html", not "pdf"'],
  [{ conllu: "", format: "html" }, "request_invalid", 'format: "html" needs "text", not "conllu"'],
  [{ text: "", offsets: "bytes" }, "request_invalid", '"utf16", "codepoint" or "utf8", not "bytes"'],
  [{ text: "", triples: "yes" }, "request_invalid", "triples must be true or false"],
  [{ text: "", abbreviations: "Tab." }, "request_invalid", "abbreviations must be an array"],
  [{ text: "", abbreviations: ["Tab.", "."] }, "request_invalid", "abbreviations[1] must be a word"],
  [{ sentences: ["Go"] }, "request_invalid", 'sentences[0] must be an object with "tokens", not "Go"'],
  [{ sentences: [{}] }, "request_invalid", "sentences[0].tokens is missing"],
  [{ sentences: [{ tokens: ["Go", ""] }] }, "request_invalid", "sentences[0].tokens[1] must be a non-empty string"],
  [
    { sentences: [{ tokens: ["Go"], predicate: 0 }] },
    "request_invalid",
    'sentences[0] has an unknown field "predicate"',
  ],
  [{ sentences: [{ tokens: ["Go"], predicates: [0.5] }] }, "request_invalid", "predicates[0] must be a whole number"],
  [
    { sentences: [{ tokens: ["Go"], predicates: [0, 1] }] },
    "predicate_out_of_range",
    "sentences[0].predicates[1] is 1",
  ],
  [{ sentences: [{ tokens: ["Go"], predicates: [-1] }] }, "predicate_out_of_range", "has tokens 0 to 0"],
  [{ sentences: [{ tokens: tooMany }] }, "sentence_too_long", `the limit is ${MAX_SENTENCE_WORDS}`],
  [
    { conllu: table(tooMany.map((_, i) => `${i + 1} go _ _ _ _ _ _ _ _`).join("\n")) },
    "sentence_too_long",
    "conllu, line 1",
  ],
  [
    { conllu: CONLLU.replace("\t4\tobj", "\t5\tobj") },
    "tree_invalid",
    'conllu, line 10: word 5, "boats", is its own head',
  ],
  [{ conllu: table("1 Go go VERB VB _ 0 _ _ _") }, "tree_invalid", "heads but no relations"],
  [{ conllu: table("1 Go go VERB VB _ 0 root _ _"), predicates: "given" }, "request_invalid", "needs an 11th column"],
  [{ conllu: "Go home." }, "corpus_invalid", "conllu, line 1: a CoNLL-U row has at least 10 columns"],
])("bad request %# is refused with its place and cause", async (request, code, message) => {
  await expect(readInput(request)).rejects.toThrow(SrlError);
  await expect(readInput(request)).rejects.toThrow(
    expect.objectContaining({ code, message: expect.stringContaining(message) }),
  );
});

test("a message is one short line, whatever the value", async () => {
  await expect(readInput({ text: "", predicates: "a\n\x1b\x9b".repeat(1000) })).rejects.toThrow(/^\P{Cc}{1,250}$/u);
});
