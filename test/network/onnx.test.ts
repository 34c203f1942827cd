import * as ort from "onnxruntime-web";
import { expect, test } from "vitest";
import { DataType, Graph } from "../../src/onnx/graph.ts";
import { onnxBackend } from "../../src/onnx/index.ts";
import { createLabeler, modelPath } from "../../src/runtime/node.ts";

ort.env.wasm.numThreads = 1;
const TEXTS = ["He bought tons of roses yesterday .", "Go", "Zorblax , who quarried 14 naïve 🙂 stones , was n't paid"];

test.each([
  ["the default model", undefined],
  ["a pack of format 1", modelPath("en-web-1")],
])("with %s, the backend gives the kernels' frames and scores, also to calls that overlap", async (_, model) => {
  const answersBy = async (options) => {
    const labeler = await createLabeler({ model, ...options });
    const results = await Promise.all(TEXTS.map((text) => labeler.label(text)));
    labeler.dispose();
    const scores = [];
    const isScore = (key) => key === "score" || key === "factual";
    return {
      frames: JSON.stringify(results, (key, value) => (isScore(key) ? void scores.push(value) : value)),
      scores,
    };
  };
  const [own, other] = [await answersBy({}), await answersBy({ backend: onnxBackend(ort) })];
  expect(own.frames).toContain("buy.01");
  expect(other).toEqual({ frames: own.frames, scores: own.scores.map((score) => expect.closeTo(score, 2)) });
});

test("a user's own encoder is run, and refused if its outputs do not fit", async () => {
  const g = new Graph();
  g.input("spellingRows", ["words", 7], DataType.INT32);
  g.output(g.op("Cast", [g.input("vectorRows", ["words"], DataType.INT32)], { to: DataType.FLOAT }), "states");
  const labeler = await createLabeler({ backend: onnxBackend(ort, { encoder: g.toModel() }) });
  await expect(labeler.label("Go home.")).rejects.toThrow(/float output "states" of \d+ numbers a word/);
  labeler.dispose();
});
