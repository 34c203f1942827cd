import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_SENTENCE_WORDS } from "../../src/base/limits.ts";
import { passagesOf } from "../../src/text/passages.ts";
import { splitText, splitWords } from "../../src/text/split.ts";

const wordsOf = (text) => splitWords(text).map((token) => token.text);
const sentencesOf = (text) => splitText(text).map((sentence) => sentence.text);

describe("words", () => {
  test.each([
    ["I can't, won't and shouldn't've.", "I ca n't , wo n't and should n't 've ."],
    ["We didn’t see Ana’s dogs’ bowls", "We did n’t see Ana ’s dogs ’ bowls"],
    ["I cannot, im gonna say I dont", "I can not , i m gon na say I do nt"],
    ["its a dog on its lead", "it s a dog on its lead"],
    ["a 52-year-old co-owner's e-mail", "a 52 - year - old co-owner 's e-mail"],
    ["$1,200.50 or 15% (by 5pm, 10:30 on 3/4/2021)", "$ 1,200.50 or 15 % ( by 5 pm , 10:30 on 3/4/2021 )"],
    ["the 21st, the 1980's and the '90s", "the 21st , the 1980's and the '90s"],
    ["See https://example.org/a_b?c=1&d=2.", "See https://example.org/a_b?c=1&d=2 ."],
    ["(www.example.org), ana.b@example.org; notes.pdf", "( www.example.org ) , ana.b@example.org ; notes.pdf"],
    ["We shipped v2.1.0 on Python3.11.", "We shipped v2.1.0 on Python3.11 ."],
    [
      "Edit README.md, src/app/main.ts or (/etc/ssh/sshd_config).",
      "Edit README.md , src/app/main.ts or ( /etc/ssh/sshd_config ) .",
    ],
    ["Call user.save() in C++, C# or .NET; see bit.ly/a1.", "Call user.save() in C++ , C# or .NET ; see bit.ly/a1 ."],
    ["red/green/blue, and/or 3 / 4", "red / green / blue , and / or 3 / 4"],
    ["theyll say we couldve won", "they ll say we could ve won"],
    ["Call 555-010-0199 and/or AT&T's desk", "Call 555-010-0199 and / or AT&T 's desk"],
    ["Dr. J. Okoye of the U.S. left at 9 a.m.", "Dr. J. Okoye of the U.S. left at 9 a.m ."],
    ["Wait... what?! No--never :)", "Wait ... what ?! No -- never :)"],
    ["“Olé,” said Zoë—twice", "“ Olé , ” said Zoë — twice"],
    ["cafe\u0301\u00a0noir", "cafe\u0301 noir"],
    ["ok👍🏽👩‍👩‍👧🇫🇷 #win @ana", "ok 👍🏽 👩‍👩‍👧 🇫🇷 #win @ana"],
    ["\ufeffO'Neil's o'clock", "O'Neil 's o'clock"],
    ["constructor __proto__", "constructor __ proto __"],
  ])("%s", (text, expected) => expect(wordsOf(text)).toEqual(expected.split(" ")));
});

describe("sentences", () => {
  test.each([
    ["Dr. Li left.", "We stayed!", "Why?", "nobody knows"],
    ["Mr. A. B. Cole paid $3.50 on Jan. 5 at Acme Inc. in St. Paul."],
    ["They sell nails, glue, etc.", "We bought none."],
    ["She moved to the U.S.", "Her son stayed."],
    ["The U.S. Senate met, e.g. The Hill says so."],
    ["He said, “Go home.”", "“No,” I said."],
    ['"Why?" Mara asked.', '"Stop!"', "He said nothing."],
    ["It was late (very late!) when we left.", "(We walked.)", "It rained."],
    ["Well... maybe not."],
    ["It opened in 1901.[3]", "It shut in 1950. [4]"],
    ["1. Mix the flour.", "2. Add eggs."],
    ["We won! 🎉", "Come over."],
  ])("%s", (...sentences) => expect(sentencesOf(sentences.join(" "))).toEqual(sentences));

  test.each(["\n", "\r\n", "\r"])("a blank line ends a sentence, and a wrapped line does not (%j)", (end) => {
    const [title, body] = ["A title", `The board thanked${end}Mara Voss for her${end}long service.`];
    expect(sentencesOf(`\ufeff${title}${end} ${end}${body}${end}`)).toEqual([title, body]);
  });

  test("wrapping at any width changes nothing", () => {
    const text = "Ms. Voss - our chair - read The Times on May 12. Then she and I left for St. Paul. It rained, etc.";
    const expected = splitText(text).map(({ tokens }) => tokens);
    const changed = [...text.matchAll(/ /g)].filter(({ index }) => {
      const wrapped = `${text.slice(0, index)}\n${text.slice(index + 1)}`;
      return JSON.stringify(splitText(wrapped).map(({ tokens }) => tokens)) !== JSON.stringify(expected);
    });
    expect(changed.map(({ index }) => text.slice(index + 1, index + 10))).toEqual([]);
  });

  test("list items and a headline stand alone", () => {
    expect(sentencesOf("Bring:\n- warm socks\n- a torch")).toEqual(["Bring:", "- warm socks", "- a torch"]);
    expect(sentencesOf("Mill shuts\nThe owner left.")).toEqual(["Mill shuts", "The owner left."]);
  });

  test("an overlong sentence is cut at its strongest pause, and says so", () => {
    const clause = "we walked , we ran ".repeat(30);
    const sentences = splitText(`${clause}; ${clause}. It ended.`);
    expect(sentences.map(({ split, tokens }) => [split, tokens.at(-1).text])).toEqual([
      [true, ";"],
      [true, "."],
      [undefined, "."],
    ]);
    expect(splitText("go ".repeat(MAX_SENTENCE_WORDS)).map(({ split }) => split)).toEqual([undefined]);
  });

  test("text without words has no sentences", () => expect(splitText(" \n\u00a0\ufeff")).toEqual([]));
});

