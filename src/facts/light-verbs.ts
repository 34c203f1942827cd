// In "made a decision" the verb has the clause and the noun has the meaning.
import type { Frame, Span } from "../base/types.ts";
import { nounPhrase, type Phrase, trimmed } from "./phrases.ts";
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
function bearerOf(reading: Reading, noun: number): number {
  const { tree, language } = reading;
  const { head, deprel } = tree.words[noun];
  const isMeasured =
    head !== null &&
    deprel === "nmod" &&
    tree.first[noun] === head + 1 &&
    language.genitives.has(tree.form(head + 1)) &&
    !reading.frameAt(head);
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
  const { tree, language } = reading;
  const { predicate } = noun;
  if (tree.words[predicate].upos !== "NOUN") return undefined;
  const links = (of: Frame | undefined, role: string, word: number): boolean =>
    of?.arguments.some((argument) => argument.role === role && argument.head === word) === true;
  const bearer = bearerOf(reading, predicate);
  const verb = verbsOver(reading, bearer).find((verb) => {
    const own = reading.frameAt(verb);
    // Across "a lot of", both frames may miss the link, but the noun still takes the verb's subject.
    const sharesSubject = bearer !== predicate && noun.arguments.some(({ head }) => head === tree.child(verb, "nsubj"));
    const isLight = language.lightVerbs.has(tree.lemma(verb)) && (sharesSubject || own?.sense.endsWith(".LV"));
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

/** Every frame asks, so a sentence's pairs are found once. */
const pairsOf = new WeakMap<Reading, LightPair[]>();

/** The light verb and its noun, from the frame of either. */
export function lightPairOf(reading: Reading, { predicate }: Frame): LightPair | undefined {
  const pairs = pairsOf.get(reading) ?? reading.sentence.frames.flatMap((noun) => pairOfNoun(reading, noun) ?? []);
  pairsOf.set(reading, pairs);
  return pairs.find(({ verb, noun }) => verb === predicate || noun.predicate === predicate);
}

/** A light verb's noun, with the words that the tree gives it on its side of the verb. */
export const lightNounOf = ({ tree }: Reading, verb: number, noun: number): Phrase =>
  nounPhrase(tree, noun, (child) => noun < verb && tree.last[child] >= verb);
