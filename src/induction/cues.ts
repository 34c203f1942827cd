import type { Word } from "../base/types.ts";
import { vectorKey } from "../model/word-vectors.ts";
import type { Arg2vec } from "./arg2vec.ts";
import type { Cues } from "./guide.ts";
import type { Position } from "./positions.ts";
import { dot } from "./vectors.ts";

/** A word that is no cue follows the nearest one, if their cosine is at least this. */
const LIKENESS = 0.7;

/** The role that a guide gives an argument. A `weak` one yields where the preposition is the verb's own. */
export interface Cue {
  role: string;
  weak?: true;
}

/** Finds the cue that an oblique or a modifier answers to. */
export class CueFinder {
  readonly #model: Arg2vec;
  readonly #exact = new Map<string, Cue>();
  readonly #vectors: [Cue, Float32Array][] = [];
  readonly #nearest = new Map<string, Cue | undefined>();

  constructor(cues: Cues, model: Arg2vec) {
    this.#model = model;
    for (const [role, words] of Object.entries(cues)) {
      for (const key of words.map(vectorKey)) {
        if (/.\?$/.test(key)) this.#exact.set(key.slice(0, -1), { role, weak: true });
        else this.#exact.set(key, { role });
        if (model.words.rowOf(key) > 0) this.#vectors.push([{ role }, model.wordVector(key)]);
      }
    }
  }

  /** A clause answers by its subordinator. Any other answers by its head, and failing that by its preposition. */
  find({ relation, marker }: Position, { text, lemma }: Word): Cue | undefined {
    const exact = (word: string): Cue | undefined => this.#exact.get(vectorKey(word));
    if (relation === "advcl") return exact(`${marker}+verb`) ?? (exact(marker)?.weak ? undefined : exact(marker));
    const head = exact(text) ?? exact(lemma);
    if (head && !head.weak) return head;
    const preposition = exact(marker);
    return preposition && !preposition.weak ? preposition : (this.#like(text) ?? preposition);
  }

  #like(word: string): Cue | undefined {
    if (this.#model.words.rowOf(word) === 0) return undefined;
    if (!this.#nearest.has(word)) {
      const vector = this.#model.wordVector(word);
      let best: { cue?: Cue; likeness: number } = { likeness: LIKENESS };
      for (const [cue, other] of this.#vectors) {
        const likeness = dot(vector, other);
        if (likeness > best.likeness) best = { cue, likeness };
      }
      this.#nearest.set(word, best.cue);
    }
    return this.#nearest.get(word);
  }
}
