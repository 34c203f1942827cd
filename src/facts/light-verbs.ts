// In "made a decision" the verb has the clause and the noun has the meaning.
import type { Frame, Span } from "../base/types.ts";
import { nounPhrase, type Participant, trimmed } from "./phrases.ts";
import type { Reading } from "./reading.ts";

export interface LightPair {
  verb: number;
  noun: Frame;
  /** What the verb's phrase takes of the noun's: "a lot of progress", or the noun alone where it comes first. */
  span: Span;
}

/** The role of a light verb's noun. */
export const LIGHT_NOUN = "ARGM-PRR";

/** The word that stands for the noun in its clause: "lot" in "a lot of progress", and otherwise the noun itself. */
function bearerOf({ tree, language, sentence }: Reading, noun: number): number {
  const { head, deprel } = tree.words[noun];
  const isMeasured =
    head !== null &&
    deprel === "nmod" &&
    tree.first[noun] === head + 1 &&
    language.genitives.has(tree.form(head + 1)) &&
    !sentence.frames.some(({ predicate }) => predicate === head);
  return isMeasured ? head : noun;
}

/** The verbs that have the word as their object, as their passive's subject, or as the noun of their relative clause. */
function verbsOver({ tree }: Reading, word: number): number[] {
  const first = tree.deprels[word] === "conj" ? (tree.words[word].head as number) : word;
  const { head, deprel } = tree.words[first];
  const above = head !== null && /^(i?obj|nsubj:pass)$/.test(deprel) ? [head] : [];
  const relatives = tree.children[word].filter((child) => tree.base(child) === "acl");
  return [...above, ...relatives].filter((verb) => tree.words[verb].upos === "VERB");
}

/** Either frame may miss the link, and one that the tree does not bear out is left alone. */
function pairOfNoun(reading: Reading, noun: Frame): LightPair | undefined {
  const { sentence, tree, language } = reading;
  const { predicate } = noun;
  if (tree.words[predicate].upos !== "NOUN") return undefined;
  const links = (of: Frame | undefined, role: string, word: number): boolean =>
    of?.arguments.some((argument) => argument.role === role && argument.head === word) === true;
  const bearer = bearerOf(reading, predicate);
  const verb = verbsOver(reading, bearer).find((verb) => {
    const own = sentence.frames.find((frame) => frame.predicate === verb);
    const isLight = language.lightVerbs.has(tree.lemma(verb)) && own?.sense.endsWith(".LV");
    return (
      links(noun, "ARGM-LVB", verb) ||
      links(own, LIGHT_NOUN, predicate) ||
      (isLight && tree.words[bearer].head === verb)
    );
  });
  if (verb === undefined) return undefined;
  const start = predicate > verb ? Math.max(verb + 1, tree.first[bearer]) : predicate;
  return { verb, noun, span: trimmed(tree, { head: predicate, span: [start, predicate + 1] }) };
}

/** The light verb and its noun, from the frame of either. */
export function lightPairOf(reading: Reading, frame: Frame): LightPair | undefined {
  if (reading.tree.words[frame.predicate].upos !== "VERB") return pairOfNoun(reading, frame);
  for (const noun of reading.sentence.frames) {
    const pair = pairOfNoun(reading, noun);
    if (pair?.verb === frame.predicate) return pair;
  }
  return undefined;
}

/** A light verb's noun as a participant, with the words that the tree gives it on its side of the verb. */
export function lightNounOf({ tree }: Reading, verb: number, noun: number, role: string, score: number): Participant {
  const phrase = nounPhrase(tree, noun, (child) => noun < verb && tree.last[child] >= verb);
  return { ...phrase, role, name: "theme", score, continuations: [] };
}
