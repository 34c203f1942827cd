import type { Argument, Frame, Span } from "../base/types.ts";
import { type Clause, isMarkedPassive } from "../syntax/clause.ts";
import { endsCompoundVerb } from "../syntax/compounds.ts";
import { LIGHT_NOUN, lightNounOf, lightPairOf } from "./light-verbs.ts";
import { missedPhrasesOf, missedSubjectOf } from "./missed.ts";
import { nounPhrase, type Participant, prepositionOf } from "./phrases.ts";
import { holds, overlap, type Reading } from "./reading.ts";

/** A frame read with its clause. A light verb and its noun are one event. */
export interface Event {
  /** The frame that has the meaning: of the two, the noun's. */
  frame: Frame;
  /** The word that heads the clause: of the two, the verb. */
  verb: number;
  lemma: string;
  clause: Clause;
  voice: Clause["voice"];
  /** The predicate's words, in order: "turned down", "made a decision". */
  words: number[];
  /** In word order, without those that the relation takes in. */
  participants: Participant[];
  /** The participant that is the clause's subject. */
  subject: Participant | undefined;
  /** Where auxiliaries stand for the verb, as in "but Ben didn't": their words, and the verb's as they would follow. */
  echo?: { auxiliaries: number[]; understood: string };
}

const IN_RELATION = new Set(["C-V", "ARGM-MOD", "ARGM-NEG", "ARGM-LVB", LIGHT_NOUN]);

export const isNumbered = ({ role }: { role: string }): boolean => /^ARG[0-6A]/.test(role);
export const byRole = (a: Participant, b: Participant): number => (a.role < b.role ? -1 : a.role > b.role ? 1 : 0);

export function wordsOf([start, end]: Span): number[] {
  const words: number[] = [];
  for (let word = start; word < end; word++) words.push(word);
  return words;
}

/** An `R-` argument, such as "who", counts only where its noun was not found, and then the tree gives the noun. */
function participantsOf({ tree, clauses }: Reading, args: readonly Argument[], verb: number): Participant[] {
  const found: Participant[] = [];
  for (const { role: label, name, head, span, score } of args.toSorted((a, b) => a.span[0] - b.span[0])) {
    if (IN_RELATION.has(label)) continue;
    const role = label.replace(/^[RC]-/, "");
    if (label.startsWith("R-") && args.some((other) => other.role === role)) continue;
    const begun = label.startsWith("C-") && found.findLast((other) => other.role === role);
    const noun = span[1] - span[0] === 1 ? clauses.referentOf(head) : head;
    const phrase = noun === head ? { head, span } : nounPhrase(tree, noun, (child) => tree.last[child] >= verb);
    // Its noun may have been given another role, and keeps that unless it is a modifier's.
    const twin = noun === head ? -1 : found.findIndex((other) => other.head === noun);
    if (twin >= 0 && isNumbered(found[twin])) continue;
    if (twin >= 0) found.splice(twin, 1);
    if (begun) begun.continuations.push(phrase);
    else found.push({ role, name, head: phrase.head, span: phrase.span, score, continuations: [] });
  }
  return found;
}

/** Whether an infinitive acts on what stands before it: "bills to pay", "hard to open", but not "the first to fall". */
function isFronted({ tree, language }: Reading, { verb, clause, voice }: Event, { head, span }: Participant): boolean {
  const { governor, link, marker, auxiliaries } = clause;
  const isBare = marker === language.infinitive && auxiliaries.length === 0 && !tree.has(verb, "nsubj");
  if (!isBare || voice === "passive" || governor === undefined || span[0] > verb) return false;
  if (tree.has(verb, "obj")) return holds(span, tree.child(verb, "obj") as number);
  if (link !== "acl" || head !== governor) return language.difficulties.has(tree.lemma(governor));
  const isRank = (word: number): boolean => language.ranks.has(tree.form(word)) || tree.words[word].xpos === "JJS";
  return !wordsOf([tree.first[head], verb]).some(isRank);
}

