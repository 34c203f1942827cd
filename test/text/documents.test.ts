import { existsSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_SENTENCE_WORDS } from "../../src/base/limits.ts";
import { findTreeFault } from "../../src/formats/tree.ts";
import { readingOf } from "../../src/labeling/reading.ts";
import { readInput } from "../../src/labeling/request.ts";
import { englishText } from "../../src/language/english/text.ts";
import { createLabeler } from "../../src/runtime/node.ts";
import { table } from "../formats/samples.ts";

const labeler = await createLabeler();
const sentencesOf = async (request) => (await labeler.label(request)).sentences;
const rolesOf = (frame) => Object.fromEntries(frame.arguments.map(({ role, text }) => [role, text]));
const frameOf = ({ frames }, word) => frames.find(({ text }) => text === word);
const without = (keys, value) =>
  JSON.parse(JSON.stringify(value, (key, inner) => (keys.includes(key) ? undefined : inner)));

const SENTENCES = [
  "The council approved the budget on Monday.",
  "Zoë didn’t sell her café 🙂 to AT&T, and she won't.",
  '"Why," asked Dr. Li, "did 𝒜cme (a mill) hire 1,200 people in 東京?"',
  "Prices rose by 5% after the storm, which hurt farmers.",
];
const INLINE = [
  ["<b>", "</b>"],
  ['<a href="/a b" title="It > ran.">', "</a >"],
  ["<span class=x><em>", "</em></span>"],
  ["<my-tag><!-- no. -->", "</my-tag>"],
];
const WRAPPERS = {
  html: INLINE,
  markdown: [
    ...INLINE,
    ["*", "*"],
    ["__", "__"],
    ["***", "***"],
    ["~~", "~~"],
    ["[", '](a_b.html "A. B")'],
    ["[**", "**][ref]"],
  ],
};

/** Some sentences, and the same with runs of their words wrapped and their characters escaped. */
const marked = (format) =>
  fc
    .tuple(
      fc.shuffledSubarray(SENTENCES, { minLength: 1, maxLength: 2 }),
      fc.array(
        fc.tuple(
          fc.integer({ min: 1, max: 4 }),
          fc.option(fc.constantFrom(...WRAPPERS[format]), { freq: 3 }),
          fc.boolean(),
        ),
        {
          minLength: 30,
          maxLength: 30,
        },
      ),
    )
    .map(([sentences, runs]) => {
      const plain = sentences.join(" ");
      const words = plain.split(" ");
      const parts = runs.map(([length, wrapper, asEntities]) => {
        const run = words.splice(0, length).join(" ");
        const escaped = run.replace(asEntities ? /[^ a-z]/gu : /&/g, (found) => `&#${found.codePointAt(0)};`);
        return run && wrapper ? wrapper.join(escaped) : escaped;
      });
      const body = parts.filter(Boolean).join(" ");
      return { plain, text: format === "html" ? `<h1>😀</h1>\r\n<p>${body}</p>` : `# 😀\r\n${body}\r\n\r\n[ref]: /a` };
    });

const SLICERS = {
  utf16: (text, { start, end }) => text.slice(start, end),
  codepoint: (text, { start, end }) => [...text].slice(start, end).join(""),
  utf8: (text, { start, end }) => Buffer.from(text).subarray(start, end).toString(),
};

/** All that has a text and offsets, but a triple's relation, whose words need not be in a row. */
const itemsOf = (sentences) =>
  sentences.flatMap((sentence) => [
    sentence,
    ...sentence.tokens,
    ...sentence.frames.flatMap((frame) => frame.arguments),
    ...(sentence.triples ?? []).flatMap(({ subject, object, adjuncts }) =>
      [subject, object, ...adjuncts].filter(Boolean),
    ),
  ]);

