import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_SENTENCE_WORDS } from "../../src/base/limits.ts";
import { findTreeFault } from "../../src/formats/tree.ts";
import { workOf } from "../../src/http/limits.ts";
import { parked } from "../../src/http/parked.ts";
import { readingOf } from "../../src/labeling/reading.ts";
import { readInput } from "../../src/labeling/request.ts";
import { englishText } from "../../src/language/english/text.ts";
import { markupPassages } from "../../src/runtime/node/markup-passages.ts";
import { createLabeler } from "../../src/runtime/node.ts";
import { passagesOf } from "../../src/text/passages.ts";

const labeler = await createLabeler();
const sentencesOf = async (text, format) => (await labeler.label({ text, format, triples: true })).sentences;
const tripleOf = async (verb, text, format) =>
  (await sentencesOf(text, format)).flatMap(({ triples }) => triples).find(({ relation }) => relation.lemma === verb);

/** Each item that has a lead-in, as the model reads it. */
async function readingsOf(request) {
  return (await readInput(request)).sentences.flatMap(({ tokens, lead }) => {
    const words = lead && [...lead.parts.flatMap((part) => part.tokens), ...tokens.slice(lead.markers)];
    return words ? words.map(({ text }) => text).join(" ") : [];
  });
}

describe("an item is read with its lead-in", () => {
  test.each([
    ["text", "The firm did not:\n- pay overtime\n- keep records"],
    ["text", "The firm did not:\r\n\r\n1. pay overtime\r\n\r\n2. keep records"],
    ["text", "The firm did not—\n(a) pay overtime; or\n(b) keep records."],
    ["text", "The firm did not:\na. pay overtime\nb. keep records"],
    ["text", "The firm did not:\n  (A) pay overtime\n  (B) keep records"],
    ...["\uf0b7\t", "o\t", "-", "— ", "✔️ ", "❌ "].map((mark) => [
      "text",
      `The firm did not:\n${mark}pay overtime\n${mark}keep records`,
    ]),
    ["text", "The firm did not\n• pay overtime\n• keep records"],
    ["markdown", "The firm did **not**:\n\n* pay overtime\n\n  It was due.\n* keep records"],
    ["html", "<p>The firm did not:</p><ol><li><p>pay overtime<li>keep <b>records</b></ol>"],
    ["html", "<p>The firm did not:<br>• pay overtime<br>• keep records"],
    ["html", "<p>The firm did not:<p>(a) pay overtime;<p>(b) keep records."],
  ])("in %s: %j", async (format, text) => {
    const { subject, relation, object, negated, mood, factual } = await tripleOf("keep", text, format);
    expect([subject.text, relation.text, object.text]).toEqual(["The firm", "did not keep", "records"]);
    expect([negated, mood, factual < 0.5]).toEqual([true, "statement", true]);
    expect([subject, object].map(({ start, end }) => text.slice(start, end))).toEqual(["The firm", "records"]);
  });

  test("and takes its condition, and what governs it", async () => {
    expect((await tripleOf("bleed", "Call a doctor if:\n- you faint\n- the wound bleeds")).mood).toBe("condition");
    const { within, factual } = await tripleOf("meet", "The senator denied that he:\n- took bribes\n- met the donor");
    expect(within).toEqual({ frame: null, lemma: "deny", source: "The senator" });
    expect(factual).toBeLessThan(0.5);
  });

  test("and a participant that starts in the lead-in keeps the item's words", async () => {
    const text = "The letter to:\n- Ana arrived late";
    const { subject } = await tripleOf("arrive", text);
    expect([subject.text, text.slice(subject.start, subject.end)]).toEqual(["Ana", "Ana"]);
  });

  test("but its frames hold only its own words", async () => {
    const [, { tokens, frames, triples }] = await sentencesOf("We never:\n- said that Ana sold it\n- lied");
    expect(frames.map((frame) => frame.arguments.map(({ text }) => text))).toEqual([
      ["that Ana sold it"],
      ["Ana", "it"],
    ]);
    expect(tokens.map(({ head }) => head)).toEqual([1, null, 4, 4, 1, 4]);
    expect(triples.map(({ frame, within }) => [frame, within?.frame])).toEqual([
      [0, undefined],
      [1, 0],
    ]);
  });

  test.each([
    ["You must not do any of the following:\n- Copy it\n- Sell it", ["You must not Copy it", "You must not Sell it"]],
    [
      "In 2021 the town:\n- rebuilt a school\n- cut taxes",
      ["In 2021 the town rebuilt a school", "In 2021 the town cut taxes"],
    ],
    ["Staff are barred from:\n- taking gifts", ["Staff are barred from taking gifts"]],
    [
      "1. We shall not:\n(a) lie;\n(b) keep data that:\n(i) is old;\n(ii) is false;\n(c) spy.\n2. You pay.",
      [
        "We shall not lie ;",
        "We shall not keep data that :",
        "We shall not keep data that is old ;",
        "We shall not keep data that is false ;",
        "We shall not spy .",
      ],
    ],
    ["Never:\n- run\n  - it is wet\n- dive\n\nSwim.\n\n- Rest", ["Never run", "Never dive"]],
    ["Don't:\n- Don't run\n- Never dive\n- Shout", ["Do n't Shout"]],
    ["Must:\n- The app starts\n- Ana left in May\n- Backups are kept\n- Sell used cars", ["Must Sell used cars"]],
    ["We never:\n- lie\nand we always:\n- pay", ["We never lie and we always :", "We never lie and we always pay"]],
    ["We never:\n(g) lie\n(h) spy\n(i) steal", ["We never lie", "We never spy", "We never steal"]],
  ])("%j", async (text, readings) => expect(await readingsOf({ text })).toEqual(readings));

  test.each([
    "Things to do:",
    "If not:",
    "Why not:",
    "In May:",
    "Phase I:",
    "What we did:",
    "The ingredients:",
    "Follow these steps:",
    "To:",
    `${"Ana and Ben and ".repeat(20)}Cy did not:`,
  ])("unless that may be whole, or is very long: %s", async (lead) => {
    expect(await readingsOf({ text: `${lead}\n- chopped onions\n- call us` })).toEqual([]);
  });

  test("unless the two are too long for a sentence", async () => {
    const text = `We will not:\n- ${"go ".repeat(MAX_SENTENCE_WORDS - 2)}\n- stay`;
    expect(await readingsOf({ text })).toEqual(["We will not stay"]);
    expect(await sentencesOf(text)).toHaveLength(3);
  });
});

