// What induction keeps of a sentence once its tree is gone.
import CRC32 from "crc-32";
import { seededRandom } from "../base/random.ts";
import { Tree } from "../syntax/tree.ts";
import type { Arg2vec } from "./arg2vec.ts";
import type { CueFinder } from "./cues.ts";
import { clip, type Example, exampleOf, phraseOf } from "./examples.ts";
import { identifiedFrames, isOwnRole, markedFrames, marksOf } from "./frames.ts";
import { type SeededArgument, seedArguments } from "./seeds.ts";
import type { Origin, TreeSentence } from "./sentences.ts";
import type { InductionSettings } from "./settings.ts";

/** The length of sentence that makes the best example. */
const EXAMPLE_WORDS = 10;

/** An argument's offsets in its document, and in its sentence's text. */
export type Places = [start: number, end: number, from: number, to: number];

/** One argument of one use of a verb. */
export interface Instance extends SeededArgument {
  head: number;
  word: string;
  at: Places;
  /** A hash of its sentence and its place there. */
  rank: number;
  example: [rank: number, example: Example];
  gold?: string;
}

export interface AnalysedSentence extends Pick<Origin, "document" | "id" | "text"> {
  words: number;
  frames: { predicate: number; lemma: string; instances: Instance[] }[];
}

export interface InstanceOptions extends Pick<InductionSettings, "identify" | "seeds"> {
  model: Arg2vec;
  cues?: CueFinder;
}

/** Finds a sentence's verbs and arguments, and puts the arguments into seed clusters. */
export function analyseSentence(
  { words, frames: marked, origin: { inText, inDocument, ...origin } }: TreeSentence,
  { model, cues, identify = false, seeds = "deep" }: InstanceOptions,
): AnalysedSentence {
  const tree = new Tree(words);
  const marks = marksOf(tree, marked);
  const random = seededRandom(CRC32.str(words.map(({ text }) => text).join(" ")));
  const found = marked && !identify ? markedFrames(tree, marked) : identifiedFrames(tree, model.identifier);
  const frames = found.map(({ verb, heads }) => {
    const instances = seedArguments(tree, { verb, heads }, model, seeds, cues).map((argument, index): Instance => {
      const head = heads[index];
      const mark = marks.get(`${verb} ${head}`);
      const phrase = phraseOf(tree, verb, head);
      const [first, end] = mark?.span ?? phrase;
      const rank = Math.floor(random() * 2 ** 30);
      return {
        ...argument,
        head,
        word: words[head].text,
        at: [inDocument[first].start, inDocument[end - 1].end, inText[first].start, inText[end - 1].end],
        rank,
        example: [Math.abs(words.length - EXAMPLE_WORDS) * 2 ** 28 + rank, exampleOf(tree, verb, head, phrase)],
        gold: mark && isOwnRole(mark.role) ? clip(mark.role) : undefined,
      };
    });
    return { predicate: verb, lemma: clip(tree.lemma(verb)) || "_", instances };
  });
  return { ...origin, words: words.length, frames };
}
