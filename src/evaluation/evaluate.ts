import { SrlError } from "../base/errors.ts";
import type { CorpusSentence } from "../base/types.ts";

/** Precision, recall and F1 in percent, and the number of gold items. */
export interface Score {
  p: number;
  r: number;
  f1: number;
  n: number;
}

const SYNTAX = ["words", "xpos", "upos", "lemma", "uas", "las"] as const;
const SEMANTICS = ["senses", "heads", "spans", "semantic"] as const;
const MEASURES = [...SYNTAX, "predicates", ...SEMANTICS, ...SEMANTICS.map((name) => `unseen_${name}`)];

/** `buy` for `buy.01`. */
export const senseLemma = (sense: string): string => sense.replace(/\.[^.]*$/, "");

/** The characters by which words are matched, whatever the spacing and the splitting. */
export const withoutSpace = (text: string): string => text.replace(/\s/g, "");

/** Everything that is scored in one text. An item is named by its words' places among the non-space characters. */
class Items {
  readonly byMeasure = new Map<string, string[]>(MEASURES.map((measure) => [measure, []]));
  readonly #isUnseen: (place: string, sense: string) => boolean;
  #cursor = 0;

  constructor(sentences: readonly CorpusSentence[], isUnseen: (place: string, sense: string) => boolean) {
    this.#isUnseen = isUnseen;
    for (const sentence of sentences) this.#addSentence(sentence);
  }

  #addSentence({ tokens, frames = [] }: CorpusSentence): void {
    const edges = [this.#cursor];
    for (const token of tokens) edges.push(edges[edges.length - 1] + withoutSpace(token.text).length);
    this.#cursor = edges[tokens.length];
    const placeOf = (start: number, end = start + 1): string => `${edges[start]}-${edges[end]}`;

    tokens.forEach((token, i) => {
      const word = placeOf(i);
      this.#add("words", word);
      for (const layer of ["xpos", "upos", "lemma"] as const) {
        if (token[layer] !== undefined) this.#add(layer, `${word} ${token[layer]}`);
      }
      if (token.head === undefined) return;
      const arc = `${word} ${token.head === null ? "root" : placeOf(token.head)}`;
      this.#add("uas", arc);
      // As in the CoNLL 2018 shared task, subtypes such as the `pass` of `nsubj:pass` do not count.
      if (token.deprel !== undefined) this.#add("las", `${arc} ${token.deprel.split(":")[0]}`);
    });

    for (const frame of frames) {
      const predicate = placeOf(frame.predicate);
      const prefixes = this.#isUnseen(predicate, frame.sense) ? ["", "unseen_"] : [""];
      const add = (measures: string[], item: string): void => {
        for (const prefix of prefixes) for (const name of measures) this.#add(prefix + name, `${predicate} ${item}`);
      };
      this.#add("predicates", predicate);
      add(["senses", "semantic"], frame.sense);
      for (const { role, head, span } of frame.arguments) {
        if (role === "C-V") continue;
        if (head !== undefined) add(["heads", "semantic"], `${placeOf(head)} ${role}`);
        if (span !== undefined) add(["spans"], `${placeOf(...span)} ${role}`);
      }
    }
  }

  #add(measure: string, item: string): void {
    this.byMeasure.get(measure)?.push(item);
  }
}

/** Counts matches text by text, so that a corpus need not be held whole. */
export class Evaluation {
  readonly #counts = new Map(MEASURES.map((measure) => [measure, { gold: 0, found: 0, right: 0 }]));
  readonly #seenLemmas?: ReadonlySet<string>;

  /** With `seenLemmas`, predicates whose gold sense has any other lemma are also scored apart, as `unseen_…`. */
  constructor(seenLemmas?: ReadonlySet<string>) {
    this.#seenLemmas = seenLemmas;
  }

  /** Both sides hold the same text, each split into sentences and words its own way. */
  add(gold: readonly CorpusSentence[], predicted: readonly CorpusSentence[]): void {
    const unseen = new Set<string>();
    const expected = new Items(gold, (place, sense) => {
      if (this.#seenLemmas?.has(senseLemma(sense)) === false) unseen.add(place);
      return unseen.has(place);
    });
    const found = new Items(predicted, (place) => unseen.has(place));
    for (const [measure, count] of this.#counts) {
      const wanted = expected.byMeasure.get(measure) ?? [];
      const given = found.byMeasure.get(measure) ?? [];
      const open = new Set(wanted);
      count.gold += wanted.length;
      count.found += given.length;
      for (const item of given) if (open.delete(item)) count.right++;
    }
  }

  /** The measures that the gold data has items for. `semantic`, CoNLL-2009's labeled F1, needs gold heads. */
  scores(): Record<string, Score> {
    const percent = (part: number, whole: number): number => (whole ? Math.round((10_000 * part) / whole) / 100 : 0);
    const hasHeads = this.#counts.get("heads")?.gold !== 0;
    const scores: Record<string, Score> = {};
    for (const [measure, { gold, found, right }] of this.#counts) {
      if (gold === 0 || (measure.endsWith("semantic") && !hasHeads)) continue;
      scores[measure] = {
        p: percent(right, found),
        r: percent(right, gold),
        f1: percent(2 * right, gold + found),
        n: gold,
      };
    }
    return scores;
  }
}

/**
 * Scores answers against gold sentences. `predicted[i]` is the answer to `gold[i]`, in any number of sentences.
 * @example
 * evaluate(gold, results.map((result) => result.sentences)).spans.f1;
 */
export function evaluate(
  gold: readonly CorpusSentence[],
  predicted: readonly (readonly CorpusSentence[])[],
  seenLemmas?: ReadonlySet<string>,
): Record<string, Score> {
  if (gold.length !== predicted.length) {
    throw new SrlError("corpus_mismatch", `there are ${gold.length} gold sentences and ${predicted.length} answers`);
  }
  const evaluation = new Evaluation(seenLemmas);
  for (let i = 0; i < gold.length; i++) evaluation.add([gold[i]], predicted[i]);
  return evaluation.scores();
}
