import type { Sentence } from "../base/types.ts";
import { english, type Language } from "../language/index.ts";
import { isFiniteTag, isMarkedPassive, tenseOf } from "../syntax/clause.ts";
import { appositionsOf } from "./appositions.ts";
import { type Conjunct, conjunctsOfPhrase, hasPairing } from "./conjuncts.ts";
import { contextOf } from "./context.ts";
import { echoesOf, ellipsesOf } from "./ellipsis.ts";
import { type Event, eventOf } from "./event.ts";
import { factualOf, statedFactual } from "./factuality.ts";
import { lemmaOf } from "./part-lemma.ts";
import { coreOf, type Participant, type Phrase, prepositionOf, withoutAsides } from "./phrases.ts";
import { holds, Reading } from "./reading.ts";
import { isLink, objectOf, relationOf, verbGroupOf, withNounApart, withStranded } from "./relation.ts";
import type { Triple, TriplePart } from "./types.ts";

/** Two lists multiply. Where an event would have more triples than this, its object's list stays whole. */
const MAX_TRIPLES = 100;

const rounded = (probability: number): number => Math.round(probability * 1000) / 1000;

function partOf(reading: Reading, phrase: Phrase, role: string): TriplePart {
  const { tokens } = reading.sentence;
  const { span } = phrase;
  const [{ start }, { end }] = [tokens[span[0]], tokens[span[1] - 1]];
  return { text: reading.slice(span), lemma: lemmaOf(reading, phrase), role, start, end };
}

/** The labeler's trust in the parts, lowered for what is less than a whole statement of the writer's own. */
function scoreOf(reading: Reading, event: Event, object: Participant | undefined, hasAdjuncts: boolean): number {
  const { frame, subject, clause, verb } = event;
  const bySubject = subject ? subject.score ** 0.75 : 0.1;
  const byObject = object ? object.score ** 0.5 : hasAdjuncts ? 0.7 : 0.3;
  const isTensed = isFiniteTag(tenseOf(reading.clauses, clause.modalClause ?? clause));
  const byForm = reading.tree.words[verb].upos === "NOUN" ? 0.4 : isTensed ? 1 : 0.8;
  const byPlace = clause.link === "root" ? 1 : clause.link === "ccomp" ? 0.7 : 0.8;
  return frame.score ** 0.25 * bySubject * byObject * byForm * byPlace;
}

/** A triple's negation and `factual`, which are its frame's unless its conjuncts differ: "roses but no tulips". */
function truthOf(
  { tree, clauses, language }: Reading,
  { frame, clause, lemma }: Event,
  conjuncts: (Conjunct<Participant> | undefined)[],
  lists: Phrase[],
): Pick<Triple, "negated" | "factual"> {
  const { negation, mood, modal } = clause;
  const isByList =
    negation !== undefined &&
    lists.some(
      ({ head, span }) => holds(span, negation[0]) || (head !== clause.anchor && tree.words[negation[0]].head === head),
    );
  const byConjunct = lists.length > 0 && conjuncts.some((conjunct) => conjunct?.negation);
  const negated = byConjunct || (negation !== undefined && !isByList);
  // Results that were stored before frames had `factual` lack it.
  let factual = frame.factual ?? factualOf(clauses, frame.predicate);
  if (negated && !negation) factual = Math.min(factual, 1 - factual);
  if (!negated && negation && mood === "statement" && !modal) factual = Math.max(factual, 1 - factual);
  // "Ana or Ben called" says of neither that they did, but who "denies pain or fever" denies both.
  const rulesOut = language.signatures.get(lemma)?.[0] === "-";
  for (const conjunct of negated ? [] : conjuncts) {
    if (conjunct && !(rulesOut && conjunct.phrase.role !== "ARG0")) factual /= conjunct.alternatives;
  }
  return { negated, factual: rounded(factual) };
}