/** With no ARG0, tells "The vase broke" and "The vase is old" from "Break the vase". */
function subjectOf(reading: Reading, event: Event): Participant | undefined {
  const { tree } = reading;
  const { verb, clause, voice, participants } = event;
  const numbered = participants.filter(isNumbered).sort(byRole);
  const agent = numbered.find(({ role }) => role === "ARG0");
  // A light verb's subject may have any role of the noun: "she had concerns".
  const isLight = event.frame.predicate !== verb;
  const ofLightVerb = numbered.find(({ head }) => isLight && head === clause.subject);
  if (ofLightVerb || (agent && voice === "active")) return ofLightVerb ?? agent;
  const { upos } = tree.words[verb];
  if (upos === "ADJ") return numbered.find(({ role }) => role === "ARG1");
  if (upos !== "VERB" && upos !== "AUX") return undefined;
  const others = numbered.filter((participant) => participant !== agent && !isFronted(reading, event, participant));
  const { subject, anchor } = clause;
  const byTree = subject === undefined ? undefined : others.find(({ span }) => holds(span, subject));
  // The subject of an infinitive or a relative clause hangs elsewhere, and no other subject is in its way.
  const isFree = !tree.has(anchor, "nsubj") || tree.words[subject ?? anchor].head !== anchor;
  return byTree ?? others.find((other) => other.head < verb && (isFree || voice === "passive" || upos === "AUX"));
}

export function eventOf(reading: Reading, given: Frame): Event {
  const { tree, clauses } = reading;
  const pair = lightPairOf(reading, given);
  const { verb, noun: frame } = pair ?? { verb: given.predicate, noun: given };
  const clause = clauses.of(verb);
  const words = [verb];
  let args = frame.arguments;
  if (pair) {
    const noun = frame.predicate;
    words.push(...wordsOf(pair.span));
    // The noun's frame may leave the doer and the circumstances to the verb's.
    const isNew = ({ role, span }: Argument): boolean =>
      !holds(span, noun) && !frame.arguments.some((own) => own.role === role || holds(span, own.head));
    const inherited = reading.frameAt(verb)?.arguments.filter(isNew) ?? [];
    args = [...args, ...inherited].filter(({ head }) => !words.includes(head));
  } else if (tree.words[verb].upos === "VERB" && !args.some(({ role }) => role === "ARG1")) {
    // Where its noun has no frame, a light verb is a plain one, and the noun is its theme.
    args = args.map((one) =>
      one.role === LIGHT_NOUN ? { ...one, ...lightNounOf(reading, verb, one.head), role: "ARG1", name: "theme" } : one,
    );
  }
  // "Yesterday he had to leave" has its time in the frame of "had".
  const modal = reading.frameAt(clause.modalClause?.anchor);
  const isCircumstance = ({ role, span }: Argument): boolean =>
    role.startsWith("ARGM") && !holds(span, verb) && !args.some((own) => overlap(own.span, span));
  if (modal) args = [...args, ...modal.arguments.filter(isCircumstance)];
  for (const { role, span } of args) if (role === "C-V") words.push(...wordsOf(span));
  // A sense may lack its particle, and "backed of buying" is not "backed out of buying".
  const hasParticle = tree.deprels[verb + 1] === "compound:prt" && tree.words[verb + 1].head === verb;
  if (hasParticle && !args.some(({ span }) => holds(span, verb + 1))) words.push(verb + 1);
  // The first word of "state-owned" is a participant, and that of "strong-armed" is not.
  const isCompound =
    endsCompoundVerb(tree.words, verb) && !args.some((one) => isNumbered(one) && holds(one.span, verb - 2));
  if (isCompound) {
    words.push(verb - 2, verb - 1);
    args = args.filter(({ span }) => span[0] < verb - 2 || span[0] >= verb);
  }
  const participants = participantsOf(reading, args, verb);
  const phrases = missedPhrasesOf(tree, clause, args, words);
  if (phrases.length > 0) {
    participants.push(...phrases);
    participants.sort((a, b) => a.span[0] - b.span[0]);
  }
  // A tagger often takes a past tense for a participle; an agent with no preposition shows that it did.
  const isMistagged = (participant: Participant): boolean =>
    participant.role === "ARG0" && participant.head < verb && !prepositionOf(tree, participant);
  const isActive = clause.anchor !== verb || (!isMarkedPassive(tree, verb) && participants.some(isMistagged));
  // "Decision" is grouped with "decide", and a passive's "injured" with "injure".
  const { upos } = tree.words[frame.predicate];
  const isDerived = upos === "NOUN" || (upos === "ADJ" && isMarkedPassive(tree, verb));
  const lemma = isDerived ? frame.sense.replace(/\.\w+$/, "").split("_")[0] : frame.lemma;
  const event: Event = {
    frame,
    verb,
    lemma: isCompound && !pair ? `${tree.form(verb - 2)}-${lemma}` : lemma,
    clause,
    voice: isActive ? "active" : clause.voice,
    words: words.length > 1 ? [...new Set(words)].sort((a, b) => a - b) : words,
    participants,
    subject: undefined,
  };
  event.subject = subjectOf(reading, event) ?? missedSubjectOf(tree, verb, clause, event.voice, participants);
  if (event.subject && !participants.includes(event.subject)) participants.unshift(event.subject);
  return event;
}