function expectExact(text) {
  const sentences = splitText(text);
  let cursor = 0;
  for (const { text: sentence, start, end, tokens } of sentences) {
    const fits = tokens.length <= MAX_SENTENCE_WORDS && start === tokens[0].start && end === tokens.at(-1).end;
    if (!fits || text.slice(start, end) !== sentence) expect.fail(`bad sentence at ${start}`);
    for (const token of tokens) {
      const exact = token.start >= cursor && text.slice(token.start, token.end) === token.text;
      if (!exact || !/^\S+$/.test(token.reading ?? token.text)) expect.fail(`bad token at ${token.start}`);
      if (text.isWellFormed() && !token.text.isWellFormed()) expect.fail(`a character is cut at ${token.start}`);
      cursor = token.end;
    }
  }
  const visible = (some) => some.replace(/[-\s\p{Cf}\p{Cc}\ufffe]/gu, "");
  // A hyphen that broke a word may fall between two of its tokens.
  expect(visible(sentences.flatMap(({ tokens }) => tokens.map((token) => token.text)).join(""))).toBe(visible(text));
}

test("tokens and sentences reproduce any text exactly", () => {
  const pieces =
    "a|The|Mr|U.S|n't|'s|’|its|İ|ſ|re-|www.|a@b|1|5pm|.|...|?|(|)|[|]|\"|:|-|$|🙂|\u200d|\u0301|\ufeff|\u200b|\u00ad|-\n|‘|n|t|ﬁ| |\n|\r";
  const part = fc.oneof(fc.constantFrom(...pieces.split("|")), fc.string({ unit: "binary", maxLength: 2 }));
  const text = fc.array(fc.oneof({ arbitrary: fc.constantFrom(...pieces.split("|")), weight: 3 }, part), {
    maxLength: 40,
    size: "max",
  });
  fc.assert(
    fc.property(text, (parts) => expectExact(parts.join(""))),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  "a",
  "a.",
  "a-",
  "re-",
  "1,",
  ".",
  "( ",
  "' ",
  "\n ",
  "a@",
  "www.",
  "🙂 ",
  "\u0301",
  "x's",
  "1|",
  "7",
  "a/",
  "/a.",
  "a1.",
])("a long run of %j is cut within the limits", (unit) => expectExact(unit.repeat(20_000)));

describe("streamed text", () => {
  async function passages(text, size) {
    async function* chunks() {
      for (let i = 0; i < text.length; i += size) yield text.slice(i, i + size);
    }
    const found = [];
    for await (const passage of passagesOf(chunks(), "sample")) found.push(passage);
    return found;
  }
  const outline = (text, offset = 0) =>
    splitText(text).map(({ start, end, split }) => [start + offset, end + offset, split]);

  test("is cut at blank lines, however it is chunked", async () => {
    const text = "\r\n\r\nOne line\r\nwrapped.\r\n\r\n\r\nTwo.";
    for (const size of [1, 2, 3, 100]) {
      expect((await passages(text, size)).flatMap((passage) => outline(passage.text, passage.start))).toEqual(
        outline(text),
      );
      expect(await passages(text, size)).toEqual(await passages(text, 1));
    }
  });

  test.each(["Dr. Li sold 3 boats. ", "and on "])("with no blank line keeps its sentences: %j", async (unit) => {
    const text = unit.repeat(15_000);
    const found = await passages(text, 7_001);
    expect(Math.max(...found.map((passage) => passage.text.length))).toBeLessThan(text.length / 3);
    expect(found.flatMap((passage) => outline(passage.text, passage.start))).toEqual(outline(text));
  });
});
