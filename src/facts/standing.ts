import type { Signature } from "../language/grammar.ts";
import { type Clause, type Clauses, isFiniteTag, tenseOf } from "../syntax/clause.ts";
import { isWhWord } from "../syntax/clause-mood.ts";
import { phrasalLemma } from "../syntax/clause-phrases.ts";
import { isRuledOut, lacksSubject } from "./absent.ts";
import { isContent, isTakenBack, nounBefore, nounOver } from "./claims.ts";
import { isForestalled, isFreeChoice, isPutOff } from "./forestalled.ts";
import { framingOf } from "./framing.ts";

/** `+` it holds, `-` it does not, `?` the writer leaves it open, `r` someone else says that it holds. */
export type Truth = "+" | "-" | "?" | "r";

/** What logic makes of an event, and the reason in a word. */
export interface Standing {
  truth: Truth;
  cause: string;
  /** Whether the words leave no doubt of it. Otherwise it is only what such a clause most often means. */
  isSure: boolean;
}

export const STATED: Standing = { truth: "+", cause: "stated", isSure: false };
const open = (cause: string): Standing => ({ truth: "?", cause, isSure: true });
const perhapsOpen = (cause: string): Standing => ({ truth: "?", cause, isSure: false });
const withSureness = ({ truth, cause }: Standing, isSure: boolean): Standing => ({ truth, cause, isSure });
const COMPLEMENTS = new Set(["xcomp", "ccomp", "csubj", "csubj:pass"]);

/** A marker may be several words, of which the last tells the kind of clause: "in order to". */
const lastWordOf = (marker: string): string => marker.slice(marker.lastIndexOf(" ") + 1);

/** Whether the word names an event or a state outside any clause of its own: "the attack", "a broken vase". */
export function isNominal({ tree }: Clauses, { anchor, auxiliaries, link }: Clause): boolean {
  const { upos } = tree.words[anchor];
  return upos !== "VERB" && upos !== "AUX" && auxiliaries.length === 0 && link !== "xcomp";
}

/** The governor with its particle or adverb, and with the marker or its last word, most exact first: "give up on", "give up". */
function signatureKeysOf({ tree }: Clauses, governor: number, marker: string): string[] {
  const own = phrasalLemma(tree, governor);
  if (marker === "") return [own];
  const keys = [`${own} ${marker}`, `${own} ${lastWordOf(marker)}`, own];
  const hasAdverb = tree.deprels[governor + 1] === "advmod" && tree.form(governor + 2) === marker;
  return hasAdverb ? [`${own} ${tree.form(governor + 1)} ${marker}`, ...keys] : keys;
}

function signatureOf(clauses: Clauses, governor: number, marker: string, ofClause = false): Signature | undefined {
  const { signatures, clauseSignatures } = clauses.language;
  const { modal } = clauses.of(governor);
  const underModal = modal && signatures.get(`${modal} ${clauses.tree.lemma(governor)}`);
  if (underModal) return underModal;
  for (const phrase of signatureKeysOf(clauses, governor, marker)) {
    const signature = (ofClause && clauseSignatures.get(phrase)) || signatures.get(phrase);
    if (signature) return signature;
  }
  return undefined;
}

/** What a governor with this standing and signature implies of its complement. */
function implied(governor: Standing, signature: Signature, isTensed: boolean): Standing {
  const cause = `${signature} under ${governor.truth}`;
  const { isSure } = governor;
  if (governor.truth === "?") {
    if (signature === "++" && isTensed) return { truth: "+", cause, isSure: false };
    return { truth: "?", cause, isSure: isSure || /^[-?]/.test(signature) };
  }
  if (signature === "report") return governor.truth === "-" ? open(cause) : { truth: "r", cause, isSure: false };
  const truth = signature[governor.truth === "-" ? 1 : 0] as Truth;
  return { truth: truth === "+" && governor.truth === "r" ? "r" : truth, cause, isSure: truth !== "+" || isSure };
}

