import { mapPacked } from "../../base/packed.ts";
import { BATCH_WORDS } from "../model.ts";
import { from, type Kernels, type Rows, type Sequence, scratchOf, strideOf, type Table } from "./kernels.ts";
import { type Node, nodesOf, type RowSet } from "./nodes.ts";

/** No set has more rows than this at once. */
export const MAX_ROWS = BATCH_WORDS;

interface Extent {
  count: number;
  /** Longest first. */
  sequences: Sequence[];
  /** Rises when the rows change, which outdates every value over them. */
  version: number;
}

/** Computes a node's rows into `out`, from those of its inputs. Memory from `scratch` on is free. */
type Kernel = (out: Rows, inputs: Rows[], extent: Extent, scratch: number) => void;

interface Step {
  node: Node;
  inputs: Step[];
  extent: Extent;
  kernel?: Kernel;
  /** A value that is read more than once has a place of its own. Others pass through the stack. */
  kept?: Rows;
  version: number;
}

const withoutDropout = (node: Node): Node => (node.op === "dropout" ? withoutDropout(node.inputs[0]) : node);
const readsRectified = ({ inputs }: Node): boolean => withoutDropout(inputs[0]).op === "rectify";

/** Runs a network on the integer kernels. A node is computed when it is first asked for, so only what is needed runs. */
export class Executor {
  readonly kernels: Kernels;
  readonly #steps = new Map<Node, Step>();
  readonly #extents = new Map<RowSet, Extent>();
  readonly #indices = new Map<string, { address: number; length: number }>();
  readonly #tables = new Map<string, Table>();
  readonly #stack: number;

  /** `given` are the outputs that will be written from outside. What only they need is not loaded. */
  constructor(kernels: Kernels, outputs: readonly Node[], given: readonly Node[]) {
    this.kernels = kernels;
    const isGiven = new Set(given.map(withoutDropout));
    const stepOf = (wanted: Node, isOutput = false): Step => {
      const node = withoutDropout(wanted);
      const known = this.#steps.get(node);
      const step: Step = known ?? {
        node,
        inputs: isGiven.has(node) ? [] : node.inputs.map((input) => stepOf(input, node.op === "columns")),
        extent: this.#extent(node.rows),
        kernel: isGiven.has(node) ? undefined : this.#kernelOf(node),
        version: -1,
      };
      if ((known || isOutput) && node.op !== "columns") {
        step.kept ??= { address: kernels.allocate(MAX_ROWS * strideOf(node.width)), stride: strideOf(node.width) };
      }
      this.#steps.set(node, step).set(wanted, step);
      return step;
    };
    for (const node of outputs) if (isGiven.has(withoutDropout(node)) || node.op !== "input") stepOf(node, true);
    const depths = new Map<Step, number>();
    for (const step of nodesOf(outputs).flatMap((node) => this.#steps.get(node) ?? [])) {
      depths.set(step, stackDepth(step, depths));
    }
    this.#stack = kernels.allocate(MAX_ROWS * Math.max(...depths.values()));
  }

  /** Starts a set anew, with so many rows or with sequences of these lengths. */
  setRows(rows: RowSet, sizes: number | readonly number[]): void {
    const extent = this.#extent(rows);
    extent.version++;
    extent.count = typeof sizes === "number" ? sizes : 0;
    if (typeof sizes !== "number") {
      extent.sequences = mapPacked(sizes, (length) => {
        extent.count += length;
        return { start: extent.count - length, length };
      });
      extent.sequences.sort((a, b) => b.length - a.length);
    }
    if (extent.count > MAX_ROWS) throw new RangeError(`A batch has ${extent.count} ${rows}; the limit is ${MAX_ROWS}`);
  }

  /** The integers that the lookup or gather of this name reads, for the caller to fill. */
  indices(name: string): Int32Array {
    const { address, length } = this.#indices.get(name) as { address: number; length: number };
    return this.kernels.integers.subarray(address / 4, address / 4 + length);
  }

  /** An output's rows: computed now if they are outdated, or for the caller to fill if the output is given. */
  rows(node: Node): Rows {
    return this.#evaluate(this.#steps.get(node) as Step, this.#stack);
  }

  /** A value that is not kept is left at `top`, and what it needs is computed above that. */
  #evaluate(step: Step, top: number): Rows {
    const { node, extent, kept, kernel } = step;
    if (node.op === "columns") return from(this.#evaluate(step.inputs[0], top), node.first);
    if (kept && (step.version === extent.version || !kernel)) return kept;
    const out = kept ?? { address: top, stride: strideOf(node.width) };
    let free = top + passingStride(step) * extent.count;
    const inputs = mapPacked(step.inputs, (input) => {
      const rows = this.#evaluate(input, free);
      free += passingStride(input) * input.extent.count;
      return rows;
    });
    kernel?.(out, inputs, extent, free);
    step.version = extent.version;
    return out;
  }

  #extent(rows: RowSet): Extent {
    if (!this.#extents.has(rows)) this.#extents.set(rows, { count: 0, sequences: [], version: 0 });
    return this.#extents.get(rows) as Extent;
  }

  #indexAddress(name: string, perRow: number): number {
    const length = MAX_ROWS * perRow;
    const index = this.#indices.get(name) ?? { address: this.kernels.allocate(4 * length), length };
    this.#indices.set(name, index);
    return index.address;
  }

