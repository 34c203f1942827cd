import { NO_ROW } from "../../../src/base/hash.ts";
import type { Random } from "../../../src/base/random.ts";
import type { RowSet } from "../../../src/model/network/nodes.ts";
import type { Feeds } from "../../../src/pretrained/session.ts";
import type { Buffers } from "./buffers.ts";
import type { Loss } from "./graph.ts";

/** Makes the choices that add noise to training. Without a generator, nothing is ever dropped. */
export const chanceOf =
  (random?: Random) =>
  (probability: number): boolean =>
    random !== undefined && random() < probability;

/** One loss's targets. A row is a label or a distribution over labels, times the row's weight. */
export class Target {
  readonly #data: Float32Array;
  readonly #width: number;
  readonly #weight: number;
  readonly #spread = new Set<number>();

  constructor(data: Float32Array, width: number, weight: number) {
    this.#data = data;
    this.#width = width;
    this.#weight = weight;
  }

  /** A label outside the network's set is -1, and teaches nothing. */
  mark(row: number, label: number, share = 1): void {
    if (label >= 0) this.#data[row * this.#width + label] = share * this.#weight;
  }

  /** Gives one label of a distribution, which replaces what was marked in its row. */
  spread(row: number, label: number, probability: number): void {
    if (!this.#spread.has(row)) this.#data.fill(0, row * this.#width, (row + 1) * this.#width);
    this.#spread.add(row);
    this.mark(row, label, probability);
  }
}

const WEIGHTS: Partial<Record<Loss, number>> = { lemma: 0.5, boundary: 0.5, role: 1.5 };

/** The graph's inputs for some sentences of one length, less the parameters and dropout masks. */
export class Batch {
  readonly feeds: Feeds = {};
  /** For each lookup, the table's rows. */
  readonly lookups: Record<string, Int32Array> = {};
  readonly rows: Partial<Record<RowSet, number>> = {};

  readonly #buffers: Buffers;

  constructor(buffers: Buffers) {
    this.#buffers = buffers;
  }

  floats(name: string, ...dims: number[]): Float32Array {
    const data = this.#buffers
      .take(
        name,
        dims.reduce((a, b) => a * b),
      )
      .fill(0);
    this.feeds[name] = { data, dims };
    return data;
  }

  integers(name: string, count: number): Int32Array {
    const data = new Int32Array(count);
    this.feeds[name] = { data, dims: [count] };
    return data;
  }

  lookup(name: string, count: number, features: number): Int32Array {
    this.lookups[name] = new Int32Array(count * features).fill(NO_ROW);
    return this.lookups[name];
  }

  target(name: Loss, count: number, width: number): Target {
    return new Target(this.floats(`target.${name}`, count, width), width, WEIGHTS[name] ?? 1);
  }
}
