// Sets whole blocks of weights to zero while a network trains. The kernels skip such blocks.
import { BLOCK_INPUTS, PANEL } from "../../../src/model/network/kernels.ts";
import type { Parameters } from "./parameters.ts";

/** How often a word of running text passes through the role layers: once for each predicate of its sentence. */
const PAIRS_A_WORD = 4;

/** The matrices that take most of the time, and how often each is used for a word. Layers behind a rectifier skip its zeros instead. */
const USES: [name: RegExp, uses: number][] = [
  [/^(encoder\d+\..*\.(weights|recurrent)|upper\.weights)$/, 1],
  [/^roles\d+\..*\.recurrent$/, PAIRS_A_WORD],
];

interface Block {
  weights: Float32Array;
  gradients: Float32Array;
  /** Its first weight's index, its count of rows, and the length of a row of its matrix. */
  start: number;
  rows: number;
  columns: number;
  uses: number;
  /** The sum of (weight × gradient)² since the last cut: by the Fisher information, what the loss would gain without it. */
  worth: number;
}

function blocksOf(parameters: Parameters): Block[] {
  const blocks: Block[] = [];
  for (const [name, { data: weights, dims }] of Object.entries(parameters.tensors)) {
    const uses = USES.find(([pattern]) => pattern.test(name))?.[1];
    if (!uses) continue;
    const [gradients, [outputs, columns]] = [parameters.gradient(name), dims];
    for (let row = 0; row < outputs; row += PANEL) {
      const rows = Math.min(PANEL, outputs - row);
      for (let start = row * columns; start < (row + 1) * columns; start += BLOCK_INPUTS) {
        blocks.push({ weights, gradients, start, rows, columns, uses, worth: 0 });
      }
    }
  }
  return blocks;
}

function sumOver({ start, rows, columns }: Block, term: (index: number) => number): number {
  let sum = 0;
  for (let row = start; row < start + rows * columns; row += columns) {
    for (let i = row; i < row + BLOCK_INPUTS; i++) sum += term(i);
  }
  return sum;
}

function clear(values: Float32Array, { start, rows, columns }: Block): void {
  for (let row = start; row < start + rows * columns; row += columns) {
    for (let i = row; i < row + BLOCK_INPUTS; i++) values[i] = 0;
  }
}

const workOf = (blocks: Block[]): number => blocks.reduce((sum, { uses }) => sum + uses, 0);

/** A block that is zero stays so, and a pack or a checkpoint therefore needs no record of what was cut. */
export class Pruning {
  readonly #kept: Block[] = [];
  readonly #cut: Block[] = [];
  readonly #work: number;

  constructor(parameters: Parameters) {
    const blocks = blocksOf(parameters);
    for (const block of blocks)
      (sumOver(block, (i) => Math.abs(block.weights[i])) > 0 ? this.#kept : this.#cut).push(block);
    this.#work = workOf(blocks);
  }

  /** The share of the blocks' work that is left. */
  get density(): number {
    return workOf(this.#kept) / this.#work;
  }

  /** Notes what the gathered gradients say of each block. */
  weigh(): void {
    for (const block of this.#kept) block.worth += sumOver(block, (i) => (block.weights[i] * block.gradients[i]) ** 2);
  }

  /** Cuts the blocks that were worth least for their work, down to this density. */
  cutTo(density: number): void {
    const kept = this.#kept.sort((a, b) => b.worth / b.uses - a.worth / a.uses);
    for (let work = workOf(kept); work > density * this.#work; ) {
      const block = kept.pop() as Block;
      this.#cut.push(block);
      work -= block.uses;
    }
    for (const block of kept) block.worth = 0;
  }

  /** Runs an update that leaves the cut blocks zero. Muon spreads a step over its whole matrix, so both ends are cleared. */
  async around(update: () => Promise<void>): Promise<void> {
    for (const block of this.#cut) clear(block.gradients, block);
    await update();
    for (const block of this.#cut) clear(block.weights, block);
  }
}
