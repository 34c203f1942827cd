import type { CorpusFrame, CorpusSentence, CorpusToken } from "../../../src/base/types.ts";

/** The likelier labels of one decision, with their probabilities. Where it is given, it is the target in place of the label. */
export type Distribution<Label> = [label: Label, probability: number][];

export interface TrainingToken extends CorpusToken {
  soft?: {
    tag?: Distribution<string>;
    /** The root is its own head. */
    head?: Distribution<number>;
    relation?: Distribution<string>;
    /** The probability that the word is a predicate. */
    predicate?: number;
  };
}

/** What is in doubt about one word's part in a frame. */
export interface SoftWord {
  word: number;
  boundary?: Distribution<number>;
  /** The probability that it heads an argument, and its roles if it does. */
  head?: number;
  role?: Distribution<string>;
}

export interface TrainingFrame extends CorpusFrame {
  /** The probability that the event is presented as fact. */
  factual?: number;
  /** From the lexicon's examples, whose senses and modifiers are not spread as those of running text are. */
  example?: true;
  soft?: { sense?: Distribution<string>; words: SoftWord[] };
}

/** A sentence whose labels may be distributions. */
export interface TrainingSentence extends CorpusSentence {
  tokens: TrainingToken[];
  frames?: TrainingFrame[];
  /** Labelled by a model, so that its tree is no more to be trusted than the parser's. */
  modelLabelled?: true;
}

export const wordsOf = ({ tokens }: CorpusSentence): string[] => tokens.map(({ text }) => text);

export const countWords = (sentences: readonly CorpusSentence[]): number =>
  sentences.reduce((sum, { tokens }) => sum + tokens.length, 0);
