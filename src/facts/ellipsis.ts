// An auxiliary that stands for a verb said before: "Ana signed the lease, but Ben didn't".
import { phraseOf } from "../syntax/clause-phrases.ts";
import type { Tree } from "../syntax/tree.ts";
import type { Event } from "./event.ts";
import { factualOf } from "./factuality.ts";
import { isNoun, nounPhrase, type Phrase } from "./phrases.ts";
import { holds, type Reading } from "./reading.ts";

export interface Ellipsis {
  auxiliary: number;
  /** With the auxiliaries before it, and its negation. */
  words: number[];
  /** Missing where it is the first clause's: "promised to pay and never did". */
  subject: Phrase | undefined;
  /** The verb that is left out. */
  verb: number;
}

/** The clause that the auxiliary's is set beside. */
function partnerOf({ tree, clauses, language }: Reading, auxiliary: number, isInverted: boolean): number | undefined {
  const { head } = tree.words[auxiliary];
  const isContrast = (word: number): boolean => language.ellipsis.markers.has(clauses.of(word).marker);
  if (head === null || head > auxiliary) {
    return tree.children[auxiliary].find((child) => tree.deprels[child] === "advcl" && isContrast(child));
  }
  const relation = tree.deprels[auxiliary];
  if (relation === "advcl") return isInverted || isContrast(auxiliary) ? head : undefined;
  if (relation !== "conj") return undefined;
  return tree.children[head].findLast((child) => child < auxiliary && tree.deprels[child] === "conj") ?? head;
}

/**
 * One subject does not repeat itself, so it means what the first verb governs: "promised to pay, and did". Another
 * subject may mean either, and is trusted only where there is no choice or the order tells: "and so did Ben".
 */
function verbOf(
  reading: Reading,
  partner: number,
  subject: number | undefined,
  isInverted: boolean,
): number | undefined {
  const { tree, clauses, language } = reading;
  const inner = tree.child(partner, "xcomp", "ccomp");
  if (isInverted) return partner;
  const nameOf = (noun: number): string => phraseOf(tree, [tree.first[noun], noun + 1]);
  const isSubjectOf = (verb: number): boolean => {
    const other = clauses.of(verb).subject;
    return subject === undefined || (other !== undefined && nameOf(other) === nameOf(subject));
  };
  const isPronoun = subject !== undefined && language.anaphors.has(tree.form(subject));
  if (inner !== undefined) return isPronoun || isSubjectOf(inner) ? inner : undefined;
  return isPronoun || isSubjectOf(partner) ? undefined : partner;
}

/** The subject, which parsers take for an object in "neither did Ben". */
function subjectOf(tree: Tree, auxiliary: number, isInverted: boolean): number | undefined {
  return tree.child(auxiliary, "nsubj", "nsubj:pass") ?? (isInverted ? tree.child(auxiliary, "obj") : undefined);
}

/** Whether the auxiliary can take the verb as it stands: "did" takes any active one, and "was" only what had a "be". */
function fits({ tree, clauses, language }: Reading, auxiliary: number, verb: number): boolean {
  const { perfect, copula } = language.auxiliaries;
  const { auxiliaries } = clauses.of(verb);
  const hasCopula = auxiliaries.some((word) => tree.lemma(word) === copula);
  if (tree.lemma(auxiliary) === copula) return hasCopula;
  const isParticiple = tree.words[verb].xpos === "VBN";
  return !hasCopula && tree.words[verb].upos === "VERB" && (tree.lemma(auxiliary) !== perfect || isParticiple);
}

function ellipsisAt(reading: Reading, auxiliary: number): Ellipsis | undefined {
  const { tree, clauses, language } = reading;
  const { negators, markers } = language.negation;
  const { openers, adverbs } = language.ellipsis;
  const isInverted = openers.has(tree.form(auxiliary - 1)) && !tree.has(auxiliary, "expl");
  const subject = subjectOf(tree, auxiliary, isInverted);
  if (subject !== undefined && (!isNoun(tree, subject) || subject > auxiliary !== isInverted)) return undefined;
  const isNegator = (word: number): boolean => negators.has(tree.form(word)) || markers.has(tree.form(word));
  const addsNothing = (child: number): boolean =>
    child === subject ||
    /^(aux|cc|mark|punct)$/.test(tree.base(child)) ||
    isNegator(child) ||
    adverbs.has(tree.form(child)) ||
    (isInverted && child === auxiliary - 1);
  const partner = partnerOf(reading, auxiliary, isInverted);
  if (partner === undefined || !tree.children[auxiliary].every((child) => child === partner || addsNothing(child)))
    return undefined;
  const verb = verbOf(reading, partner, subject, isInverted);
  if (verb === undefined || !fits(reading, auxiliary, verb) || clauses.of(auxiliary).mood !== "statement")
    return undefined;
  const own = tree.children[auxiliary].filter((child) => tree.base(child) === "aux" || isNegator(child));
  return {
    auxiliary,
    words: [auxiliary, ...own].sort((a, b) => a - b),
    subject: subject === undefined ? undefined : nounPhrase(tree, subject, () => false, true),
    verb,
  };
}

export function ellipsesOf(reading: Reading): Ellipsis[] {
  const { tree, language } = reading;
  const mayStandAlone = (word: number): boolean =>
    /^(conj|advcl|root)$/.test(tree.deprels[word]) &&
    (tree.words[word].upos === "AUX" || tree.lemma(word) === language.auxiliaries.support);
  return tree.words.flatMap((_, word) => (mayStandAlone(word) && ellipsisAt(reading, word)) || []);
}

/** The event again for each auxiliary that stands for it, with that one's subject, negation and modal. */
export function echoesOf(reading: Reading, event: Event, ellipses: readonly Ellipsis[]): Event[] {
  const { tree, clauses, language } = reading;
  const { subject: first, verb, words, clause: said } = event;
  return ellipses.flatMap(({ auxiliary, words: auxiliaries, subject: phrase, verb: meant }) => {
    if (meant !== said.anchor || !first) return [];
    const clause = clauses.of(auxiliary);
    const subject = { ...first, ...phrase, continuations: phrase ? [] : first.continuations };
    const others = event.participants.filter(
      (one) => one !== first && !holds(one.span, auxiliary) && !/^ARGM-(ADV|DIS)$/.test(one.role),
    );
    const isBare = ![language.auxiliaries.copula, language.auxiliaries.perfect].includes(tree.lemma(auxiliary));
    const head = verb === said.anchor && (isBare ? tree.lemma(verb) : tree.form(verb));
    const understood = [head, reading.join(words.filter((word) => word > verb))].filter(Boolean).join(" ");
    const frame = { ...event.frame, factual: reading.frameAt(auxiliary)?.factual ?? factualOf(clauses, auxiliary) };
    return { ...event, frame, clause, subject, participants: [subject, ...others], echo: { auxiliaries, understood } };
  });
}