test("a server counts a lead-in for each item, and keeps it while the item waits", async () => {
  const { sentences } = await readInput({ text: "We will not:\n- lie\n- spy" });
  expect(sentences.map((sentence) => workOf(sentence).words)).toEqual([4, 5, 5]);
  expect(parked(sentences)()).toEqual(sentences);
});

const LEADS = ["We will not:", "Ana said that:", "Stop if", "Notes:", "It rained."];
const ITEMS = ["sell it", "keep data that:", "Ben left. He lied.", "🙂 `go` home", "is old; or"];
const lines = (marks) =>
  fc
    .array(
      fc.tuple(fc.constantFrom(...marks), fc.constantFrom(...LEADS, ...ITEMS), fc.constantFrom("\n", "\n\n", "\n\n\n")),
      { maxLength: 10, size: "max" },
    )
    // A passage that opens within a list cannot know the lists around that.
    .filter((some) => !some.some(([mark, text]) => mark === "  - " && /(:|if)$/.test(text)))
    .map((some) => some.flat().join(""));
const MARKS = {
  text: ["\n", "\n", "1. ", "1. ", "  - ", "  - ", "  "],
  markdown: ["", "", "- ", "- ", "  - ", "  ", "1. ", "> - "],
  html: ["<p>", "<ul><li>", "<ul><li>", "<li>", "<li>", "</ul>", "<ol><ol><li>", "<p>(a) "],
};

describe.each(Object.keys(MARKS))("lists in %s", (format) => {
  test("give trees, and spans and offsets that fit them", async () => {
    const property = fc.asyncProperty(lines(MARKS[format]), async (text) => {
      const sentences = await sentencesOf(text, format);
      for (const { tokens, frames, triples } of sentences) {
        expect(findTreeFault(tokens)).toBeUndefined();
        for (const { predicate, text: word, arguments: all } of frames) {
          expect(tokens[predicate].text).toBe(word);
          for (const { span, start, end } of all)
            expect([start, end]).toEqual([tokens[span[0]].start, tokens[span[1] - 1].end]);
        }
        for (const { frame, subject, object, adjuncts } of triples) {
          if (frame !== null) expect(frames[frame]).toBeDefined();
          const parts = format === "text" ? [subject, object, ...adjuncts].filter(Boolean) : [];
          expect(parts.map(({ start, end }) => text.slice(start, end))).toEqual(parts.map((part) => part.text));
        }
      }
      expect(await labeler.parse({ text, format })).toEqual(sentences.map(({ frames, triples, ...rest }) => rest));
    });
    await fc.assert(property, { seed: 1, numRuns: 100 });
  });

  test("keep their lead-ins in a file's passages", async () => {
    async function* requestsOf(text) {
      if (format === "text") for await (const passage of passagesOf([...text], "a")) yield { text: passage.text };
      else for await (const { request } of markupPassages({ text, format }, "a")) yield request;
    }
    let count = 0;
    const property = fc.asyncProperty(lines(MARKS[format]), async (text) => {
      const found = [];
      for await (const request of requestsOf(text)) found.push(...(await readingsOf(request)));
      expect(found).toEqual(await readingsOf({ text, format }));
      count += found.length;
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
    expect(count).toBeGreaterThan(50);
  });
});

describe("a list within a sentence", () => {
  test.each([
    ["The tenant shall (i) pay the rent, (ii) clean the flat and (iii) report any damage.", "pay", "shall pay"],
    ["The tenant did not (1) test the pump, (2) train the staff or (3) file the report.", "train", "did not train"],
    ["The tenant must not: (a) copy the key; (b) sell the key; or (c) remove any notice.", "sell", "must not sell"],
  ])("is read without its marks: %s", async (text, verb, words) => {
    const { subject, relation } = await tripleOf(verb, text);
    expect([subject.text, relation.text]).toEqual(["The tenant", words]);
  });

  test.each(["We repeal clauses (a) and (b) of section 4(a).", "Ana (1) beat Ben (2) on Sunday.", "Mix (a, b) well."])(
    "is not what only looks like one: %s",
    async (text) => {
      const [sentence] = (await readInput({ text })).sentences;
      expect(readingOf(sentence, false, englishText).read).toBe(sentence);
    },
  );
});
