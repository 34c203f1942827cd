import { expect, test } from "vitest";
import { createLabeler } from "../../src/runtime/node.ts";
import { withoutStrayMarks } from "../../src/syntax/stray-marks.ts";
import { Tree } from "../../src/syntax/tree.ts";

test.each([
  ["“ Hello", "Hello"],
  ["Hello , ”", "Hello"],
  ["Hello ? ''", "Hello ?"],
  ["( Hello ”", "Hello"],
  ["“ Hello ”", "“ Hello ”"],
  ["Hello ( again )", "Hello ( again )"],
  ["Hello “ there", "Hello “ there"],
])("the span %s is cut to %s", (given, expected) => {
  const texts = given.split(" ");
  const head = texts.indexOf("Hello");
  const tree = new Tree(
    texts.map((text, i) => ({
      text,
      upos: /\w/.test(text) ? "X" : "PUNCT",
      head: i === head ? null : head,
      deprel: "dep",
    })),
  );
  expect(texts.slice(...withoutStrayMarks(tree, head, [0, texts.length])).join(" ")).toBe(expected);
});

test("a quotation is an argument with both its marks or neither", async () => {
  const labeler = await createLabeler();
  const [{ frames }] = (await labeler.label("“Hello,” barked the warden.")).sentences;
  expect(frames[0].arguments[0].text).toMatch(/^(Hello|“Hello,”)$/);
});
