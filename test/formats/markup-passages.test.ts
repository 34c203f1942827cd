import fc from "fast-check";
import { expect, test } from "vitest";
import { readInput } from "../../src/labeling/request.ts";
import { locatorOf } from "../../src/labeling/result.ts";
import { markupPassages } from "../../src/runtime/node/markup-passages.ts";

/** All that the model is given of a request, with offsets into its text. */
async function sentencesOf(request) {
  const input = await readInput(request);
  return input.sentences.map(({ lead, ...sentence }) =>
    locatorOf(input)({ ...sentence, frames: [], lead: lead?.parts.map(({ text }) => text) }),
  );
}

const COMMON = [
  "We left",
  " ",
  " ",
  ". ",
  "It",
  "didn‘t",
  "🙂",
  "é",
  "&amp;",
  "&nbsp;",
  "&lt;b&gt;",
  "\n",
  "\r\n",
  "*",
  "\\",
  "_",
  "|",
  "<br>",
  "<b>",
  "</b>",
  "<code>a b</code>",
  "<sup>1, 2</sup>",
  "<sup>[3]</sup>",
  "co-\nop",
];
const PARTS = {
  html: [...COMMON, "<p>", "</p>", "<li>", "<h1>", "<script>x</script>", "`", "# "],
  markdown: [...COMMON, "\n\n", "\n# ", "\n- ", "\n> ", "**bold**", "`x.y()`", "[link][1]", "\n\n[1]: /a\n", "  \n"],
};

test.each(["markdown", "html"])("the passages of %s hold the sentences of the whole", async (format) => {
  const parts = fc.array(fc.constantFrom(...PARTS[format]), { maxLength: 30, size: "max" });
  const property = fc.asyncProperty(parts, fc.constantFrom("utf16", "codepoint", "utf8"), async (some, offsets) => {
    const whole = { text: some.join(""), format, offsets };
    const found = [];
    for await (const { request, locate } of markupPassages(whole, "a")) {
      for (const sentence of await sentencesOf(request)) {
        for (const item of [sentence, ...sentence.tokens]) locate(item);
        found.push(sentence);
      }
    }
    expect(found).toEqual(await sentencesOf(whole));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