function triplesOfEvent(reading: Reading, event: Event, index: number): Triple[] {
  const { tree } = reading;
  const { clause, subject } = event;
  const group = event.echo?.auxiliaries ?? verbGroupOf(reading, event);
  const others = event.participants.filter(
    (one) => one !== subject && !group.includes(one.head) && !isLink(reading, event, one),
  );
  // PropBank makes "He … happy" one argument of "He seems happy".
  if (subject) for (const piece of subject.continuations) others.push({ ...subject, ...piece, continuations: [] });
  const object = objectOf(reading, event, others);
  const adjuncts: (Phrase & { role: string })[] = others.filter((one) => one !== object);
  for (const { role, continuations } of others) {
    for (const { head, span } of continuations) adjuncts.push({ head, span, role: `C-${role}` });
  }
  adjuncts.sort((a, b) => a.span[0] - b.span[0]);
  const subjects = subject ? conjunctsOfPhrase(reading, subject) : [undefined];
  let objects = object ? conjunctsOfPhrase(reading, object) : [undefined];
  if (object && subjects.length * objects.length > MAX_TRIPLES) {
    objects = [{ phrase: object, negation: objects[0]?.negation, alternatives: 1 }];
  }
  const lists = [subjects.length > 1 && subject, objects.length > 1 && object].filter((one) => !!one);
  const isPaired = lists.length === 2 && subjects.length === objects.length && hasPairing(reading, event.verb);
  const within = contextOf(reading, event.echo ? { ...event, verb: clause.anchor } : event);
  const score = rounded(scoreOf(reading, event, object, adjuncts.length > 0));
  const part = ({ phrase }: Conjunct<Participant>): TriplePart => partOf(reading, coreOf(tree, phrase), phrase.role);

  const triples: Triple[] = [];
  for (const [i, who] of subjects.entries()) {
    for (const what of isPaired ? [objects[i]] : objects) {
      const preposition = what && object && (prepositionOf(tree, what.phrase) ?? prepositionOf(tree, object));
      const { negated, factual } = truthOf(reading, event, [who, what], lists);
      // Field by field, since spreading the optional parts is slow.
      const triple = { frame: index } as Triple;
      if (who) triple.subject = part(who);
      triple.relation = relationOf(reading, event, group, preposition);
      if (what) triple.object = part(what);
      triple.adjuncts = adjuncts.map((one) => partOf(reading, withoutAsides(tree, one), one.role));
      triple.voice = event.voice;
      triple.negated = negated;
      triple.modal = clause.modal ?? null;
      triple.mood = clause.mood;
      triple.within = within && { ...within };
      triple.factual = factual;
      triple.score = score;
      triples.push(triple);
    }
  }
  return triples;
}

/** Verbs make triples. So does a noun that names both its doer and its object: "Mara's sale of the boat". */
function makesTriple({ tree, clauses }: Reading, { verb, clause, participants, subject }: Event): boolean {
  const { upos } = tree.words[verb];
  const has = (wanted: string): boolean => participants.some(({ role }) => role === wanted);
  if (upos === "NOUN") return has("ARG0") && has("ARG1");
  if ((upos !== "VERB" && upos !== "AUX" && upos !== "ADJ") || tree.base(verb) === "aux") return false;
  // A tag tells of nothing new: "it wasn't close, was it?"
  const isInverted = tree.deprels[verb] === "cop" && (tree.child(verb, "nsubj") ?? -1) > verb;
  if (isInverted && clause.auxiliaries.length > 0) return false;
  // Nor does the copula of a cleft: "it was Ben who signed".
  const { anchor } = clause;
  const isCopula = anchor !== verb && tree.deprels[verb] === "cop";
  if (isCopula && !subject && tree.has(anchor, "expl") && tree.has(anchor, "acl:relcl", "advcl:relcl")) return false;
  // The second copula of "that is not who we are" is within the first's object.
  if (isCopula && verb > anchor && (tree.child(anchor, "cop") as number) < anchor) return false;
  const isModal = tree.children[verb].some(
    (child) => tree.deprels[child] === "xcomp" && clauses.of(child).modalClause !== undefined,
  );
  return !isModal && participants.length > 0;
}

function triplesOfAppositions(reading: Reading): Triple[] {
  const { language } = reading;
  const { copula } = language.auxiliaries;
  return appositionsOf(reading).flatMap(({ named, description, score }) =>
    conjunctsOfPhrase(reading, description).map(({ phrase, negation }): Triple => {
      const object = partOf(reading, phrase, "ARG2");
      const factual = statedFactual(language);
      return {
        frame: null,
        subject: partOf(reading, named, "ARG1"),
        relation: { text: copula, lemma: copula, sense: `${copula}.01`, start: object.start, end: object.start },
        object,
        adjuncts: [],
        voice: "active",
        negated: negation !== undefined,
        modal: null,
        mood: "statement",
        within: null,
        factual: rounded(negation ? 1 - factual : factual),
        score,
      };
    }),
  );
}

/**
 * Who did what to whom in a labeled sentence: the triples of its frames, in order, and then those of its appositions.
 * @example
 * const [sentence] = (await labeler.label("Ana and Ben visited Rome.")).sentences;
 * triplesOf(sentence).map(({ subject }) => subject?.text); // ["Ana", "Ben"]
 */
export function triplesOf(sentence: Sentence, language: Language = english): Triple[] {
  const reading = new Reading(sentence, language);
  const triples: Triple[] = [];
  const ellipses = ellipsesOf(reading);
  sentence.frames.forEach((frame, index) => {
    // An adjective's triple is its copula's, unless the tree takes it for a passive: "no one was injured".
    if (sentence.tokens[frame.predicate].upos === "ADJ" && !isMarkedPassive(reading.tree, frame.predicate)) return;
    const event = withNounApart(reading, eventOf(reading, frame));
    // A light verb's event is its noun's, and is written there.
    if (event.frame !== frame || !makesTriple(reading, event)) return;
    if (ellipses.some(({ auxiliary }) => auxiliary === event.verb)) return;
    const said = withStranded(reading, event);
    for (const one of [said, ...echoesOf(reading, said, ellipses)])
      triples.push(...triplesOfEvent(reading, one, index));
  });
  return triples.concat(triplesOfAppositions(reading));
}