describe.each(["markdown", "html"])("%s", (format) => {
  test("wrapping any words in emphasis, links or tags changes nothing but the offsets", () =>
    fc.assert(
      fc.asyncProperty(marked(format), async ({ plain, text }) => {
        const [, ...found] = await sentencesOf({ text, format, triples: true });
        const expected = await sentencesOf({ text: plain, triples: true });
        expect(without(["start", "end"], found)).toEqual(without(["start", "end"], expected));
      }),
      { seed: 13, numRuns: 40 },
    ));

  test.each(Object.keys(SLICERS))("offsets in %s run from the first word's source to the last's", (offsets) =>
    fc.assert(
      fc.asyncProperty(marked(format), async ({ text }) => {
        for (const item of itemsOf(await sentencesOf({ text, format, offsets, triples: true }))) {
          const slice = SLICERS[offsets](text, item);
          const shown = slice
            .replace(/<a .*?">|<[^>]*>|\]\([^)]*\)|\]\[ref\]|[*_~[]/g, "")
            .replace(/&#(\d+);/g, (_, code) => String.fromCodePoint(code));
          expect(shown).toBe(item.text);
          expect(slice).not.toMatch(/^[<*_~[\s]|(?:[>*_~\]\s]|B"\))$/);
        }
      }),
      { seed: 14, numRuns: 15 },
    ),
  );

  test("inline code is no predicate", async () => {
    const code = format === "html" ? "<code>delete the file</code>" : "`delete the file`";
    const [sentence] = await sentencesOf({ text: `We ran ${code} twice.`, format });
    expect(sentence.tokens[2]).toMatchObject({ text: "delete the file", lemma: "delete the file" });
    expect(sentence.frames.map(({ text }) => text)).toEqual(["ran"]);
  });
});

test.each(Object.keys(SLICERS))("offsets in %s slice untidy plain text, and its tokens make a tree", (offsets) => {
  const pieces =
    "Zoë |sold |ap-\nproved |didn 't |the |🙂 |🇫🇷|東京|𝒜 |\u200b|\x1b[1m|. |\r\n|• |ﬁled |cafe\u0301 ".split("|");
  return fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { maxLength: 25, size: "max" }), async (parts) => {
      const text = parts.join("");
      const sentences = await sentencesOf({ text, offsets, triples: true });
      for (const item of itemsOf(sentences)) expect(SLICERS[offsets](text, item)).toBe(item.text);
      for (const { tokens } of sentences) expect(findTreeFault(tokens)).toBeUndefined();
      expect(await labeler.parse({ text, offsets })).toEqual(without(["frames", "triples"], sentences));
    }),
    { seed: 15, numRuns: 40 },
  );
});

test("offsets of given tokens count in the unit too", async () => {
  const [{ tokens }] = await sentencesOf({ sentences: [{ tokens: ["𝒜", "won"] }], offsets: "utf8" });
  expect(tokens[1]).toMatchObject({ start: 5, end: 8 });
});

test.each([
  ["The coun-\ncil didn‘t ap\u00adprove the \x1b[1mbud\x1b[0mget.", "The council didn't approve the budget."],
  ["We\u200bdidn 't sign the lease.", "We didn't sign the lease."],
])("%j is labeled as clean text is", async (untidy, tidy) => {
  const [found, expected] = [await sentencesOf(untidy), await sentencesOf(tidy)];
  expect(without(["start", "end", "text"], found)).toEqual(without(["start", "end", "text"], expected));
});

test("triples point into markup, and group a broken name with a whole one", async () => {
  const text = "<p>😀</p><b>Acme</b> Mil-<br>ling Company didn&#39;t <i>sell</i> the farm.";
  const [, { triples }] = await sentencesOf({ text, format: "html", offsets: "utf8", triples: true });
  const [{ subject, relation, negated }] = triples;
  expect([subject.lemma, relation.text, negated]).toEqual(["Acme Milling Company", "didn't sell", true]);
  expect(SLICERS.utf8(text, relation)).toBe("didn&#39;t <i>sell");
  expect((await sentencesOf("Acme sold the farm."))[0]).not.toHaveProperty("triples");
});

test.each([
  "LONDON (Reuters) - Acme closed the bridge.",
  "SAN JOSE, Calif. (AP) — Acme closed the bridge.",
  "[00:12:31] Acme closed the bridge.",
  "Um, Acme, uh, closed um the bridge.",
  "RT @ana: Acme closed the bridge.",
  "Acme[1][2] closed[3, 4] the bridge.",
  "Acme™ closed the bridge®.",
])("what stands around the prose is in no frame: %s", async (text) => {
  const [sentence] = await sentencesOf(text);
  expect(rolesOf(frameOf(sentence, "closed"))).toEqual({ ARG0: "Acme", ARG1: "the bridge" });
});

test("HTML is warned of only where it is read as plain text", async () => {
  const codesOf = async (request) => (await labeler.label(request)).warnings?.map(({ code }) => code);
  const text = "We left.<br /><br />They said &quot;no&quot;.";
  expect(await codesOf(text)).toEqual(["html_as_text"]);
  expect(await codesOf({ text, format: "html" })).toBeUndefined();
  expect(await codesOf("If a < b and b > c, write to <ana@example.org> at AT&T.")).toBeUndefined();
});

test("the marks around a stressed word are in no frame", async () => {
  const [sentence] = await sentencesOf("The tenant did **not** pay _rent_.");
  expect(rolesOf(frameOf(sentence, "pay"))).toEqual({ ARG0: "The tenant", "ARGM-NEG": "not", ARG1: "rent" });
});

test("an emoji inside an argument stays in it, and one at its edge stays out", async () => {
  const [sentence] = await sentencesOf("• 🎉 The team signed the 📝 contract 🎉");
  expect(rolesOf(frameOf(sentence, "signed"))).toEqual({ ARG0: "The team", ARG1: "the 📝 contract" });
});

test.each([
  ["Ana :+1: washed the car :tada:", "washed", { ARG0: "Ana", ARG1: "the car" }],
  ["@ana @ben the server crashed", "crashed", { ARG1: "the server" }],
  ["@acme your driver lost my parcel", "lost", { ARG0: "your driver", ARG1: "my parcel" }],
  ["@ana @ben signed the lease", "signed", { ARG0: "@ben", ARG1: "the lease" }],
  ["We won the cup #blessed #winning", "won", { ARG0: "We", ARG1: "the cup" }],
  ["They closed the bridge https://t.co/Ab3x", "closed", { ARG0: "They", ARG1: "the bridge" }],
  ["They closed the bridge #news #roads https://t.co/Ab3x", "closed", { ARG0: "They", ARG1: "the bridge" }],
  ["Our old users visit https://example.org/a", "visit", { ARG0: "Our old users", ARG1: "https://example.org/a" }],
  ["I love #Paris #travel", "love", { ARG0: "I", ARG1: "#Paris" }],
  ["I love #coffee", "love", { ARG0: "I", ARG1: "#coffee" }],
])("a post's addressees, tags, links and emoji are in no frame: %s", async (text, predicate, roles) => {
  const [sentence] = await sentencesOf(text);
  expect(sentence.frames.map((frame) => frame.text)).toEqual([predicate]);
  expect(rolesOf(frameOf(sentence, predicate))).toEqual(roles);
  expect(sentence.tokens.map((token) => token.text)).toEqual(text.split(" "));
});

describe("a given contraction keeps its place and negates its verb", () => {
  test.each(["didn't", "didn’t", "didn‘t", "won't", "cannot", "dont", "daren't", "didn|'t", "didn|'|t"])(
    "%s",
    async (negation) => {
      const tokens = ["They", ...negation.split("|"), "call", "the", "bank", "."];
      const verb = tokens.indexOf("call");
      for (const predicates of [undefined, [verb]]) {
        const [sentence] = await sentencesOf({ sentences: [{ tokens, predicates }] });
        const frame = frameOf(sentence, "call");
        expect(sentence.tokens.map(({ text }) => text)).toEqual(tokens);
        expect(findTreeFault(sentence.tokens)).toBeUndefined();
        expect([frame.predicate, rolesOf(frame)]).toEqual([
          verb,
          { ARG0: "They", "ARGM-NEG": tokens[verb - 1], ARG1: "the bank" },
        ]);
      }
    },
  );

  test.each(["who's", "It's", "its", "I'm", "they've", "gonna", "it`s", "who‘s", "🎉", "•"])(
    "and %s, which has no negation, is read as it is",
    async (word) => {
      const [sentence] = (await readInput({ sentences: [{ tokens: [word, "a", "start"] }] })).sentences;
      expect(readingOf(sentence, true, englishText).read).toBe(sentence);
    },
  );

  test("in a given tree, which comes back as it was", async () => {
    const conllu = table(`1 She she PRON PRP _ 3 nsubj _ _
      2 didn't do AUX VBD _ 3 aux _ _
      3 call call VERB VB _ 0 root _ _
      4 him he PRON PRP _ 3 obj _ _`);
    const [sentence] = await sentencesOf({ conllu });
    expect(sentence.tokens.map(({ lemma, head, deprel }) => `${lemma} ${head} ${deprel}`).join()).toBe(
      "she 2 nsubj,do 2 aux,call null root,he 2 obj",
    );
    expect(rolesOf(frameOf(sentence, "call"))).toMatchObject({ "ARGM-NEG": "didn't", ARG1: "him" });
  });

  test("where it is the verb itself", async () => {
    const [sentence] = await sentencesOf({ sentences: [{ tokens: ["She", "isn't", "a", "doctor"], predicates: [1] }] });
    expect(rolesOf(frameOf(sentence, "isn't"))).toMatchObject({ "ARGM-NEG": "isn't", ARG2: "a doctor" });
  });

  test("in a sentence at the limit, which stays within it", async () => {
    const tokens = Array(MAX_SENTENCE_WORDS - 1).fill("don't");
    expect((await labeler.parse({ sentences: [{ tokens }] }))[0].tokens).toHaveLength(tokens.length);
  });
});

describe("not_english", () => {
  const codesOf = async (request) => (await labeler.label(request)).warnings?.map(({ code }) => code);

  test.each([
    "Le gouvernement a adopté une nouvelle loi.",
    "Die Regierung hat am Montag ein neues Gesetz beschlossen.",
    "EL PERRO MORDIÓ AL HOMBRE AYER EN EL PARQUE.",
    "Il governo ha approvato la nuova legge. It did.",
    "Köpek dün parkta adamı ısırdı.",
    "Собака вчера укусила мужчину в парке.",
    "昨天狗在公园里咬了那个男人。",
    { sentences: [{ tokens: "De hond beet gisteren de man in het park".split(" ") }] },
  ])("warns of %j", async (request) => expect(await codesOf(request)).toEqual(["not_english"]));

  test.each([
    "",
    "Bon appétit!",
    "Charles de Gaulle met Ludwig van der Rohe in Rio de Janeiro.",
    "Chef serves crème brûlée à la carte",
    "Add pasta, ricotta, mozzarella, pancetta, salami, zucchini, tofu.",
    "Bedřich Smetana (Czech: [ˈbɛdr̝ɪx ˈsmɛtana]; German: [ˈfʁiːdʁɪç]) was a composer.",
    "Xi Jinping (习近平) visited Владимир Путин.",
    "ana.b@example.org <mailto:ana.b@example.org> report-1.doc alt.animals.cat",
    "She read the note twice, and put it down. Je ne suis pas là. So he had left her after all.",
  ])("says nothing of %j", async (text) => expect(await codesOf(text)).toBeUndefined());
});

const CASES = "../shared/cases/documents.jsonl";
test.skipIf(!existsSync(CASES))(`all but at most one of ${CASES} hold (skipped without it)`, async () => {
  const failed = [];
  for (const wanted of readFileSync(CASES, "utf8").trim().split("\n").map(JSON.parse)) {
    const { text, tokens, format, roles } = wanted;
    const { sentences, warnings } = await labeler.label({ text, sentences: tokens && [{ tokens }], format });
    const fits = (frame) =>
      (wanted.predicate ?? frame.text) === frame.text &&
      (wanted.sense ?? frame.sense) === frame.sense &&
      Object.entries(roles).every(([role, said]) =>
        said === true ? rolesOf(frame)[role] : rolesOf(frame)[role] === said,
      );
    const holds = roles
      ? sentences.some(({ frames }) => frames.some(fits))
      : sentences.length === wanted.sentences || (warnings?.[0].code ?? null) === wanted.warning;
    if (!holds) failed.push(text ?? tokens);
  }
  expect(failed.length, JSON.stringify(failed)).toBeLessThanOrEqual(1);
});
