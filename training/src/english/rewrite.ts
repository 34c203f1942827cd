import type { Span } from "../../../src/base/types.ts";
import type { Distribution, TrainingFrame, TrainingSentence, TrainingToken } from "../network/sentences.ts";

/**
 * The sentence's words at `order`, with the tree and the frames renumbered. A word whose head is left out becomes the
 * root. A frame or argument goes with its predicate or head, and so does any distribution that no longer fits.
 */
export function pick(sentence: TrainingSentence, order: readonly number[]): TrainingSentence {
  const places = new Map(order.map((word, place) => [word, place]));
  const spanOf = ([start, end]: Span): Span => {
    const inside = order.flatMap((word, place) => (word >= start && word < end ? place : []));
    return [inside[0], inside[inside.length - 1] + 1];
  };
  const headsOf = (heads?: Distribution<number>): Distribution<number> | undefined =>
    heads?.every(([head]) => places.has(head)) ? heads.map(([head, p]) => [places.get(head) as number, p]) : undefined;
  const tokens = order.map((word): TrainingToken => {
    const { soft, head, ...token } = sentence.tokens[word];
    return {
      ...token,
      head: places.get(head ?? -1) ?? null,
      ...(soft && { soft: { ...soft, head: headsOf(soft.head) } }),
    };
  });
  const frameOf = ({ predicate, arguments: args, soft, ...rest }: TrainingFrame): TrainingFrame => ({
    ...rest,
    predicate: places.get(predicate) as number,
    arguments: args
      .filter(({ head }) => places.has(head as number))
      .map(({ role, head, span }) => ({ role, head: places.get(head as number), span: span && spanOf(span) })),
    soft: soft && {
      sense: soft.sense,
      // Where a span's edges are has changed with its words.
      words: soft.words.flatMap(({ word, head, role }) =>
        places.has(word) ? { word: places.get(word) as number, head, role } : [],
      ),
    },
  });
  const frames = sentence.frames?.filter(({ predicate }) => places.has(predicate)).map(frameOf);
  return { tokens, frames, modelLabelled: sentence.modelLabelled };
}

/** The sentence less the words that `isDropped` names, other than those that govern a word or head an argument. */
export function without(
  sentence: TrainingSentence,
  isDropped: (token: TrainingToken, i: number) => boolean,
): TrainingSentence {
  const { tokens, frames = [] } = sentence;
  const needed = new Set([
    ...tokens.map(({ head }, i) => head ?? i),
    ...frames.flatMap((frame) => frame.arguments.flatMap(({ head }) => [frame.predicate, head])),
  ]);
  const order = tokens.flatMap((token, i) => (needed.has(i) || !isDropped(token, i) ? i : []));
  return order.length === tokens.length ? sentence : pick(sentence, order);
}

/** The sentence with some fields of some words replaced. What a model doubted of those words no longer holds. */
export function changed(
  sentence: TrainingSentence,
  change: (token: TrainingToken, i: number) => Partial<TrainingToken> | undefined | false,
): TrainingSentence {
  const tokens = sentence.tokens.map((token, i) => {
    const fields = change(token, i);
    if (!fields) return token;
    return { ...token, ...fields, soft: "xpos" in fields || "head" in fields ? undefined : token.soft };
  });
  return { ...sentence, text: undefined, tokens };
}

export const capitalized = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** The form of a verb after "she". */
export function thirdPerson(lemma: string): string {
  if (lemma === "have") return "has";
  if (/[^aeiou]y$/.test(lemma)) return `${lemma.slice(0, -1)}ies`;
  return /(s|x|z|ch|sh|[^o]o)$/.test(lemma) ? `${lemma}es` : `${lemma}s`;
}

/** Whether the subject at `word` takes that form. */
export function isSingular(tokens: readonly TrainingToken[], word: number): boolean {
  const { text, xpos = "" } = tokens[word];
  if (tokens.some(({ head, deprel }) => head === word && deprel === "conj")) return false;
  return /^NNP?$/.test(xpos) || /^(he|she|it|this|that)$/i.test(text);
}

/** The verb in the present tense, agreeing with the subject at `word`. */
export function inPresent(tokens: readonly TrainingToken[], word: number, lemma: string): Partial<TrainingToken> {
  return isSingular(tokens, word) ? { text: thirdPerson(lemma), xpos: "VBZ" } : { text: lemma, xpos: "VBP" };
}
