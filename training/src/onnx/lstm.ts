import type { Graph } from "../../../src/onnx/graph.ts";
import type { Tape } from "./tape.ts";

/** What the backward pass needs of each step: the four gates, the earlier cell, and the squashed new one. */
const SAVED = 6;

function forwardBody(graph: Graph, weights: string): Graph {
  const body = graph.body();
  const [state, cell, x] = [body.input(), body.input(), body.input()];
  const sums = body.ops("Split", [body.op("Gemm", [state, weights, x])], 4, { axis: 1 });
  const [input, output, forget] = sums.slice(0, 3).map((sum) => body.op("Sigmoid", [sum]));
  const candidate = body.op("Tanh", [sums[3]]);
  const nextCell = body.op("Add", [body.op("Mul", [forget, cell]), body.op("Mul", [input, candidate])]);
  const squashed = body.op("Tanh", [nextCell]);
  const nextState = body.op("Mul", [output, squashed]);
  const copy = (value: string): string => body.op("Identity", [value]);
  const saved = [input, output, forget, candidate, copy(cell), squashed];
  for (const value of [nextState, nextCell, ...saved, copy(state), copy(nextState)]) body.yield(value);
  return body;
}

function backwardBody(graph: Graph, weights: string): Graph {
  const body = graph.body();
  const [laterState, laterCell, dy, input, output, forget, candidate, cell, squashed] = Array.from(
    { length: 3 + SAVED },
    () => body.input(),
  );
  const times = (a: string, b: string): string => body.op("Mul", [a, b]);
  const lessTimes = (a: string, b: string, c: string): string => body.op("Sub", [a, times(b, c)]);
  const throughSigmoid = (product: string, gate: string): string => lessTimes(product, product, gate);
  const dSquashed = times(body.op("Add", [dy, laterState]), output);
  const atOutput = times(dSquashed, squashed);
  const dCell = body.op("Add", [laterCell, lessTimes(dSquashed, atOutput, squashed)]);
  const dCandidate = times(dCell, input);
  const atInput = times(dCandidate, candidate);
  const earlierCell = times(dCell, forget);
  const gates = [
    throughSigmoid(atInput, input),
    throughSigmoid(atOutput, output),
    throughSigmoid(times(earlierCell, cell), forget),
    lessTimes(dCandidate, atInput, candidate),
  ];
  const dSums = body.op("Concat", gates, { axis: 1 });
  for (const value of [body.op("Gemm", [dSums, weights]), earlierCell, dSums]) body.yield(value);
  return body;
}

/**
 * One direction of an LSTM, with gates in ONNX's order: input, output, forget, candidate.
 * @param x the input's share of the gates, [steps, batch, 4 × hidden]
 * @param weights the recurrent weights, [4 × hidden, hidden]
 */
export function lstm(tape: Tape, x: string, weights: string, reverse: boolean): string {
  const g = tape.graph;
  const sizes = [g.op("Shape", [x], { start: 1, end: 2 }), g.op("Shape", [weights], { start: 1 })];
  const zeros = g.op("ConstantOfShape", [g.op("Concat", sizes, { axis: 0 })]);
  const scan = (body: Graph, inputs: string[], outputs: number, backwards: boolean): string[] =>
    g
      .ops("Scan", [zeros, zeros, ...inputs], 2 + outputs, {
        body,
        num_scan_inputs: inputs.length,
        scan_input_directions: inputs.map(() => Number(backwards)),
        scan_output_directions: Array(outputs).fill(Number(backwards)),
      })
      .slice(2);
  const results = scan(forwardBody(g, g.op("Transpose", [weights], { perm: [1, 0] })), [x], SAVED + 2, reverse);
  const [earlierStates, states] = results.slice(SAVED);
  tape.record([x, weights], [states], ([dy]) => {
    const [dx] = scan(backwardBody(g, weights), [dy, ...results.slice(0, SAVED)], 1, !reverse);
    const rows = [dx, earlierStates].map((value) => g.op("Flatten", [value], { axis: 2 }));
    return [dx, g.op("Gemm", rows, { transA: 1 })];
  });
  return states;
}
