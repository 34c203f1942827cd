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

  record(inputs: string[], outputs: string[], backward: Backward): void {
    this.#steps.push({ inputs, outputs, backward });
    for (const output of outputs) this.#varying.add(output);
  }

  /** `x W' + b` over the last axis of `x`, for `W` of one row an output. */
  linear(x: string, weights: string, bias: string): string {
    const g = this.graph;
    const flat = g.op("Flatten", [x], { axis: -1 });
    const shape = g.op("Concat", [g.op("Shape", [x], { end: -1 }), g.op("Shape", [bias])], { axis: 0 });
    const y = g.op("Reshape", [g.op("Gemm", [flat, weights, bias], { transB: 1 }), shape]);
    this.record([x, weights, bias], [y], ([dy]) => {
      const rows = g.op("Flatten", [dy], { axis: -1 });
      return [
        g.op("Reshape", [g.op("Gemm", [rows, weights]), g.op("Shape", [x])]),
        g.op("Gemm", [rows, flat], { transA: 1 }),
        this.#sum(rows, 0),
      ];
    });
    return y;
  }

  /** A product of stacked matrices. Only an `a` that needs no gradient may be a single matrix. */
  matmul(a: string, b: string, aRank: 2 | 3 = 3): string {
    const g = this.graph;
    const flip = (x: string, rank = 3): string => g.op("Transpose", [x], { perm: rank === 3 ? [0, 2, 1] : [1, 0] });
    const y = g.op("MatMul", [a, b]);
    this.record([a, b], [y], ([dy]) => [
      this.#varying.has(a) ? g.op("MatMul", [dy, flip(b)]) : undefined,
      this.#varying.has(b) ? g.op("MatMul", [flip(a, aRank), dy]) : undefined,
    ]);
    return y;
  }

  /** With `spread`, `b` lacks the first axis of `a` and is repeated along it. */
  add(a: string, b: string, spread = false): string {
    const y = this.graph.op("Add", [a, b]);
    this.record([a, b], [y], ([dy]) => [dy, spread ? this.#sum(dy, 0) : dy]);
    return y;
  }

  multiply(a: string, b: string, spread = false): string {
    const g = this.graph;
    const y = g.op("Mul", [a, b]);
    this.record([a, b], [y], ([dy]) => {
      const da = g.op("Mul", [dy, b]);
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

  /** As in ONNX, 0 keeps a size and -1 takes what is left. */
  reshape(x: string, shape: number[]): string {
    const g = this.graph;
    const y = g.op("Reshape", [x, g.integers(shape)]);
    this.record([x], [y], ([dy]) => [g.op("Reshape", [dy, g.op("Shape", [x])])]);
    return y;
  }

  /** Cuts the last axis into named parts, all of which must be used. */
  split<K extends string>(x: string, columns: Record<K, number>): Record<K, string> {
    const g = this.graph;
    const names = Object.keys(columns);
    const parts = g.ops("Split", [x, g.integers(Object.values(columns))], names.length, { axis: -1 });
    this.record([x], parts, (gradients) => [g.op("Concat", gradients, { axis: -1 })]);
    return Object.fromEntries(names.map((name, i) => [name, parts[i]])) as Record<K, string>;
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

  #accumulate(value: string, gradient: string): void {
    const earlier = this.#gradients.get(value);
    this.#gradients.set(value, earlier ? this.graph.op("Add", [earlier, gradient]) : gradient);
  }

  #sum(x: string, axis: number): string {
    return this.graph.op("ReduceSum", [x, this.graph.integers([axis])], { keepdims: 0 });
  }
}
