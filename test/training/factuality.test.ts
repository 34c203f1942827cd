import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { scoresOf } from "../../training/src/factuality/score.ts";
import { weightsModule } from "../../training/src/factuality/weights.ts";
import { sentenceOf } from "../formats/samples.ts";

const folder = mkdtempSync(join(tmpdir(), "edge-srl-factuality-"));
afterAll(() => rmSync(folder, { recursive: true }));

test("the weights follow the judgements", async () => {
  const path = join(folder, "judged.jsonl");
  const judged = [
    { tokens: ["Ana", "paid"], words: [{ index: 1, happened: 3 }] },
    { tokens: ["Pay"], words: [{ index: 0, happened: -3 }] },
  ];
  writeFileSync(path, judged.map((line) => JSON.stringify(line)).join("\n"));
  const trees = ["Ana/Ana/PROPN/NNP/2/nsubj paid/pay/VERB/VBD/0/root", "Pay/pay/VERB/VB/0/root"];
  const module = await weightsModule(
    Array(10)
      .fill(trees.map((words) => sentenceOf(words)))
      .flat(),
    path,
  );
  expect(module).toMatch(/^is \+\t\d\.\d\d$/m);
  expect(module).toMatch(/^is \?\t-\d\.\d\d$/m);
  await expect(weightsModule([sentenceOf("Go/go/VERB/VB/0/root")], path)).rejects.toThrow(/judges no sentence/);
});

test("r is Pearson's, and F1 leaves out the events that the judges doubted", () => {
  expect(
    scoresOf([
      [0, -3],
      [0.5, 0],
      [1, 3],
    ]).r,
  ).toBeCloseTo(1);
  expect(
    scoresOf([
      [0.1, -3],
      [0.9, -3],
      [0.1, 3],
      [0.9, 3],
      [0.1, 1],
    ]).f1,
  ).toBeCloseTo(50);
});
