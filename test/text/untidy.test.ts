import { describe, expect, test } from "vitest";
import { englishText } from "../../src/language/english/text.ts";
import { neutralText, withAbbreviations } from "../../src/language/text-rules.ts";
import { splitText, splitWords } from "../../src/text/split.ts";

const readAs = (text, rules) => splitWords(text, rules).map((token) => token.reading ?? token.text);
const sentencesOf = (text, rules) => splitText(text, rules).map((sentence) => sentence.text);

describe("words are read whole", () => {
  test.each([
    ["they re-\nported a de\u00ad\nlay, AP- \r\n  PROVED", "they reported a delay , APPROVED"],
    [
      "a well-\nknown, state-of-the-\nart, web-\nbased e-\nmail",
      "a well - known , state - of - the - art , web - based e-mail",
    ],
    [
      "well-\nness, self-gov-\nerning, anti-\nFrench, 1990-\n95",
      "wellness , self - governing , anti-French , 1990 - 95",
    ],
    ['She said \\"no\\" at the caf\\u00e9', 'She said " no " at the café'],
    ["Good food.\\n\\nwe left,\\nand slept\\r\\nIt rained", "Good food . we left , and slept It rained"],
    ["pre-\nand post-war dem-\nand", "pre - and post-war demand"],
    ["didn‘t didn´t didn`t didn 't didn’ t didn ' t didn t did n' t didn\"t", "did n't ".repeat(9).trim()],
    ["dosen't didnot, she&#39;s in Kent-town", "does n't did not , she 's in Kent - town"],
    ["â€œItâ€™s oldâ€\x9d â€” yes", "“ It ’s old ” — yes"],
    ["I‘m, she ‘s, we' ll, O‘Neil", "I 'm , she 's , we 'll , O'Neil"],
    ["‘the man’ won 'two' t-shirts", "‘ the man ’ won ' two ' t - shirts"],
    ["we\u200bsold,\u200bpaint\u200bed ap\u2060pro\u00adv\u200ded \u202ait\u202c", "we sold , painted approved it"],
    ["s\u200bo\u200bl\u200bd ap\u200bproved example.\u200borg/\u200bpath", "sold approved example.org/path"],
    ["\x1b[1;31mwe\x1b[0m s\x1b[4mol\x1b(B\x1b[md \x1b]8;;https://a.org\x07it\x1b]8;;\x1b\\", "we sold it"],
    ["ﬁled oﬀers", "filed offers"],
    ["می\u200cروم 👩\u200d🚀", "می\u200cروم 👩\u200d🚀"],
  ])("%j", (text, expected) => expect(readAs(text)).toEqual(expected.split(" ")));

  test.each(
    `didnâ€™t didn‚Äôt didn&#39;t didn&amp;#39;t didn&rsquo;t didn\\'t didn''t didn\\u2019t didn\ufffdt didn?t didn;t didn.t
    didn_t didnÕt did'nt did'n't dident`.split(/\s+/),
  )("%s is a denial", (text) => expect(readAs(text)).toEqual(["did", expect.stringMatching(/^n['’]t$/)]));

  test("and keep their text and their place", () => {
    expect(splitWords("\u200bap-\nproved\x1b[0m")).toEqual([
      { text: "ap-\nproved", start: 1, end: 11, reading: "approved" },
    ]);
  });
});

test.each(
  [..."\u200b\u200c\u200d\u200e\u2060\u2069\u00ad\u180e\u034f\ufeff", "\ufe0f"].map((mark) => [escape(mark), mark]),
)("%s after a full stop hides no sentence's end", (_, mark) =>
  expect(sentencesOf(`It rained.${mark} We left.`)).toEqual(["It rained.", "We left."]),
);

describe("a line of its own is a sentence", () => {
  test.each([
    ["Methods", "Researchers recruited forty adults."],
    ["2.1 Data collection", "Nurses weighed\nMara Voss twice."],
    ["RESULTS AND DISCUSSION", "Prices rose in every town that we visited, and\nfell in none."],
    ["The effect of sleep on memory", "Researchers recruited forty adults from the towns of the valley."],
    ["Annual report", "Summary", "Sales rose."],
    ["Methods\n-------", "researchers met."],
    ["## What we did to", "acme", "# Next"],
    ["Key changes", "- Acme closed the plant", "- Bolt moved its staff", "Workers protested at the gate."],
    ["You need", "(a) a torch, as lent\n    Mara Voss", "(b) socks"],
    ["Agenda", "1. Ana opens the meeting"],
    ["Name: Ana Park", "Status: did not pay", "Notes: called twice"],
    ["ana: we didnt ship it", "[10:33] ben_k: i merged\nit", "<cy> thanks"],
    ["it broke down", "MR. LEE: I bought a van"],
    ["Mara Voss", "Senior Director", "Acme Mills"],
  ])("%j", (...lines) => {
    for (const end of ["\n", "\r\n"]) {
      const written = lines.map((line) => line.replaceAll("\n", end));
      expect(sentencesOf(written.join(end))).toEqual(written);
    }
  });

  test.each([
    "The company hired\nJohn Smith as its chief executive.",
    "United Nations Secretary\nKofi Annan said on Monday\nthat talks would go on.",
    "We sent it to\nMara Voss on the first day of the year.",
    "The council gave one\nreason: the roof leaks.",
    "He starred in\nCSI: Miami for years.",
    "Our neighbour's\nToyota broke down on the way home.",
  ])("but a wrapped one is not: %j", (text) => expect(sentencesOf(text)).toEqual([text]));
});

describe("abbreviations", () => {
  test.each([
    ["Tab. 3 and Eq. (2) agree with Fig. S1, Vol. IV and Sec. § 4."],
    ["He read Matt. 5:9 and Rom. 8:28 aloud."],
    ["See Fed. R. Civ. P. 12 and 42 F. Supp. 2d 117."],
    ["It is in Schem. 4 above, tab. 3 below and Cal. Civ. Code § 12."],
    ["We paid ca. £30, max. €20 each, for an avg. ~5 km."],
    ["Simmer for 10 min. over low heat, and cut 2 in. pieces."],
    ["It costs $20 per mo. plus tax, or $5 ea. for members."],
    ["The shop opens Sat. morning, says the Sec. of the club."],
    ["The avg. price rose, and our asst. manager set a max. speed."],
    ["i waited 10 min.", "nobody came."],
    ["they let us in.", "sat down at once."],
    ["we sat in the sun.", "got burnt."],
    ["It took 5 min.", "Sam left."],
    ["I said no.", "$5 is too much."],
    ["I closed the tab.", "3 people left."],
    ["I called Matt.", "5 people came."],
    ["I called Matt.", "10:30 is too late."],
    ["We left Paris.", "9 in 10 stayed."],
  ])("%s", (...sentences) => expect(sentencesOf(sentences.join(" "))).toEqual(sentences));

  test("that the caller adds end no sentence", () => {
    const text = "Take the Tinct. The Dipl.-Ing. Voss said op. cit. Then stop the tinct.";
    const rules = withAbbreviations(englishText, ["tinct", "Dipl.-Ing.", "op. cit."]);
    expect(sentencesOf(text).length).toBeGreaterThan(3);
    expect(sentencesOf(text, rules)).toEqual([text]);
    expect(readAs("Dipl.-Ing. Voss, tinct.", rules)).toEqual(["Dipl.-Ing.", "Voss", ",", "tinct", "."]);
  });
});

test("another language gets no English rules", () => {
  expect(readAs("im dont its a 5pm re-do don't gestor-\nben", neutralText).join(" ")).toBe(
    "im dont its a 5pm re - do don't gestorben",
  );
  expect(sentencesOf("Il est gen. Elle part.", neutralText)).toHaveLength(2);
});

describe("an escaped line break", () => {
  test("ends a sentence as a real one does", () => {
    expect(sentencesOf("Great food\\n\\nThe waiter left.\\nWe paid.")).toEqual([
      "Great food",
      "The waiter left.",
      "We paid.",
    ]);
  });

  test.each(["Open C:\\new\\notes", "Split at \\n or '\\n\\n'", "See .\\node_modules"])(
    "is not found in %s",
    (text) => {
      expect(readAs(text).join("")).toBe(text.replaceAll(" ", ""));
    },
  );
});