/** A noun's event is taken for granted, unless a word beside it or above it says otherwise. */
function standingOfNoun(clauses: Clauses, { anchor, governor, link, marker }: Clause): Standing {
  const { tree, language } = clauses;
  // In "did not come close to winning", the clause hangs from the adverb.
  if (governor !== undefined && link === "advmod") return standingOf(clauses, clauses.of(governor));
  if (governor === undefined || !/^(obj|nsubj|obl|nmod$)/.test(link)) return STATED;
  const clause = clauses.of(governor);
  const above = standingOf(clauses, clause);
  const isObject = link === "obj" || link === "nsubj:pass";
  if (isObject && language.lightVerbs.has(tree.lemma(governor))) return above;
  const isComplement =
    isObject ||
    (link === "nsubj" && !tree.has(governor, "obj", "ccomp", "xcomp")) ||
    (link === "nmod" && language.genitives.has(marker)) ||
    language.signatures.has(`${tree.lemma(governor)} ${marker}`);
  // "Reports of his death were false."
  const isClaimed = isComplement && link === "nmod" && language.claims.has(tree.lemma(governor));
  if (isClaimed && isTakenBack(clauses, governor, true)) return implied(above, "-?", true);
  const signature = isComplement ? signatureOf(clauses, governor, marker) : undefined;
  const isKnown = tree.children[anchor].some(
    (child) => tree.deprels[child] === "nmod:poss" || language.definites.has(tree.form(child)),
  );
  // "Did not see the crash" still takes the crash for granted, which "did not finish the repair" does not.
  if (signature && signature !== "report" && !(isKnown && signature === "+?")) {
    const standing = implied(above, signature, isKnown);
    return withSureness(standing, standing.isSure && !(isKnown && standing.truth === "?"));
  }
  if (isKnown || above.truth === "+") return STATED;
  return above.truth === "-" && !isObject && link !== "nsubj" ? perhapsOpen("under a denial") : above;
}

/** The standing of what a noun says: "the fact that it rained", "the story that it hid losses is false". */
function standingOfContent(clauses: Clauses, { link }: Clause, noun: number): Standing {
  const { tree, language } = clauses;
  const above = standingOf(clauses, clauses.of(noun));
  const signature = isTakenBack(clauses, noun, true) ? "-?" : signatureOf(clauses, noun, language.complementizer);
  if (signature) return implied(above, signature, true);
  // "That was not the day that we signed the deal" tells of a day, and grants the deal.
  const isTold = link === "acl" || language.claims.has(tree.lemma(noun));
  return isTold && above.truth === "-" ? open("told by a denied noun") : STATED;
}

/** Whether an infinitive tells a purpose, "cut prices to win buyers", or a headline's plan: "Mayor to open bridge". */
function isAim({ tree, language }: Clauses, { anchor, link }: Clause, governor: number): boolean {
  const { upos, head } = tree.words[governor];
  if (link === "acl") return head === null && !tree.has(governor, "cop", "det");
  const first = tree.first[anchor];
  const isOutcome = language.outcomes.has(tree.form(first)) || language.outcomes.has(tree.form(first - 1));
  // With no object the verb only leads up to the event: "went on to win", "stopped to look".
  return link === "advcl" && upos === "VERB" && !isOutcome && tree.has(governor, "obj");
}

/** Whether a clause completes its governor: "accused of taking", "far from solved", "held off sending", "acts like he won". */
function completes(clauses: Clauses, clause: Clause, governor: number): boolean {
  const { tree, language } = clauses;
  const { anchor, marker } = clause;
  const tense = tenseOf(clauses, clause);
  if (marker === "") return tense === "VBG" && tree.child(governor, "compound:prt") === tree.first[anchor] - 1;
  const [phrase] = signatureKeysOf(clauses, governor, marker);
  if (tense === "VBN") return language.clauseSignatures.has(phrase);
  if (isFiniteTag(tense)) return language.signatures.has(phrase) && !language.complementMarkers.has(marker);
  const isListed = language.clauseSignatures.has(phrase) || language.signatures.has(phrase);
  return tense === "VBG" && (isListed || language.complementMarkers.has(marker));
}

/** The word that tells how a complement stands: "hope" in "the hope is that it sells", "odd" in "it seems odd that it sells". */
function tellerOf({ tree, language }: Clauses, { link }: Clause, governor: number): number {
  if (!language.copulas.has(tree.lemma(governor))) return governor;
  const complement = tree.child(governor, "xcomp");
  if (complement !== undefined && tree.words[complement].upos === "ADJ" && link !== "xcomp") return complement;
  const subject = tree.words[governor].upos === "AUX" && link === "ccomp" ? tree.child(governor, "nsubj") : undefined;
  return subject ?? governor;
}

