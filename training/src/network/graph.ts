import {
  lowerColumns,
  type NetworkShape,
  pairColumns,
  predicateColumns,
  totalWidth,
  upperColumns,
} from "../../../src/model/network/shape.ts";
import { DataType } from "../../../src/onnx/graph.ts";
import { lstm } from "../onnx/lstm.ts";
import { Tape } from "../onnx/tape.ts";

export const LOSSES = [
  "tag",
  "lemma",
  "arc",
  "relation",
  "isPredicate",
  "sense",
  "boundary",
  "isHead",
  "role",
] as const;

/** The inputs that are sums of table rows, and the table of each. The sums are taken outside the graph. */
export const LOOKUPS = {
  spellings: "spelling",
  pairs: "pair",
  candidates: "sense",
  clauses: "sense",
  senses: "sense",
} as const;

/** The sizes of a batch: words a sentence, sentences, predicates. */
export type Size = number | "T" | "B" | "P";

export interface Mask {
  name: string;
  dims: Size[];
  /** A multiple of the run's dropout rate. */
  strength: number;
}

export interface TrainingGraph {
  model: Uint8Array;
  /** The dense parameters and their dimensions. Each is an input, and has its gradient as the output `d.NAME`. */
  parameters: Map<string, number[]>;
  masks: Mask[];
}

/** The whole network with its losses and their gradients. src/network runs the same forward pass on integers. */
export function trainingGraph(shape: NetworkShape): TrainingGraph {
  const tape = new Tape();
  const g = tape.graph;
  const parameters = new Map<string, number[]>();
  const masks: Mask[] = [];

  const parameter = (name: string, dims: number[]): string => {
    if (parameters.has(name)) return name;
    parameters.set(name, dims);
    return tape.variable(name);
  };
  const dense = (name: string, x: string, inputs: number, outputs: number): string =>
    tape.linear(x, parameter(`${name}.weights`, [outputs, inputs]), parameter(`${name}.bias`, [outputs]));
  const project = <K extends string>(name: string, x: string, inputs: number, columns: Record<K, number>) =>
    tape.split(dense(name, x, inputs, totalWidth(columns)), columns);
  const drop = (x: string, dims: Size[], strength = 1): string => {
    const name = `mask${masks.length}`;
    masks.push({ name, dims, strength });
    return tape.multiply(x, g.input(name));
  };
  const bilstm = (name: string, x: string, inputs: number, hidden: number): string => {
    const [forward, backward] = ["forward", "backward"].map((direction, reverse) => {
      const dims = [4 * hidden, hidden];
      const recurrent = drop(parameter(`${name}.${direction}.recurrent`, dims), dims, 0.8);
      return lstm(tape, dense(`${name}.${direction}`, x, inputs, 4 * hidden), recurrent, reverse === 1);
    });
    return tape.join(forward, backward, [hidden, hidden]);
  };
  const loss = (name: (typeof LOSSES)[number], logits: string): void =>
    g.output(tape.crossEntropy(logits, g.input(`target.${name}`)), `loss.${name}`);
  const best = (logits: string): string => g.op("ArgMax", [logits], { axis: -1, keepdims: 0 });
  const report = (name: string, logits: string): void =>
    g.output(g.op("Cast", [best(logits)], { to: DataType.FLOAT }), name);
  const bySentence = (x: string): string => tape.swap(x, 0, 1);
  for (const name of Object.keys(LOOKUPS)) tape.variable(name);

  // The encoder works on [T, B, width].
  const width = 2 * shape.hidden;
  const inputWidth = shape.vectorWidth + shape.spellingWidth;
  let states = drop(
    tape.join(g.input("vectors"), "spellings", [shape.vectorWidth, shape.spellingWidth]),
    ["T", "B", inputWidth],
    0.7,
  );
  let below = states;
  let sum = "";
  for (let layer = 0; layer < shape.layers; layer++) {
    below = states;
    const output = bilstm(`encoder${layer}`, states, layer === 0 ? inputWidth : width, shape.hidden);
    sum = layer === 0 ? output : tape.add(output, sum);
    states = drop(sum, ["T", "B", width]);
  }
  const lower = project("lower", below, width, lowerColumns(shape));
  const upper = project("upper", states, width, upperColumns(shape));
  loss("tag", lower.tag);
  loss("lemma", lower.lemma);
  loss("isPredicate", upper.isPredicate);
  report("best.tag", lower.tag);
  report("best.lemma", lower.lemma);

  // Arcs and relations work on [B, T, width].
  const arcSide = (x: string): string => drop(tape.relu(bySentence(x)), ["B", "T", shape.arcWidth], 0.7);
  const dependents = dense("arc", arcSide(upper.arcDependent), shape.arcWidth, shape.arcWidth);
  const distances = bySentence(tape.matmul(upper.distance, g.input("distances")));
  const arcs = tape.add(tape.matmul(dependents, tape.swap(arcSide(upper.arcHead), 1, 2)), distances);
  loss("arc", arcs);
  g.output(arcs, "arcs");
  const [relationDependent, relationHead] = [upper.relationDependent, upper.relationHead].map(bySentence);
  const relations = (heads: string): string => {
    const hidden = tape.relu(tape.add(relationDependent, tape.matmul(heads, relationHead)));
    return dense(
      "relation",
      drop(hidden, ["B", "T", shape.relationWidth], 0.5),
      shape.relationWidth,
      shape.relations.length,
    );
  };
  loss("relation", relations(g.input("heads")));
  report("best.relation", relations(g.op("Hardmax", [arcs], { axis: -1 })));

  // Senses work on [P, candidates].
  const picked = tape.matmul(g.input("predicateWords"), tape.reshape(states, [1, -1, width]), 2);
  const own = project("predicate", tape.reshape(picked, [-1, width]), width, predicateColumns(shape));
  const query = tape.reshape(drop(tape.add(own.senseQuery, "clauses"), ["P", shape.senseWidth], 0.5), [0, -1, 1]);
  loss("sense", tape.add(tape.reshape(tape.matmul("candidates", query), [0, -1]), g.input("candidatePadding")));

  // Roles work on [T, P, width]: each predicate reads its own sentence again.
  const sentences = g.input("predicateSentences");
  const ofSentence = (x: string): string => tape.matmul(sentences, x, 2);
  const predicate = tape.add(own.predicate, dense("senseRoles", "senses", shape.senseWidth, shape.pairWidth));
  const product = tape.multiply(ofSentence(upper.argumentFactor), own.predicateFactor, true);
  const linear = tape.add(tape.add(ofSentence(upper.argument), "pairs"), predicate, true);
  const pairDims: Size[] = ["T", "P", shape.pairWidth];
  let pairs = drop(tape.relu(tape.add(linear, product)), pairDims, 0.6);
  for (let layer = 0; layer < shape.roleLayers; layer++) {
    pairs = tape.add(pairs, drop(bilstm(`roles${layer}`, pairs, shape.pairWidth, shape.pairWidth / 2), pairDims, 0.6));
  }
  const scores = project("pairOutput", pairs, shape.pairWidth, pairColumns(shape));
  loss("boundary", scores.boundary);
  loss("isHead", scores.isHead);
  loss("role", tape.add(scores.role, bySentence(tape.matmul(bySentence(scores.roleType), g.input("roleTypes")))));

  const variables = [...parameters.keys(), ...Object.keys(LOOKUPS)];
  for (const [i, gradient] of tape.gradients(variables).entries()) g.output(gradient, `d.${variables[i]}`);
  return { model: g.toModel(), parameters, masks };
}
