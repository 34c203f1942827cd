import { readFileSync } from "node:fs";
import * as ort from "onnxruntime-web";
import { expect, test } from "vitest";
import { MODEL_KIND } from "../../src/labeling/open.ts";
import { Encoder } from "../../src/model/network/encoder.ts";
import { Kernels, rowStart } from "../../src/model/network/kernels.ts";
import { Pack } from "../../src/model/pack.ts";
import { WordVectors } from "../../src/model/word-vectors.ts";
import { onnxBackend } from "../../src/onnx/index.ts";
import { createLabeler, modelPath, wasmModule } from "../../src/runtime/node.ts";
import { DataType, Graph } from "../../src/onnx/graph.ts";

ort.env.wasm.numThreads = 1;
const TEXTS = ["He bought tons of roses yesterday .", "Go", "Zorblax , who quarried 14 naïve 🙂 stones , was n't paid"];

test("the kernels compute what onnxruntime-web does from the same weights", async () => {
  const pack = new Pack(readFileSync(modelPath("en-web-1")), MODEL_KIND);
  const kernels = new Kernels(await WebAssembly.instantiate(await wasmModule("network")), pack);
  const encoder = new Encoder(kernels, pack.value("network"), WordVectors.fromPack(pack));
  const reference = await onnxBackend(ort)(pack);
  for (const text of TEXTS) {
    const tokens = text.split(" ").map((word) => ({ text: word }));
    const input = encoder.inputOf(tokens);
    encoder.run(input);
    for (const [name, values] of Object.entries(await reference.encode(input))) {
      const width = values.length / tokens.length;
      const errors = values.map((value, i) =>
        Math.abs(value - kernels.floats[rowStart(encoder[name], Math.floor(i / width)) + (i % width)]),
      );
      expect(Math.max(...errors), name).toBeLessThan(1e-3 * Math.max(...values.map(Math.abs)));
    }
  }
  reference.dispose();
});

test("the backend gives the same frames, also to calls that overlap", async () => {
  const framesBy = async (labeler) => {
    const results = await Promise.all(TEXTS.map((text) => labeler.label(text)));
    labeler.dispose();
    return JSON.stringify(results, (key, value) => (key === "score" ? undefined : value));
  };
  const own = await framesBy(await createLabeler());
  expect(own).toContain("buy.01");
  expect(await framesBy(await createLabeler({ backend: onnxBackend(ort) }))).toBe(own);
});

test("a user's own encoder is run, and refused if its outputs do not fit", async () => {
  const g = new Graph();
  g.input("spellingRows", ["words", 7], DataType.INT32);
  g.output(g.op("Cast", [g.input("vectorRows", ["words"], DataType.INT32)], { to: DataType.FLOAT }), "states");
  const labeler = await createLabeler({ backend: onnxBackend(ort, { encoder: g.toModel() }) });
  await expect(labeler.label("Go home.")).rejects.toThrow(/float output "states" of \d+ numbers a word/);
  labeler.dispose();
});
