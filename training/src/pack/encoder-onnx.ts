import type { NetworkShape } from "../../../src/model/network/shape.ts";
import type { PackContents } from "../../../src/model/pack.ts";
import { DataType, Graph } from "../../../src/onnx/graph.ts";
import { SPELLING_FEATURES } from "../../../src/syntax/spelling.ts";

/** The encoder as an ONNX graph whose weights are external data, named after the pack's sections that hold them. */
export function encoderOnnx(shape: NetworkShape, sections: PackContents["sections"]): PackContents {
  const g = new Graph();
  const used: string[] = [];
  const external = (name: string, dims: number[], type: DataType): string => {
    used.push(name);
    return g.external(name, dims, type);
  };
  const floats = (name: string): string => external(name, [sections[name].length], DataType.FLOAT);
  const matrix = (values: string, scales: string): string => {
    const rows = sections[scales].length;
    const integers = external(values, [rows, sections[values].length / rows], DataType.INT8);
    return g.op("DequantizeLinear", [integers, floats(scales)], { axis: 0 });
  };
  const weights = (name: string): string => matrix(`network.${name}.weights`, `network.${name}.scales`);
  const bias = (name: string): string => floats(`network.${name}.bias`);
  const axis = (index: number): string => g.integers([index]);
  const dense = (name: string, x: string): string => g.op("Gemm", [x, weights(name), bias(name)], { transB: 1 });
  const bilstm = (name: string, x: string): string => {
    const stack = (part: (layer: string) => string): string =>
      g.op(
        "Concat",
        ["forward", "backward"].map((direction) => g.op("Unsqueeze", [part(`${name}.${direction}`), axis(0)])),
        { axis: 0 },
      );
    // ONNX has a second bias, for the recurrent product.
    const biases = g.op("Pad", [stack(bias), g.integers([0, 0, 0, 4 * shape.hidden])]);
    const inputs = [
      g.op("Unsqueeze", [x, axis(1)]),
      stack(weights),
      stack((layer) => weights(`${layer}.recurrent`)),
      biases,
    ];
    return g.op("Reshape", [
      g.op("LSTM", inputs, { direction: "bidirectional", hidden_size: shape.hidden }),
      g.integers([0, -1]),
    ]);
  };

  const vectors = g.op("Gather", [
    matrix("vectors.values", "vectors.scales"),
    g.input("vectorRows", ["words"], DataType.INT32),
  ]);
  const spellings = g.op("Gather", [
    weights("spelling"),
    g.input("spellingRows", ["words", SPELLING_FEATURES], DataType.INT32),
  ]);
  const embedded = g.op("Concat", [vectors, g.op("ReduceSum", [spellings, axis(1)], { keepdims: 0 })], { axis: 1 });
  let states = bilstm("encoder0", embedded);
  let below = embedded;
  for (let layer = 1; layer < shape.layers; layer++) {
    below = states;
    states = g.op("Add", [states, bilstm(`encoder${layer}`, states)]);
  }
  g.output(dense("lower", shape.tagsOnTop ? states : below), "lower");
  g.output(dense("upper", states), "upper");
  g.output(states, "states");
  return { meta: { onnx: used }, sections: { "encoder.onnx": g.toModel() } };
}
