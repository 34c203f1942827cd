import { MAX_SENTENCE_WORDS } from "../base/limits.ts";
import type { Span } from "../base/types.ts";
import { BOUNDARY_COUNT, Boundary } from "../model/model.ts";

export interface ScoredSpan {
  span: Span;
  probability: number;
}

/** Spans less likely than this are not followed further. */
const NEGLIGIBLE = 1e-4;
const FLOOR = 1e-9;

/** The probabilities of a predicate's argument spans, over all the ways to cut the sentence into spans and other words. */
export class SpanLattice {
  /** Each word's boundary probabilities, scaled so that the forward sums stay at 1. */
  readonly #weights = new Float64Array(MAX_SENTENCE_WORDS * BOUNDARY_COUNT);
  /** Forward and backward sums for being between spans before each word. */
  readonly #before = new Float64Array(MAX_SENTENCE_WORDS + 1).fill(1);
  readonly #after = new Float64Array(MAX_SENTENCE_WORDS + 1);
  /** The backward sums for being inside a span before each word. */
  readonly #within = new Float64Array(MAX_SENTENCE_WORDS + 1);

  /** Takes a model's boundary scores, in place of the last predicate's. No span holds the predicate. */
  read(scores: ArrayLike<number>, predicate: number): this {
    const count = scores.length / BOUNDARY_COUNT;
    const { Outside, Begin, Inside, End, Single } = Boundary;
    const w = this.#weights;
    w.set(scores);
    let closed = 1;
    let open = 0;
    for (let word = 0, at = 0; word < count; word++, at += BOUNDARY_COUNT) {
      const peak = Math.max(w[at], w[at + 1], w[at + 2], w[at + 3], w[at + 4]);
      for (let i = 0; i < BOUNDARY_COUNT; i++) {
        w[at + i] = word === predicate ? Number(i === Outside) : Math.exp(w[at + i] - peak) + FLOOR;
      }
      const nextClosed = closed * (w[at + Outside] + w[at + Single]) + open * w[at + End];
      const nextOpen = word === count - 1 ? 0 : closed * w[at + Begin] + open * w[at + Inside];
      const total = nextClosed + nextOpen;
      for (let i = 0; i < BOUNDARY_COUNT; i++) w[at + i] /= total;
      closed = nextClosed / total;
      open = nextOpen / total;
      this.#before[word + 1] = closed;
    }
    this.#after[count] = closed;
    this.#within[count] = 0;
    for (let word = count - 1, at = word * BOUNDARY_COUNT; word >= 0; word--, at -= BOUNDARY_COUNT) {
      const after = this.#after[word + 1];
      const within = this.#within[word + 1];
      this.#after[word] = (w[at + Outside] + w[at + Single]) * after + w[at + Begin] * within;
      this.#within[word] = w[at + End] * after + w[at + Inside] * within;
    }
    return this;
  }

  /** The spans that hold the word: the word alone, and every longer one that is not negligible. */
  around(head: number): ScoredSpan[] {
    const w = this.#weights;
    const weight = (word: number, boundary: number): number => w[word * BOUNDARY_COUNT + boundary];
    const alone = this.#before[head] * weight(head, Boundary.Single) * this.#after[head + 1];
    const spans: ScoredSpan[] = [{ span: [head, head + 1], probability: alone }];
    for (let start = 0; start <= head; start++) {
      let open = this.#before[start] * weight(start, Boundary.Begin);
      for (let last = start + 1; open * this.#within[last] > NEGLIGIBLE; last++) {
        const probability = open * weight(last, Boundary.End) * this.#after[last + 1];
        if (last >= head && probability > NEGLIGIBLE) spans.push({ span: [start, last + 1], probability });
        open *= weight(last, Boundary.Inside);
      }
    }
    return spans;
  }
}