  /** Loads the node's weights, and gives the calls that compute it. */
  #kernelOf(node: Node): Kernel | undefined {
    const { kernels } = this;
    const { call } = kernels;
    const { width } = node;
    const inner = node.inputs[0]?.width;
    switch (node.op) {
      case "lookup": {
        const { features } = node;
        const table = this.#tables.get(node.table.name) ?? kernels.table(node.table.name);
        this.#tables.set(node.table.name, table);
        const rows = this.#indexAddress(node.name, features);
        return (out, _, { count }) =>
          call.sumRows(out.address, out.stride, rows, count, features, table.values, table.scales, width);
      }
      case "gather": {
        const rows = this.#indexAddress(node.name, 1);
        return (out, [x], { count }) => call.gather(out.address, out.stride, x.address, x.stride, rows, count, width);
      }
      case "dense": {
        const layer = kernels.layer(node.name, readsRectified(node));
        return (out, [x], { count }, scratch) => kernels.linear(out, x, count, layer, scratch);
      }
      case "bilstm": {
        const layer = kernels.bilstmLayer(node.name, readsRectified(node));
        return (out, [x], { count, sequences }, scratch) => kernels.bilstm(out, x, count, sequences, layer, scratch);
      }
      case "scale":
      case "times": {
        const gains = node.op === "times" ? kernels.constant(node.factor, width) : kernels.vector(`${node.name}.gains`);
        return (out, [x], { count }) =>
          call.multiply(out.address, out.stride, x.address, x.stride, gains, 0, count, width);
      }
      case "add":
      case "multiply":
      case "dot": {
        const combine = call[node.op];
        return (out, [a, b], { count }) =>
          combine(out.address, out.stride, a.address, a.stride, b.address, b.stride, count, inner);
      }
      case "rectify":
        return (out, [x], { count }) => call.rectify(out.address, out.stride, x.address, x.stride, count, width);
      case "join":
        return (out, [a, b], { count }) => {
          call.gather(out.address, out.stride, a.address, a.stride, 0, count, inner);
          call.gather(out.address + 4 * inner, out.stride, b.address, b.stride, 0, count, width - inner);
        };
      case "attend":
        return (out, inputs, { sequences }) => {
          for (const sequence of sequences) kernels.attend(out, inputs, sequence, inner);
        };
      default:
        return undefined;
    }
  }
}

/** The bytes that a row of the step's value takes on the stack. */
const passingStride = ({ node, kept }: Step): number => (kept || node.op === "columns" ? 0 : strideOf(node.width));

/** The most bytes of stack that computing a row of the step can take, given its inputs' `depths`. */
function stackDepth(step: Step, depths: Map<Step, number>): number {
  const { node, inputs, kernel } = step;
  let [held, deepest] = [passingStride(step), 0];
  for (const input of inputs) {
    deepest = Math.max(deepest, held + (depths.get(input) as number));
    held += passingStride(input);
  }
  const isLayer = kernel && (node.op === "dense" || node.op === "bilstm");
  const scratch = isLayer
    ? scratchOf(node.inputs[0].width, readsRectified(node), node.op === "bilstm" ? node.width / 2 : 0)
    : 0;
  return Math.max(deepest, held + scratch);
}