/** The standing that a clause has by its place, before its own negation, modal and mood. */
function standingOfPlace(clauses: Clauses, clause: Clause): Standing {
  if (isNominal(clauses, clause)) return standingOfNoun(clauses, clause);
  const { tree, language } = clauses;
  const { governor, link, marker } = clause;
  const tense = tenseOf(clauses, clause);
  const isInfinitive = tense === "VB";
  const isTensed = isFiniteTag(tense);
  const framing = framingOf(clauses, clause);
  if (framing) return implied(STATED, framing, isTensed);
  // A present tense may tell of the future: "we leave on Monday".
  if (governor === undefined) return withSureness(STATED, tense === "VBD");
  if (isTensed && isRuledOut(clauses, clause, governor)) return open("told by a denied noun");
  if (link === "acl:relcl" && isFreeChoice(clauses, governor) && tense !== "VBD") return open("free choice");
  if (isForestalled(clauses, clause, governor)) return open("forestalled");
  if (lacksSubject(clauses, clause, governor)) return { truth: "-", cause: "negated", isSure: true };
  const noun = nounBefore(clauses, clause);
  if (noun !== undefined) return isContent(clauses, clause, noun) ? standingOfContent(clauses, clause, noun) : STATED;
  const claim = nounOver(clauses, clause);
  if (claim !== undefined) return standingOfContent(clauses, clause, claim);
  if (link === "parataxis" || link === "acl:relcl" || link === "amod") return STATED;
  const above = standingOf(clauses, clauses.of(governor));
  const teller = tellerOf(clauses, clause, governor);
  const signature = signatureOf(clauses, teller, marker, !isTensed && !isInfinitive);
  const isToInfinitive = isInfinitive && lastWordOf(marker) === language.infinitive;
  if (isToInfinitive && language.excessives.has(tree.form(governor - 1))) return implied(above, "-?", false);
  if (COMPLEMENTS.has(link)) {
    if (above.truth === "-" && tree.words[governor].upos === "AUX") {
      // "Is yet to pay", and "it is not that he lied".
      if (isToInfinitive) return above;
      if (tree.words[teller].upos === "PRON" && tree.words[tree.first[clause.anchor]].upos === "SCONJ")
        return open("told by a denied noun");
    }
    // "Did not say why he left" grants that he left.
    if (tense === "VBD" && tree.words[tree.first[clause.anchor]].xpos === "WRB") return STATED;
    const isTold = isTensed ? signature !== "++" : signature === "report";
    if (isTold && isTakenBack(clauses, teller, isTensed)) return implied(above, "-?", isTensed);
    if (signature) return implied(above, signature, isTensed);
    const guess = implied(above, isTensed ? "report" : isToInfinitive ? "??" : "+?", isTensed);
    return { truth: guess.truth, cause: `unlisted ${guess.cause}`, isSure: false };
  }
  // "Accused of taking", "the failure to pay", "the fact that it rained": complements that the tree calls modifiers.
  const isComplement = link === "acl" ? marker !== "" : completes(clauses, clause, governor);
  if (isComplement && !isInfinitive && isTakenBack(clauses, governor, isTensed)) return implied(above, "-?", isTensed);
  if (signature && isComplement) return implied(above, signature, isTensed);
  // "The story that it hid losses is false."
  if (link === "acl" && isTensed && isComplement && above.truth === "-") return open("told by a denied noun");
  // In "bans firms from selling", parsers often hang the clause from the object.
  const verb = link === "acl" && tree.deprels[governor] === "obj" ? tree.words[governor].head : null;
  const ofVerb = verb !== null && language.objectMarkers.has(marker) ? signatureOf(clauses, verb, marker) : undefined;
  if (verb !== null && ofVerb === "-?") return implied(standingOf(clauses, clauses.of(verb)), ofVerb, isTensed);
  if (isInfinitive) {
    const isUndone = signature ? /^[-?]/.test(signature) : above.truth === "-" || isAim(clauses, clause, governor);
    return withSureness(open("infinitive"), isToInfinitive && isUndone);
  }
  if (link === "acl" && marker === "") return STATED;
  return above.truth === "?" && tense !== "VBD" ? perhapsOpen("beside an open clause") : STATED;
}

