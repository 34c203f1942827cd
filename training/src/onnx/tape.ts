import { Graph } from "../../../src/onnx/graph.ts";

/** Given the gradients of an operation's outputs, adds the nodes for those of its inputs. */
type Backward = (gradients: string[]) => (string | undefined)[];

/** Differentiable layers. Each adds its forward nodes to the graph at once, and its gradient's nodes in `gradients`. */
export class Tape {
  readonly graph = new Graph();
  readonly #steps: { inputs: string[]; outputs: string[]; backward: Backward }[] = [];
  /** The values that some variable flows into. */
  readonly #varying = new Set<string>();
  readonly #gradients = new Map<string, string>();

  /** An input whose gradient is wanted. */
  variable(name: string): string {
    this.#varying.add(name);
    return this.graph.input(name);
  }

  /** Whether some variable flows into the value, so that its gradient is needed. */
  varies(value: string): boolean {
    return this.#varying.has(value);
  }

  record(inputs: string[], outputs: string[], backward: Backward): void {
    this.#steps.push({ inputs, outputs, backward });
    if (inputs.some((input) => this.#varying.has(input))) for (const output of outputs) this.#varying.add(output);
  }

  /** `x W' + b`, for `W` of one row an output. */
  linear(x: string, weights: string, bias?: string): string {
    const g = this.graph;
    const inputs = bias ? [x, weights, bias] : [x, weights];
    const y = g.op("Gemm", inputs, { transB: 1 });
    this.record(inputs, [y], ([dy]) => [
      this.#varying.has(x) ? g.op("Gemm", [dy, weights]) : undefined,
      g.op("Gemm", [dy, x], { transA: 1 }),
      bias && this.#sum(dy, 0),
    ]);
    return y;
  }

  /** A product of stacked matrices. */
  matmul(a: string, b: string): string {
    const g = this.graph;
    const flip = (x: string): string => g.op("Transpose", [x], { perm: [0, 2, 1] });
    const y = g.op("MatMul", [a, b]);
    this.record([a, b], [y], ([dy]) => [
      g.op("MatMul", [dy, flip(b)]),
      this.#varying.has(b) ? g.op("MatMul", [flip(a), dy]) : undefined,
    ]);
    return y;
  }

  /** The rows of `x` that `rows` lists. */
  gather(x: string, rows: string): string {
    const g = this.graph;
    const y = g.op("Gather", [x, rows]);
    this.record([x], [y], ([dy]) => {
      const zeros = g.op("ConstantOfShape", [g.op("Shape", [x])]);
      // ScatterND would be faster, but with threads it loses sums where rows repeat.
      const places = g.op("Expand", [g.op("Unsqueeze", [rows, g.integers([1])]), g.op("Shape", [dy])]);
      return [g.op("ScatterElements", [zeros, places, dy], { reduction: "add" })];
    });
    return y;
  }

  /** Each row's sum, as a column. */
  sumColumns(x: string): string {
    const g = this.graph;
    const y = g.op("ReduceSum", [x, g.integers([1])]);
    this.record([x], [y], ([dy]) => [g.op("Expand", [dy, g.op("Shape", [x])])]);
    return y;
  }

  add(a: string, b: string): string {
    const y = this.graph.op("Add", [a, b]);
    this.record([a, b], [y], ([dy]) => [dy, dy]);
    return y;
  }

  /** With `spread`, `b` is one row, which is repeated. */
  multiply(a: string, b: string, spread = false): string {
    const g = this.graph;
    const y = g.op("Mul", [a, b]);
    this.record([a, b], [y], ([dy]) => {
      const da = this.#varying.has(a) ? g.op("Mul", [dy, b]) : undefined;
      if (!this.#varying.has(b)) return [da];
      const db = g.op("Mul", [dy, a]);
      return [da, spread ? this.#sum(db, 0) : db];
    });
    return y;
  }

  relu(x: string): string {
    const g = this.graph;
    const y = g.op("Relu", [x]);
    this.record([x], [y], ([dy]) => [g.op("Mul", [dy, g.op("Sign", [y])])]);
    return y;
  }

  /** Exchanges two of three axes. */
  swap(x: string, first: number, second: number): string {
    const perm = [0, 1, 2].map((axis) => (axis === first ? second : axis === second ? first : axis));
    const y = this.graph.op("Transpose", [x], { perm });
    this.record([x], [y], ([dy]) => [this.graph.op("Transpose", [dy], { perm })]);
    return y;
  }

  reshape(x: string, shape: string): string {
    return this.#reshaped(x, this.graph.op("Reshape", [x, shape]));
  }

  /** As a matrix with the same last axis. */
  flatten(x: string): string {
    return this.#reshaped(x, this.graph.op("Flatten", [x], { axis: -1 }));
  }

  /** Cuts the last axis into parts, all of which must be used. */
  split(x: string, widths: number[]): string[] {
    const g = this.graph;
    const parts = g.ops("Split", [x, g.integers(widths)], widths.length, { axis: -1 });
    this.record([x], parts, (gradients) => [g.op("Concat", gradients, { axis: -1 })]);
    return parts;
  }

  join(a: string, b: string, widths: [number, number]): string {
    const g = this.graph;
    const y = g.op("Concat", [a, b], { axis: -1 });
    this.record([a, b], [y], ([dy]) => g.ops("Split", [dy, g.integers(widths)], 2, { axis: -1 }));
    return y;
  }

  /** Adds the cross-entropy over the last axis to the loss, and returns it. A row of `target` sums to that row's weight. */
  crossEntropy(logits: string, target: string): string {
    const g = this.graph;
    const weights = g.op("ReduceSum", [target, g.integers([-1])]);
    const expected = g.op("Mul", [g.op("Softmax", [logits], { axis: -1 }), weights]);
    this.#accumulate(logits, g.op("Sub", [expected, target]));
    const terms = g.op("Mul", [g.op("LogSoftmax", [logits], { axis: -1 }), target]);
    return g.op("Neg", [g.op("ReduceSum", [terms], { keepdims: 0 })]);
  }

  /** Adds the backward pass, and returns the gradient of the summed losses for each variable. Call it once, last. */
  gradients(variables: string[]): string[] {
    for (const { inputs, outputs, backward } of this.#steps.toReversed()) {
      if (!outputs.some((output) => this.#gradients.has(output))) continue;
      backward(outputs.map((output) => this.#gradients.get(output) as string)).forEach((gradient, i) => {
        if (gradient) this.#accumulate(inputs[i], gradient);
      });
    }
    return variables.map((variable) => this.#gradients.get(variable) as string);
  }

  #reshaped(x: string, y: string): string {
    this.record([x], [y], ([dy]) => [this.graph.op("Reshape", [dy, this.graph.op("Shape", [x])])]);
    return y;
  }

  #accumulate(value: string, gradient: string): void {
    const earlier = this.#gradients.get(value);
    this.#gradients.set(value, earlier ? this.graph.op("Add", [earlier, gradient]) : gradient);
  }

  #sum(x: string, axis: number): string {
    return this.graph.op("ReduceSum", [x, this.graph.integers([axis])], { keepdims: 0 });
  }
}
