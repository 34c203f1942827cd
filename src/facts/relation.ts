import type { Span } from "../base/types.ts";
import type { Clause } from "../syntax/clause.ts";
import { phraseOf } from "../syntax/clause-phrases.ts";
import { byRole, type Event, isNumbered, wordsOf } from "./event.ts";
import { LIGHT_NOUN, lightNounOf } from "./light-verbs.ts";
import { isStranded, type Participant, type Phrase, prepositionOf } from "./phrases.ts";
import { holds, overlap, type Reading } from "./reading.ts";
import type { TripleRelation } from "./types.ts";

/** A light verb's noun that comes before it is a part of the triple, and not of the relation: "the steps we took". */
export function withNounApart(reading: Reading, event: Event): Event {
  const { verb, frame, voice } = event;
  if (frame.predicate >= verb) return event;
  const phrase = lightNounOf(reading, verb, frame.predicate);
  const noun: Participant = { ...phrase, role: LIGHT_NOUN, name: "theme", score: frame.score, continuations: [] };
  const isOther = ({ head, span }: Participant): boolean =>
    !overlap(span, noun.span) && reading.clauses.referentOf(head) !== noun.head;
  const participants = [noun, ...event.participants.filter(isOther)];
  const subject = voice === "passive" ? noun : participants.find((one) => one === event.subject);
  return { ...event, words: event.words.filter((word) => word !== frame.predicate), participants, subject };
}

/** A preposition that its noun has left behind is part of the relation: "was cared for", "the tool I worked with". */
export function withStranded({ tree }: Reading, event: Event): Event {
  const word = (event.words.at(-1) as number) + 1;
  const opensMore = ({ span }: Phrase): boolean => span[0] === word && span[1] > word + 1;
  if (!isStranded(tree, word) || event.participants.some(opensMore)) return event;
  const isOther = ({ span }: Phrase): boolean => span[0] !== word;
  const participants = event.participants.filter(isOther).map((one) => ({
    ...one,
    continuations: one.continuations.filter(isOther),
    isOfPreposition: one.head === tree.words[word].head || !one.continuations.every(isOther),
  }));
  const subject = participants.find((one) => one.head === event.subject?.head);
  return { ...event, words: [...event.words, word], participants, subject };
}

/** The verb with its auxiliaries and negation, and the adverbs that stand among them: "has not yet signed". */
export function verbGroupOf({ tree, language }: Reading, { verb, clause, words, participants }: Event): number[] {
  // In "this is our report on the rule" the copula has a triple of its own.
  if (tree.words[verb].upos === "NOUN" && tree.has(verb, "cop") && !clause.negation) return words;
  const group = new Set(words);
  const isFree = (word: number): boolean =>
    /^(ADV|PART|AUX|CCONJ)$/.test(tree.words[word].upos) &&
    !participants.some((one) => isNumbered(one) && holds(one.span, word));
  for (let at: Clause | undefined = clause; at; at = at.modalClause) {
    // In "that is not who we are" each copula has a clause of its own.
    const isOther = (word: number): boolean => tree.deprels[word] === "cop" && tree.deprels[verb] === "cop";
    for (const word of at.auxiliaries) if (!isOther(word)) group.add(word);
    if (at !== clause) group.add(at.anchor);
    const mark = tree.child((at.firstConjunct ?? at).anchor, "mark");
    if (mark !== undefined && tree.words[mark].upos === "PART") group.add(mark);
  }
  const { governor, link } = clause;
  const isHabit = link === "xcomp" && governor !== undefined && language.habituals.has(tree.form(governor));
  if (isHabit && !tree.has(governor, "obj", "cop", "aux:pass")) group.add(governor);
  const negation = clause.negation ? wordsOf(clause.negation) : [];
  // In "bought not a car but a bike" the negation is the car's.
  const owner = negation.length > 0 ? tree.words[negation[0]].head : null;
  const isOfPart = owner !== null && owner !== clause.anchor && tree.deprels[owner] === "obj";
  if (!isOfPart && negation.every(isFree)) for (const word of negation) group.add(word);
  const between = wordsOf([Math.min(...group), verb]).filter((word) => !group.has(word));
  if (between.every(isFree)) for (const word of between) group.add(word);
  return [...group].sort((a, b) => a - b);
}

/** The verb's group with its object's preposition. */
export function relationOf(reading: Reading, event: Event, group: number[], preposition?: Span): TripleRelation {
  const { tree, sentence } = reading;
  const { verb, lemma, frame, echo } = event;
  // An echo's preposition stands in the other clause.
  const words = preposition && !echo ? group.concat(wordsOf(preposition)).sort((a, b) => a - b) : group;
  // "Among the dead are both pilots" has the relation "are among".
  const isApart = preposition && (preposition[0] < verb || echo);
  let text = reading.join(isApart ? group : words);
  if (echo?.understood) text += ` ${echo.understood}`;
  if (isApart) text += ` ${phraseOf(tree, preposition)}`;
  const [{ start }, { end }] = [sentence.tokens[words[0]], sentence.tokens[words[words.length - 1]]];
  return { text, lemma, sense: frame.sense, start, end };
}

/** The lowest-numbered argument, and one with no preposition first. Failing that, a phrase that completes the verb. */
export function objectOf({ tree }: Reading, { words }: Event, others: readonly Participant[]): Participant | undefined {
  const numbered = others.filter(isNumbered).sort(byRole);
  const next = (words.at(-1) as number) + 1;
  return (
    others.find(({ role }) => role === LIGHT_NOUN) ??
    others.find(({ isOfPreposition }) => isOfPreposition) ??
    numbered.find((other) => !prepositionOf(tree, other)) ??
    numbered.find(({ span }) => span[0] === next) ??
    numbered[0] ??
    others.find((other) => other.span[0] === next && prepositionOf(tree, other))
  );
}

/** Whether a modifier only joins its clause to another: "when it rained", "not only", "neither", an opening "But". */
export function isLink({ tree, language }: Reading, { clause }: Event, participant: Participant): boolean {
  const { head, span } = participant;
  if (isNumbered(participant) || span[1] !== head + 1 || span[0] < head - 1) return false;
  const { negators, cancellers, weakCancellers } = language.negation;
  const form = tree.form(head);
  if (negators.has(tree.form(head - 1)) && (cancellers.has(form) || weakCancellers.has(form))) return !clause.negation;
  if (span[0] !== head) return false;
  // The "neither" of the conjunct before.
  if (negators.has(form) && clause.firstConjunct?.negation?.[0] === head) return true;
  return tree.deprels[head].startsWith("cc") || (tree.words[head].xpos === "WRB" && clause.mood !== "question");
}