function hasCondition(clauses: Clauses, { anchor, firstConjunct }: Clause): boolean {
  const { tree } = clauses;
  const isCondition = (word: number): boolean => {
    const { mood, marker } = clauses.of(word);
    return mood === "condition" && !clauses.language.comparisons.has(marker);
  };
  const bringsCondition = (child: number): boolean => {
    const relation = tree.deprels[child];
    if (relation === "advcl" && isCondition(child)) return true;
    if (relation !== "advcl" && relation !== "obl" && relation !== "advmod") return false;
    // "In the event that it rains" hangs from "event".
    const below = tree.child(child, "acl", "acl:relcl", "ccomp", "advcl");
    return below !== undefined && tree.first[below] === child + 1 && isCondition(below);
  };
  return (
    tree.children[anchor].some(bringsCondition) || (firstConjunct !== undefined && hasCondition(clauses, firstConjunct))
  );
}

/** "The ship sails tomorrow." */
function isScheduled(clauses: Clauses, clause: Clause): boolean {
  const { tree, language } = clauses;
  const tense = tenseOf(clauses, clause);
  const isFuture = (child: number): boolean =>
    /^(obl:unmarked|advmod)$/.test(tree.deprels[child]) &&
    (language.futures.has(tree.form(child)) || language.futures.has(`${tree.form(child - 1)} ${tree.form(child)}`));
  return (tense === "VBZ" || tense === "VBP") && tree.children[clause.anchor].some(isFuture);
}

/** "Hardly a secret", "little did he know" and "very few voters", but not "a few voters". */
function isScarce({ tree, language: { scarcities, frontedScarcities } }: Clauses, { anchor }: Clause): boolean {
  const isAdverb = (child: number): boolean => tree.words[child].upos === "ADV" && scarcities.has(tree.form(child));
  if (tree.children[anchor].some(isAdverb)) return true;
  const opening = tree.first[anchor];
  if (
    frontedScarcities.has(tree.form(opening)) &&
    tree.deprels[opening + 1] === "aux" &&
    tree.deprels[opening] === "advmod"
  )
    return true;
  const subject = tree.child(anchor, "nsubj", "nsubj:pass");
  if (subject === undefined) return false;
  const first = tree.first[subject];
  return scarcities.has(tree.form(first)) || (tree.words[first].upos === "ADV" && scarcities.has(tree.form(first + 1)));
}

/** Follows negations, modals, moods and governing words from the root down to a clause. */
export function standingOf(clauses: Clauses, clause: Clause): Standing {
  const { tree } = clauses;
  const { anchor, mood, modal, negation } = clause;
  if (mood === "question") {
    // "Why did he leave?" grants that he left.
    return isWhWord(tree, tree.first[anchor]) && !modal && !negation ? perhapsOpen("wh-question") : open(mood);
  }
  if (mood !== "statement") return open(mood);
  const place = standingOfPlace(clauses, clause);
  if (place.truth === "+" && (clause.isInsisted || isPutOff(clauses, clause))) return withSureness(place, true);
  if (negation) {
    // Under a modal of its own, a clause has taken over its governor's negation, and must not undo it.
    // So with a noun, whose "no" is its clause's too.
    const isTwice = place.truth === "-" && !modal && !isNominal(clauses, clause);
    return isTwice ? open("denied twice") : { truth: "-", cause: "negated", isSure: true };
  }
  if (place.truth === "-") return place;
  if (hasCondition(clauses, clause)) return open("consequence");
  // "Had to close" and "could see" most often tell what happened.
  if (modal) {
    const isPast = clause.modalClause !== undefined && tenseOf(clauses, clause.modalClause) === "VBD";
    // "Could have won" does not.
    const isPerfect = clause.auxiliaries.some((word) => tree.lemma(word) === clauses.language.auxiliaries.perfect);
    const isSure = !clauses.language.weakModals.has(modal) || (clause.modalClause === undefined ? isPerfect : !isPast);
    return { truth: "?", cause: `modal ${modal}${isPast ? " past" : ""}`, isSure };
  }
  if (isScheduled(clauses, clause)) return open("modal will");
  if (isScarce(clauses, clause)) return open("hedge");
  // "Almost fell" and "perhaps a merger", but not "almost ready".
  const { hedges } = clauses.language;
  const isHedge = (child: number): boolean =>
    child < anchor && (hedges.has(tree.form(child)) || hedges.has(`${tree.form(child)} ${tree.form(child + 1)}`));
  return tree.words[anchor].upos !== "ADJ" && tree.children[anchor].some(isHedge) ? open("hedge") : place;
}
