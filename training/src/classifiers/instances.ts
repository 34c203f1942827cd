// What each classifier learns from: which words are its instances, and their labels.
import { MAX_SENTENCE_WORDS } from "../../../src/base/limits.ts";
import type { Random } from "../../../src/base/random.ts";
import type { CorpusFrame, CorpusSentence, Word } from "../../../src/base/types.ts";
import { relationOf, type SenseLexicon } from "../../../src/roles/classifiers/encoding.ts";
import type { FeatureKernel } from "../../../src/roles/classifiers/kernel.ts";
import { MAX_CLASSES, Relation } from "../../../src/roles/classifiers/layout.ts";
import type { ClassifierName } from "../../../src/roles/classifiers/linear-model.ts";
import { NO_CLASS } from "./examples.ts";

export interface LabeledSentence {
  words: Word[];
  frames: CorpusFrame[];
  /** Only some of its predicates are labelled. */
  partial?: boolean;
}

/** The sentences that have a tree and a role layer, and that inference would take whole. */
export function labeledSentences(sentences: readonly CorpusSentence[]): LabeledSentence[] {
  return sentences.flatMap(({ tokens, frames, partial }) => {
    if (!frames || tokens.length > MAX_SENTENCE_WORDS || tokens.some((token) => token.head === undefined)) return [];
    const words = tokens.map(({ text, lemma = text, upos = "", xpos = "", head = null, deprel = "" }) => ({
      text,
      lemma,
      upos,
      xpos,
      head,
      deprel,
    }));
    return [{ words, frames, partial }];
  });
}

/** A role rarer than this share of all arguments would never be chosen, and only costs time. */
const RAREST_ROLE = 1e-4;

/** The roles of the data with their counts, most frequent first. */
export function countRoles(sentences: readonly LabeledSentence[]): [role: string, count: number][] {
  const counts = new Map<string, number>();
  const labels = sentences.flatMap(({ frames }) => frames.flatMap((frame) => frame.arguments));
  for (const { role, head } of labels) if (head !== undefined) counts.set(role, (counts.get(role) ?? 0) + 1);
  return [...counts]
    .filter(([, count]) => count >= RAREST_ROLE * labels.length)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_CLASSES);
}

const FUNCTION_WORDS = new Set([Relation.Punct, Relation.Det, Relation.Cc, Relation.Case, Relation.Mark]);

/**
 * For each word, the share of negatives like it to train on. Nearly all arguments are the predicate's nearest three
 * ancestors, or content words that hang from those or from the predicate.
 */
export function samplingRates(words: readonly Word[], predicate: number): number[] {
  const ups = new Map<number | null, number>();
  for (let word: number | null = predicate; word !== null && ups.size < 4; word = words[word].head) {
    ups.set(word, ups.size);
  }
  return words.map(({ head, deprel }, word) => {
    const up = ups.get(word) ?? ups.get(head);
    if (up === undefined) return head !== null && ups.has(words[head].head) ? 0.1 : 0.02;
    if (word === predicate || FUNCTION_WORDS.has(relationOf(deprel))) return 0.1;
    return up < 2 || ups.has(word) || /subj|obj/i.test(deprel) ? 1 : 0.5;
  });
}

export interface InstanceContext {
  kernel: FeatureKernel;
  lexicon: SenseLexicon;
  roles: string[];
  random: Random;
  /** Takes the instance that the kernel is now set to. */
  emit(label: number, offset?: number): void;
}

type Instances = (sentence: LabeledSentence, context: InstanceContext) => void;

const binary = (isPositive: boolean): number => (isPositive ? 0 : NO_CLASS);

/** Each walks one sentence, to which the kernel is already set. */
export const INSTANCES: Record<ClassifierName, Instances> = {
  predicate({ words, frames, partial }, { kernel, lexicon, random, emit }) {
    words.forEach((_, word) => {
      const isPredicate = frames.some((frame) => frame.predicate === word);
      if (partial && !isPredicate) return;
      // The lexicon is extended with every predicate of the corpus, so only hiding it shows what new words look like.
      kernel.setPredicate(word, random() < 0.05 ? 0 : lexicon.candidates(words, word).length, partial);
      emit(binary(isPredicate));
    });
  },

  // Every feature of one sense is joined to that sense, which makes this the paper's classifier for each lemma.
  sense({ words, frames, partial }, { kernel, lexicon, emit }) {
    for (const { predicate, sense } of frames) {
      const senses = [...new Set([...lexicon.candidates(words, predicate), sense])];
      if (sense === "" || senses.length < 2) continue;
      kernel.setPredicate(predicate, senses.length, partial);
      senses.forEach((candidate, rank) => {
        kernel.setSense(candidate, rank);
        emit(binary(candidate === sense));
      });
    }
  },

  identification({ words, frames, partial }, { kernel, random, emit }) {
    for (const frame of frames) {
      kernel.setPredicate(frame.predicate, 0, partial);
      kernel.setSense(frame.sense);
      samplingRates(words, frame.predicate).forEach((rate, word) => {
        const isArgument = frame.arguments.some(({ head }) => head === word);
        if (!isArgument && random() >= rate) return;
        kernel.setCandidate(word);
        emit(binary(isArgument), -Math.log(rate));
      });
    }
  },

  classification({ frames, partial }, { kernel, roles, emit }) {
    for (const frame of frames) {
      kernel.setPredicate(frame.predicate, 0, partial);
      kernel.setSense(frame.sense);
      for (const { role, head } of frame.arguments) {
        if (head === undefined) continue;
        kernel.setCandidate(head);
        emit(roles.indexOf(role));
      }
    }
  },
};
