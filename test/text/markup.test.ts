import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_NESTING } from "../../src/base/limits.ts";
import { readInput } from "../../src/labeling/request.ts";
import { readMarkup } from "../../src/text/markup.ts";

const sentencesOf = async (text, format) => (await readInput({ text, format })).sentences.map(({ text }) => text);
const wordsOf = async (text, format) =>
  (await readInput({ text, format })).sentences.flatMap(({ tokens }) => tokens.map(({ text }) => text));

describe("Markdown", () => {
  test.each([
    ["# Plans #\nWe *will* __go__ ~~far~~\nand **_fast_**", ["Plans", "We will go far and fast"]],
    ["Plans\n=====\nwe go\n\n***\n\nwe stay", ["Plans", "we go", "we stay"]],
    ["- one\n- two\n  1. three\n- [x] four", ["one", "two", "three", "four"]],
    ["> we *went\n> home*\n>\n> > and slept", ["we went home", "and slept"]],
    ["> [!NOTE]\n> It rains.", ["It rains."]],
    ["| Who | did |\n|:--|--|\n| Ana \\| Bo | *left* |", ["Who", "did", "Ana | Bo", "left"]],
    ["News \n| Who | did | \n| --- | --: | \t\n| Ana | left |  ", ["News", "Who", "did", "Ana", "left"]],
    ["Go.\n\n```js\nreturn sum;\n```\n\n    let it go\n\n`alone`\n\n~~~\nnever closed", ["Go."]],
    ['See [the *map*](a.html "A map"), ![a dog](d.png) <https://a.org>.', ["See the map, https://a.org."]],
    ["See [it][a], [A][] and [a].\n\n[a]: https://a.org 'Title'", ["See it, A and a."]],
    ["He lefted [sic] in [*May*] [1][2]", ["He lefted [sic] in [May] [1][2]"]],
    ["It shut.[[1]](#note) [![Badge](b.svg)](c) We left.", ["It shut.[1]", "We left."]],
    [
      "It shut.[^a] We left.\n\n[^a]: Nobody knows why\n[^b]: It rained",
      ["It shut.", "We left.", "Nobody knows why", "It rained"],
    ],
    ["---\ntitle: We won\n---\nWe lost.", ["We lost."]],
    ["---\nWe won\n\n---\nWe lost.", ["We won", "We lost."]],
    ["AT&amp;T &copy; &nope; 2 \\* 3 < 7, snake_case_name", ["AT&T © &nope; 2 * 3 < 7, snake_case_name"]],
    ["We <b>won</b><!-- no --> it.\n\n<div>\n<p>one</p><script>go()</script>two\n</div>", ["We won it.", "one", "two"]],
    ["> <div>we went\n> home</div>", ["we went home"]],
    ["We sum:\n\n$$\n\\sum_i x_i. A\n$$\n\nIt is $a*b*c$.", ["We sum:", "It is a*b*c."]],
    ["Pay $5 (in US$), $5-$6 or $HOME/$USER", ["Pay $5 (in US$), $5-$6 or $HOME/$USER"]],
    ["Set the <title>\n\nThen go.", ["Set the", "Then go."]],
    ["Ana left  \nBo stayed\\\nand slept", ["Ana left", "Bo stayed\nand slept"]],
  ])("%j", async (text, sentences) => {
    expect(await sentencesOf(text, "markdown")).toEqual(sentences);
    expect(await sentencesOf(`\ufeff${text.replaceAll("\n", "\r\n")}`, "markdown")).toEqual(sentences);
  });

  test("a paragraph of any length keeps its inline markup", async () => {
    const [marked, plain] = ["We **saw [the _big_ dog](a_b.html)** and a_b `x*y` ", "We saw the big dog and a_b x*y "];
    const image = `![](data:image/png;base64,${"A".repeat(50_000)}) `;
    expect((await readMarkup(image + marked.repeat(2000), "markdown")).text).toBe(plain.repeat(2000).trim());
  });
});

