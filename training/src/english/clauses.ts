// Cuts a verb's clause out of a labeled sentence, with its labels.
import type { Random } from "../../../src/base/random.ts";
import type { Span } from "../../../src/base/types.ts";
import type { TrainingFrame, TrainingSentence, TrainingToken } from "../network/sentences.ts";
import { capitalized, changed, pick } from "./rewrite.ts";

const MAX_PHRASE_WORDS = 7;
const MODIFIER_SHARE = 0.4;

/** The words of a verb's clause that a plain form keeps. */
export interface Clause {
  verb: number;
  subject?: { head: number; words: number[] };
  /** What follows the verb. */
  rest: number[];
  hasObject: boolean;
}

export const range = ([start, end]: Span): number[] => Array.from({ length: end - start }, (_, i) => start + i);

/** Whether the span is a short phrase that hangs from the verb by its head alone, with no clause or mark in it. */
function isPlainPhrase(tokens: readonly TrainingToken[], verb: number, head: number, span: Span): boolean {
  const words = range(span);
  const isPlain = (word: number): boolean => {
    const { head: parent, upos, xpos = "", deprel } = tokens[word];
    const isAttached = word === head ? parent === verb : words.includes(parent as number);
    const isClausal = upos === "VERB" && deprel !== "amod";
    return isAttached && !isClausal && !/^(PUNCT|AUX|X|SYM)$/.test(upos ?? "") && !xpos.startsWith("W");
  };
  return words.length <= MAX_PHRASE_WORDS && words.every(isPlain);
}

export function clauseOf({ tokens }: TrainingSentence, frame: TrainingFrame, random: Random): Clause | undefined {
  const verb = frame.predicate;
  const { upos, xpos, lemma = "be" } = tokens[verb];
  const children = tokens.flatMap(({ head }, i) => (head === verb ? i : []));
  const has = (pattern: RegExp): boolean => children.some((child) => pattern.test(tokens[child].deprel ?? ""));
  if (upos !== "VERB" || lemma === "be" || !/^[a-z]+$/.test(lemma) || has(/comp$|:pass|expl|csubj/)) return undefined;
  if (xpos === "VBN" && !children.some((child) => tokens[child].lemma === "have" && has(/^aux/))) return undefined;
  const clause: Clause = {
    verb,
    rest: children.filter((i) => tokens[i].deprel === "compound:prt"),
    hasObject: has(/^obj/),
  };
  for (const { role, head = -1, span } of frame.arguments) {
    if (role === "C-V") continue;
    const isPlain = span !== undefined && head >= 0 && isPlainPhrase(tokens, verb, head, span);
    const isCore = /^ARG\d|PRR$/.test(role);
    if (isPlain && isCore && tokens[head].deprel === "nsubj" && head < verb) {
      clause.subject = { head, words: range(span) };
    } else if (isPlain && head > verb && !/NEG|DIS|MOD|^[CR]-/.test(role)) {
      // An object keeps its prepositional phrases. If a verb lost its own, every "in the park" would seem the object's.
      const isPrepositional = tokens[span[0]].upos === "ADP";
      if (isCore || isPrepositional || random() < MODIFIER_SHARE) clause.rest.push(...range(span));
    } else if (isCore && role !== "ARG0") return undefined;
  }
  if (children.some((child) => /obj$/.test(tokens[child].deprel ?? "") && !clause.rest.includes(child)))
    return undefined;
  clause.rest = [...new Set(clause.rest)].sort((a, b) => a - b);
  return clause;
}

const AUXILIARY_SENSES: Record<string, string> = { be: "be.03", do: "do.01", have: "have.01" };

export const auxiliary = (text: string, lemma: string, xpos: string, deprel = "aux"): TrainingToken => ({
  text,
  lemma,
  upos: "AUX",
  xpos,
  deprel,
});

/** Lays out the words, and any new ones, as a sentence whose root is the verb. A new word with no head hangs from it. */
export function build(
  source: TrainingSentence,
  verb: number,
  form: Partial<TrainingToken>,
  order: (number | TrainingToken)[],
): TrainingSentence {
  const tokens = source.tokens.map(({ soft: _, ...token }) => token);
  tokens[verb] = { ...tokens[verb], ...form, head: null, deprel: "root" };
  const places = order.map((word) => (typeof word === "number" ? word : tokens.push({ head: verb, ...word }) - 1));
  const frames = (source.frames ?? []).map(({ predicate, sense, arguments: args }): TrainingFrame => {
    // A noun's far arguments are not sure to stay its own in so short a sentence.
    return {
      predicate,
      sense,
      arguments: args.filter(({ span }) => span && range(span).every((i) => places.includes(i))),
    };
  });
  const own = frames.find(({ predicate }) => predicate === verb) as TrainingFrame;
  for (const [i, { upos, xpos, lemma = "be" }] of tokens.entries()) {
    if (i < source.tokens.length || upos !== "AUX") continue;
    if (xpos === "MD") own.arguments.push({ role: "ARGM-MOD", head: i, span: [i, i + 1] });
    else frames.push({ predicate: i, sense: AUXILIARY_SENSES[lemma], arguments: [] });
  }
  return changed(pick({ tokens, frames, modelLabelled: source.modelLabelled }, places), ({ text, upos }, i) => {
    if (i === 0) return { text: capitalized(text) };
    return places[i] === 0 && upos !== "PROPN" && text !== "I" && { text: text.toLowerCase() };
  });
}
