import type { Network } from "../../../src/model/network/definition.ts";
import { DIRECTIONS, type Node, nodesOf, parameterShapes, type RowSet } from "../../../src/model/network/nodes.ts";
import { DataType } from "../../../src/onnx/graph.ts";
import { lstm } from "../onnx/lstm.ts";
import { Tape } from "../onnx/tape.ts";

/** The outputs that have a target, `target.NAME`: for each row a distribution, times that row's weight. */
export const LOSSES = [
  "tag",
  "lemma",
  "arc",
  "relation",
  "isPredicate",
  "sense",
  "factual",
  "boundary",
  "isHead",
  "role",
] as const;
export type Loss = (typeof LOSSES)[number];

export interface Mask {
  name: string;
  rows: RowSet | number;
  width: number;
  /** A multiple of the run's dropout rate. */
  strength: number;
}

export type LookupNode = Extract<Node, { op: "lookup" }>;

export interface TrainingGraph {
  model: Uint8Array;
  /** The dimensions of every trained tensor. */
  shapes: Map<string, number[]>;
  /** The dense parameters. Each is an input, and has its gradient as the output `d.NAME`. */
  parameters: string[];
  /** Their sums are taken outside the graph, and are inputs with gradients too. */
  lookups: LookupNode[];
  masks: Mask[];
}

/** Layers that are already on a tape, and give the network its vectors. */
export interface LowerLayers {
  tape: Tape;
  vectors: string;
  shapes: Map<string, number[]>;
}

const RECURRENT_DROPOUT = 0.8;

/**
 * Turns nodes into differentiable ONNX. Every value is a matrix. A batch's sentences are of one length, and its words
 * and pairs are in order of time: `sizes.words` and `sizes.pairs` give the steps and the sequences.
 */
class Translation {
  readonly tape: Tape;
  readonly masks: Mask[] = [];
  readonly values = new Map<Node, string>();
  readonly #inputs = new Set<string>();
  readonly #masks = new Map<unknown, string>();
  readonly #parts = new Map<string, Map<Node, string>>();
  readonly #nodes: Node[];
  readonly #vectors?: string;

  constructor(nodes: Node[], lower?: LowerLayers) {
    this.tape = lower?.tape ?? new Tape();
    this.#vectors = lower?.vectors;
    this.#nodes = nodes;
    for (const node of nodes) this.values.set(node, this.#translate(node, this.values));
  }

  /** The value of `wanted` were the gather of this name to take other rows. */
  regathered(wanted: Node, name: string, rows: string): string {
    const values = new Map(this.values);
    for (const node of nodesOf([wanted])) {
      if (node.op === "gather" && node.name === name) {
        values.set(node, this.tape.gather(values.get(node.inputs[0]) as string, rows));
      } else if (node.inputs.some((input) => values.get(input) !== this.values.get(input))) {
        values.set(node, this.#translate(node, values));
      }
    }
    return values.get(wanted) as string;
  }

  integers(name: string): string {
    const { graph } = this.tape;
    this.#declare(name, () => graph.input(name, undefined, DataType.INT32));
    return graph.op("Cast", [name], { to: DataType.INT64 });
  }

  /** As [steps, sequences, width]. */
  inSequences(x: string, rows: RowSet): string {
    const { graph } = this.tape;
    return this.tape.reshape(
      x,
      graph.op("Concat", [this.integers(`sizes.${rows}`), graph.integers([-1])], { axis: 0 }),
    );
  }

  #translate(node: Node, values: Map<Node, string>): string {
    const { tape } = this;
    const [x, y, z] = node.inputs.map((input) => values.get(input) as string);
    switch (node.op) {
      case "input":
        return this.#vectors ?? tape.graph.input(node.name);
      case "lookup":
        return this.#variable(node.name);
      case "gather":
        // In training every pair is scored as a head.
        return node.rows === "heads" ? x : tape.gather(x, this.integers(node.name));
      case "dense":
        return this.#dense(node.name, x);
      case "bilstm":
        return this.#bilstm(node.name, x, node.rows, node.width / 2);
      case "scale":
        return tape.multiply(x, this.#variable(`${node.name}.gains`), true);
      case "times":
        return tape.multiply(x, tape.graph.scalar(node.factor));
      case "columns":
        return this.#column(node, x);
      case "dropout":
        return this.#drop(x, node, node.rows, node.width, node.strength);
      case "add":
        return tape.add(x, y);
      case "multiply":
        return tape.multiply(x, y);
      case "rectify":
        return tape.relu(x);
      case "join":
        return tape.join(x, y, [node.inputs[0].width, node.inputs[1].width]);
      case "dot":
        return tape.sumColumns(tape.multiply(x, y));
      case "attend": {
        const [queries, keys] = [x, y].map((value) => tape.swap(this.inSequences(value, "words"), 0, 1));
        const products = tape.swap(tape.matmul(queries, tape.swap(keys, 1, 2)), 0, 1);
        const distances = tape.matmul(this.inSequences(z, "words"), tape.graph.input("distances"));
        return tape.flatten(tape.add(products, distances));
      }
    }
  }

  #declare(name: string, declare: () => void): string {
    if (!this.#inputs.has(name)) declare();
    this.#inputs.add(name);
    return name;
  }

  #variable(name: string): string {
    return this.#declare(name, () => this.tape.variable(name));
  }

  #dense(name: string, x: string): string {
    return this.tape.linear(x, this.#variable(`${name}.weights`), this.#variable(`${name}.bias`));
  }

  #drop(x: string, owner: unknown, rows: Mask["rows"], width: number, strength: number): string {
    if (!this.#masks.has(owner)) {
      const name = this.tape.graph.input(`mask${this.masks.length}`);
      this.masks.push({ name, rows, width, strength });
      this.#masks.set(owner, name);
    }
    return this.tape.multiply(x, this.#masks.get(owner) as string);
  }

  #bilstm(name: string, x: string, rows: RowSet, hidden: number): string {
    const [forward, backward] = DIRECTIONS.map((direction) => {
      const own = `${name}.${direction}`;
      const recurrent = this.#drop(this.#variable(`${own}.recurrent`), own, 4 * hidden, hidden, RECURRENT_DROPOUT);
      return lstm(this.tape, this.inSequences(this.#dense(own, x), rows), recurrent, direction === "backward");
    });
    return this.tape.flatten(this.tape.join(forward, backward, [hidden, hidden]));
  }

  /** All the columns of a value are cut at once. */
  #column(node: Node, whole: string): string {
    if (!this.#parts.has(whole)) {
      const parts = this.#nodes.flatMap((part) =>
        part.op === "columns" && part.inputs[0] === node.inputs[0] ? part : [],
      );
      parts.sort((a, b) => a.first - b.first);
      const values = this.tape.split(
        whole,
        parts.map(({ width }) => width),
      );
      this.#parts.set(whole, new Map(parts.map((part, i) => [part, values[i]])));
    }
    return this.#parts.get(whole)?.get(node) as string;
  }
}

