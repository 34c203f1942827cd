import { expect, test } from "vitest";
import { parked } from "../../src/http/parked.ts";
import { readInput } from "../../src/labeling/request.ts";

test.each([
  ["raw text, with a mended word and a sentence that is split", `They ap-\nproved it. ${"word ".repeat(300)}`],
  [
    "given words and predicates, and an empty sentence",
    { sentences: [{ tokens: ["Go", "😀"], predicates: [0] }, { tokens: [] }] },
  ],
  [
    "given trees",
    { conllu: "1\tOwls\towl\tNOUN\tNNS\t_\t2\tnsubj\t_\t_\n2\thunt\thunt\tVERB\tVBP\t_\t0\troot\t_\t_\n" },
  ],
])("parked sentences come back whole: %s", async (_, request) => {
  const { sentences } = await readInput(request);
  expect(sentences.length).toBeGreaterThan(0);
  expect(parked(sentences)()).toEqual(sentences);
});
