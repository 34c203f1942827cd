import type { Word } from "../../../src/base/types.ts";
import type { Lexicon } from "../../../src/lexicon/lexicon.ts";
import type { NetworkShape } from "../../../src/model/network/shape.ts";
import { plainForm, vectorKey, type WordVectors } from "../../../src/model/word-vectors.ts";
import type { Values } from "../../../src/pretrained/session.ts";
import { applyLemmaRule } from "../../../src/syntax/lemma-rules.ts";
import { bestTree } from "../../../src/syntax/spanning-tree.ts";
import { spellingRowsOf } from "../../../src/syntax/spelling.ts";
import type { Adapters } from "../adapters/adapters.ts";
import { ruleOf, tagOf, tally } from "./inventory.ts";
import { type TrainingSentence, wordsOf } from "./sentences.ts";

/** The fields of a word in `Instance.gold` and `Instance.parse`. A label outside the network's set is -1, and the root is its own head. */
export const Field = { Tag: 0, Lemma: 1, Head: 2, Relation: 3 } as const;
export const FIELDS = 4;

/** What a network learns with, besides its sentences. */
export interface Resources {
  shape: NetworkShape;
  lexicon: Lexicon;
  /** Senses that take no arguments, for which the sentence is not read again. */
  bareSenses: readonly string[];
  /** For a sentence, the function that writes one word's vector into `target` from `at` on, until the next call. */
  vectorsOf(words: readonly string[]): (word: number, target: Float32Array, at: number) => void;
  /** The table that those vectors are from, if an offset to each of its rows is learned too, as the tensor `offsets`. */
  learnedTable?: WordVectors;
  /** Computes the vectors in place of `vectorsOf`, by layers that learn too. */
  adapters?: Adapters;
}

/** A training sentence with its words and syntax turned into numbers. */
export interface Instance {
  sentence: TrainingSentence;
  length: number;
  spellingRows: Int32Array;
  /** How often each word occurs in the sentences that were encoded with it. */
  counts: number[];
  gold?: Int16Array;
  /**
   * What the network made of the sentence when it last trained on it. Under dropout it errs about as often
   * as it does on new text, so these trees teach the role layers and the classifiers how far to trust a parse.
   */
  parse?: Int16Array;
}

export function toInstances(sentences: readonly TrainingSentence[], shape: NetworkShape): Instance[] {
  const counts = tally(sentences.flatMap(({ tokens }) => tokens.map((token) => vectorKey(token.text))));
  return sentences.map((sentence) => {
    const { tokens } = sentence;
    const labels = (): number[] =>
      tokens.flatMap((token, i) => [
        shape.tags.indexOf(tagOf(token)),
        token.lemma === undefined ? -1 : shape.lemmaRules.indexOf(ruleOf(token)),
        token.head ?? i,
        shape.relations.indexOf(token.deprel as string),
      ]);
    return {
      sentence,
      length: tokens.length,
      spellingRows: spellingRowsOf(wordsOf(sentence), shape.spellingRows),
      counts: tokens.map((token) => counts.get(vectorKey(token.text)) as number),
      gold: tokens.every((token) => token.deprel !== undefined) ? Int16Array.from(labels()) : undefined,
    };
  });
}

/** Keeps, for each sentence of a batch, the parse that the graph's outputs give it. */
export function keepParses(instances: Instance[], outputs: Record<string, Values>): void {
  const [tags, lemmas, relations, arcs] = ["best.tag", "best.lemma", "best.relation", "arcs"].map(
    (name) => outputs[name].data,
  );
  instances.forEach((instance, b) => {
    const size = instance.length;
    const heads = bestTree(arcs.subarray(b * size * size, (b + 1) * size * size), size);
    instance.parse ??= new Int16Array(size * FIELDS);
    for (let t = 0; t < size; t++) {
      const word = t * instances.length + b;
      instance.parse.set([tags[word], lemmas[word], heads[t], relations[word]], t * FIELDS);
    }
  });
}

/** The words under the instance's last parse, or as a flat tree before it has one. Known lemmas are kept. */
export function parsedWords({ sentence, parse }: Instance, shape: NetworkShape): Word[] {
  return sentence.tokens.map(({ text, lemma }, i) => {
    if (!parse) return { text, lemma: lemma ?? text, upos: "_", xpos: "_", head: i === 0 ? null : 0, deprel: "_" };
    const at = i * FIELDS;
    const [upos, xpos] = shape.tags[parse[at + Field.Tag]].split(" ");
    return {
      text,
      lemma: lemma ?? applyLemmaRule(shape.lemmaRules[parse[at + Field.Lemma]], plainForm(text)) ?? text,
      upos,
      xpos,
      head: parse[at + Field.Head] === i ? null : parse[at + Field.Head],
      deprel: shape.relations[parse[at + Field.Relation]],
    };
  });
}

export const goldWords = ({ sentence }: Instance): Word[] =>
  sentence.tokens.map(({ text, lemma = text, upos = "_", xpos = "_", head = null, deprel = "_" }) => ({
    text,
    lemma,
    upos,
    xpos,
    head,
    deprel,
  }));