/** The network with its losses and their gradients. With `withScores`, each loss's scores are the output `scores.NAME`. */
export function trainingGraph(network: Network, withScores = false, lower?: LowerLayers): TrainingGraph {
  const nodes = nodesOf(Object.values(network));
  const translation = new Translation(nodes, lower);
  const { tape } = translation;
  const g = tape.graph;
  const computed = (node: Node): string => translation.values.get(node) as string;
  const bySequence = (x: string, rows: RowSet): string => tape.swap(translation.inSequences(x, rows), 0, 1);

  // A predicate's candidates are padded to the batch's most, and a role gains the scores of its types under the sense.
  const padding = g.input("candidatePadding");
  const typed = tape.matmul(bySequence(computed(network.roleType), "pairs"), g.input("roleTypes"));
  const derived: Partial<Record<Loss, string>> = {
    sense: tape.add(tape.reshape(computed(network.sense), g.op("Shape", [padding])), padding),
    role: tape.add(computed(network.role), tape.flatten(tape.swap(typed, 0, 1))),
  };
  for (const name of LOSSES) {
    const node = network[name];
    if (!node) continue;
    const scores = derived[name] ?? computed(node);
    g.output(tape.crossEntropy(scores, g.input(`target.${name}`)), `loss.${name}`);
    if (withScores) g.output(scores, `scores.${name}`);
  }

  // The batch's parse, which the next epoch shows the role layers.
  const best = (scores: string): string => g.op("ArgMax", [scores], { axis: -1, keepdims: 0 });
  const sentences = g.op("Gather", [translation.integers("sizes.words"), g.integers([1])]);
  const heads = g.op("Add", [
    g.op("Mul", [best(computed(network.arc)), sentences]),
    translation.integers("wordSentence"),
  ]);
  const relations = translation.regathered(network.relation, "head", heads);
  const reported = { tag: computed(network.tag), lemma: computed(network.lemma), relation: relations };
  for (const [name, scores] of Object.entries(reported)) {
    g.output(g.op("Cast", [best(scores)], { to: DataType.FLOAT }), `best.${name}`);
  }
  g.output(bySequence(computed(network.arc), "words"), "arcs");

  const lookups = nodes.filter((node) => node.op === "lookup");
  const tables = new Set(lookups.map(({ table }) => table.name));
  const shapes = new Map([...parameterShapes(nodes), ...(lower?.shapes ?? [])]);
  const parameters = [...shapes.keys()].filter((name) => !tables.has(name));
  const variables = [...parameters, ...lookups.map(({ name }) => name)];
  for (const [i, gradient] of tape.gradients(variables).entries()) g.output(gradient, `d.${variables[i]}`);
  return { model: g.toModel(), shapes, parameters, lookups, masks: translation.masks };
}