describe("HTML", () => {
  test.each([
    ["<!doctype html><title>Tab</title><style>p{}</style><h1>Plans</h1>we\n  <B>go</B >&#33;", ["Plans", "we go!"]],
    ["<ul><li>one<li>two</ul><table><tr><td>three<td>four</table>", ["one", "two", "three", "four"]],
    ['<a href="x" title="It ran.">we</a> app<i>roved</i><img alt="A dog">it', ["we approved it"]],
    ["<script>if (a < b) go('<p>')</script><!-- <p>no --><pre>let it go</pre><svg><text>x</text></svg>Go.", ["Go."]],
    ['<p hidden>a</p><div style="DISPLAY: none"><p>b</div><template><p>c</template>Go.', ["Go."]],
    ["Ana left<br>Bo stayed and<br/>Cy slept<br> <br>in bed", ["Ana left", "Bo stayed and\nCy slept", "in bed"]],
    ["AT&amp;T&#32; &lt;3 &#x1F600; &fjlig;ord &copy 2 & 3", ["AT&T <3 😀 fjord © 2 & 3"]],
    ["It shut.<sup>12</sup> Rain<sup>3</sup> fell on 5 m<sup>2</sup>.", ["It shut.", "Rain3 fell on 5 m2."]],
    [
      "Sales <del>rose</del><ins>fell</ins> in the col<del>ou</del><INS>o</INS>r trade",
      ["Sales fell in the color trade"],
    ],
    ["We <del>once</del> sold it", ["We once sold it"]],
    ["<p>never closed <b", ["never closed"]],
  ])("%j", async (text, sentences) => expect(await sentencesOf(text, "html")).toEqual(sentences));

  test("an old page that never closes its tags is not too deep", async () => {
    expect(await sentencesOf("<p><font size=2>We won.".repeat(2 * MAX_NESTING), "html")).toHaveLength(2 * MAX_NESTING);
  });
});

test.each([
  ["markdown", "Run `rm -rf a. B` now"],
  ["markdown", "Run $rm -rf a. B$ now"],
  ["markdown", "Run <code>rm -rf a. B</code> now"],
  ["html", "Run <code>rm <b>-rf</b>\n a. B</code> now"],
])("inline code or a formula is one token in %s", async (format, text) => {
  expect(await wordsOf(text, format)).toEqual(["Run", "rm -rf a. B", "now"]);
});

test.each([
  ["html", "<div>", 1],
  ["html", "<b>", 1],
  ["markdown", "> ", 1],
  ["markdown", "1. ", 2],
  ["markdown", "- ", 2],
  ["markdown", "<div>", 1],
])("%s may nest %j up to the limit", async (format, opening, levels) => {
  const nested = (depth) => `\n${opening.repeat(depth / levels)}Go.`;
  expect(await sentencesOf(nested(MAX_NESTING), format)).toEqual(["Go."]);
  for (const depth of [MAX_NESTING + levels, 1_000_000]) {
    await expect(readMarkup(nested(depth), format)).rejects.toMatchObject({
      code: "nesting_too_deep",
      message: expect.stringMatching(`line 2: .* ${MAX_NESTING} levels`),
    });
  }
});

test.each(["*", "[", "![", "*a ", "[a](", "`a``", "<!--"])(
  "Markdown's %j, unclosed or deep, loses no word",
  async (mark) => {
    expect((await readMarkup(`a ${mark.repeat(5000)}go${"*".repeat(5000)}`, "markdown")).text).toContain("go");
  },
);

test.each(["markdown", "html"])("any %s gives tokens in order, each from its own place in the source", (format) => {
  const pieces =
    "we|go| |\n|\r\n|*|**|_|~~|[|]|(a)|![|[^a]:|`|> |- |# |---|\\|<b>|</b >|<p>|<br>|<code>|<sup>|1|<!--|-->|<|&amp;|&|$|😀";
  const parts = fc.array(fc.constantFrom("|", ...pieces.split("|")), { maxLength: 30, size: "max" });
  return fc.assert(
    fc.asyncProperty(parts, async (some) => {
      const text = some.join("");
      const { sentences, markup } = await readInput({ text, format });
      let cursor = 0;
      for (const token of sentences.flatMap(({ tokens }) => tokens)) {
        const [start, end] = [markup.prose.startOf(token.start), markup.prose.endOf(token.end)];
        const source = text.slice(start, end);
        const [first, last] = [token.text[0], token.text.at(-1)];
        expect([start >= cursor, source[0]]).toEqual([true, first]);
        expect(source.endsWith(last) || (last === "&" && source.endsWith("&amp;"))).toBe(true);
        cursor = end;
      }
    }),
    { seed: 16, numRuns: 600 },
  );
});
