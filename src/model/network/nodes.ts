// The few operations that a network is made of. A network is a graph of these nodes and nothing else: its parameters'
// shapes, the trainer's ONNX graph and the order of kernel calls are each read off it.

/** What a value has a row for. `words` and `pairs`, of a predicate and a word, run in sequences. */
export type RowSet = "words" | "predicates" | "candidates" | "readers" | "pairs" | "heads";

export interface TableShape {
  name: string;
  rows: number;
  width: number;
}

type Operation =
  | { op: "input"; name: string }
  | { op: "lookup"; name: string; table: TableShape; features: number }
  | { op: "gather"; name: string }
  | { op: "dense" | "bilstm" | "scale"; name: string }
  | { op: "columns"; first: number }
  | { op: "dropout"; strength: number }
  | { op: "times"; factor: number }
  | { op: "add" | "multiply" | "rectify" | "join" | "dot" | "attend" };

export type Node = Operation & { rows: RowSet; width: number; inputs: Node[] };

const like = (x: Node, width = x.width): Pick<Node, "rows" | "width"> => ({ rows: x.rows, width });

/** Numbers that are given from outside. */
export const input = (name: string, rows: RowSet, width: number): Node => ({
  op: "input",
  name,
  rows,
  width,
  inputs: [],
});

/** For each row, the sum of `features` rows of a table, which are given as `name`. */
export const lookup = (name: string, rows: RowSet, table: TableShape, features: number): Node => ({
  op: "lookup",
  name,
  table,
  features,
  rows,
  width: table.width,
  inputs: [],
});

/** For each of `rows`, the row of `x` that is given as `name`. */
export const gather = (name: string, rows: RowSet, x: Node): Node => ({
  op: "gather",
  name,
  ...like(x),
  rows,
  inputs: [x],
});

export const dense = (name: string, x: Node, width: number): Node => ({
  op: "dense",
  name,
  ...like(x, width),
  inputs: [x],
});

/** Both directions' states, side by side. */
export const bilstm = (name: string, x: Node, hidden: number): Node => ({
  op: "bilstm",
  name,
  ...like(x, 2 * hidden),
  inputs: [x],
});

/** Each column times a weight of its own. */
export const scale = (name: string, x: Node): Node => ({ op: "scale", name, ...like(x), inputs: [x] });

/** Acts in training alone. `strength` is a multiple of the run's rate. */
export const dropout = (x: Node, strength = 1): Node => ({ op: "dropout", strength, ...like(x), inputs: [x] });

export const add = (...terms: Node[]): Node => terms.reduce((a, b) => ({ op: "add", ...like(a), inputs: [a, b] }));

export const mean = (...terms: Node[]): Node => ({
  op: "times",
  factor: 1 / terms.length,
  ...like(terms[0]),
  inputs: [add(...terms)],
});

export const multiply = (a: Node, b: Node): Node => ({ op: "multiply", ...like(a), inputs: [a, b] });

export const rectify = (x: Node): Node => ({ op: "rectify", ...like(x), inputs: [x] });

export const join = (a: Node, b: Node): Node => ({ op: "join", ...like(a, a.width + b.width), inputs: [a, b] });

/** The product of each row of `a` with the same row of `b`. */
export const dot = (a: Node, b: Node): Node => ({ op: "dot", ...like(a, 1), inputs: [a, b] });

/**
 * A score from each word to each word of its sentence: its row of `queries` times the other's row of `keys`, plus
 * its column of `distances` for how far apart they are. `width` is the longest sentence.
 */
export const attend = (queries: Node, keys: Node, distances: Node, width: number): Node => ({
  op: "attend",
  ...like(queries, width),
  inputs: [queries, keys, distances],
});

export const totalWidth = (widths: Record<string, number>): number => Object.values(widths).reduce((a, b) => a + b, 0);

/** Cuts all of `x` into named columns. */
export function split<K extends string>(x: Node, widths: Record<K, number>): Record<K, Node> {
  let first = 0;
  const parts = Object.entries<number>(widths).map(([name, width]) => {
    first += width;
    return [name, { op: "columns", first: first - width, ...like(x, width), inputs: [x] }];
  });
  return Object.fromEntries(parts);
}

/** Every node that the outputs need, each after its inputs. */
export function nodesOf(outputs: Iterable<Node>): Node[] {
  const seen = new Set<Node>();
  const visit = (node: Node): void => {
    if (seen.has(node)) return;
    node.inputs.forEach(visit);
    seen.add(node);
  };
  for (const node of outputs) visit(node);
  return [...seen];
}

export const DIRECTIONS = ["forward", "backward"] as const;

function parametersOf(node: Node): [name: string, dims: number[]][] {
  const layer = (name: string, outputs: number): [string, number[]][] => [
    [`${name}.weights`, [outputs, node.inputs[0].width]],
    [`${name}.bias`, [outputs]],
  ];
  switch (node.op) {
    case "lookup":
      return [[node.table.name, [node.table.rows, node.width]]];
    case "dense":
      return layer(node.name, node.width);
    case "scale":
      return [[`${node.name}.gains`, [node.width]]];
    case "bilstm":
      return DIRECTIONS.flatMap((direction) => [
        ...layer(`${node.name}.${direction}`, 2 * node.width),
        [`${node.name}.${direction}.recurrent`, [2 * node.width, node.width / 2]],
      ]);
    default:
      return [];
  }
}

/** The dimensions of every trained tensor, by name. A matrix has a row for each output. */
export const parameterShapes = (outputs: Iterable<Node>): Map<string, number[]> =>
  new Map(nodesOf(outputs).flatMap(parametersOf));
