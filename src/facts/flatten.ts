import type { Frame, Sentence, Span } from "../base/types.ts";
import { english, type Language } from "../language/index.ts";
import { contextOf } from "./context.ts";
import { byRole, type Event, eventOf, isNumbered, wordsOf } from "./event.ts";
import { isStranded, type Participant, type Phrase, withoutMarker } from "./phrases.ts";
import { Reading } from "./reading.ts";
import { isLink } from "./relation.ts";
import type { Mood } from "./types.ts";

/** A frame as the slots that narrative mining and fact checking use. A slot that the sentence leaves open is missing. */
export interface FlatFrame {
  /** Who acts; with a copula or a verb such as "arrive", what the sentence is about. */
  who?: string;
  /** The predicate as written, with its particle or its light verb: "turned down", "made a decision". */
  did: string;
  /** What is acted on; with a copula, what is said of `who`. */
  what?: string;
  /** The words that deny the clause, in lower case and in full: "not" for "n't", "no" for "No senator". */
  negation?: string;
  /** The modal's lemma: "will" for "won't". */
  modality?: string;
  when?: string;
  where?: string;
  /** Missing for a statement. */
  mood?: Exclude<Mood, "statement">;
  /** The lemma of the predicate that has this one as an argument: "deny" in "denied taking bribes". */
  within?: string;
  /** The frame's own: the probability that the writer presents the event as fact. */
  factual?: number;
  sense: string;
}

const PLACE_NAMES = new Set(["location", "destination"]);

/**
 * Flattens a frame of `sentence` to who did what, with its negation, modality, time and place. An active sentence and
 * its passive fill the same slots. Where several arguments share a slot, commas join them.
 * @example
 * const [sentence] = (await labeler.label("She didn't sign the lease on Monday.")).sentences;
 * flattenFrame(sentence.frames[0], sentence);
 * // { who: "She", did: "sign", what: "the lease", negation: "not", when: "on Monday", factual: 0.3, sense: "sign.02" }
 */
export function flattenFrame(frame: Frame, sentence: Sentence, language: Language = english): FlatFrame {
  const reading = new Reading(sentence, language);
  const { tree } = reading;
  const event = eventOf(reading, frame);
  const { clause, voice, subject } = event;
  const hasSubstance = ({ span }: Phrase): boolean => span[1] - span[0] > 1 || !isStranded(tree, span[0]);
  const participants = event.participants.filter((one) => hasSubstance(one) && !isLink(reading, event, one));
  const withRole = (wanted: string): Participant[] => participants.filter(({ role }) => role === wanted);
  const who = withRole("ARG0")[0] ?? (voice === "active" && !tree.has(clause.anchor, "expl") ? subject : undefined);
  const rest = participants.filter((one) => one !== who && isNumbered(one)).sort(byRole);
  // PropBank makes "He … happy" one argument of "He seems happy".
  const [piece, ...pieces] = who?.continuations ?? [];
  const isRaised = who !== undefined && piece !== undefined && tree.deprels[piece.head] === "xcomp";
  if (isRaised) rest.unshift({ ...who, ...piece, continuations: pieces });
  const places = rest.filter((one) => isPlace(reading, one));
  const what = rest.find((one) => !places.includes(one));

  const textOf = ({ span, continuations }: Participant, first: Span = span): string =>
    [first, ...continuations.filter(hasSubstance).map((other) => other.span)]
      .map((one) => reading.slice(one))
      .join(" ");
  const listOf = (found: Participant[]): string => found.map((one) => textOf(one)).join(", ");
  const isNominal = tree.words[event.frame.predicate].upos === "NOUN";
  const marksDoer = (form: string): boolean =>
    language.genitives.has(form) || form === language.agentMarker || form === language.subjectMarker;
  const slots = {
    who: who && textOf(isRaised ? { ...who, continuations: [] } : who, withoutMarker(tree, who, marksDoer)),
    did: reading.join(event.words),
    what:
      what &&
      textOf(
        what,
        withoutMarker(tree, what, (form) => isNominal && language.genitives.has(form)),
      ),
    negation: negationOf(reading, event),
    modality: clause.modal,
    when: listOf(withRole("ARGM-TMP").filter((one) => !denies(one, event))),
    where: listOf([...places, ...withRole("ARGM-LOC")].sort((a, b) => a.span[0] - b.span[0])),
    mood: clause.mood === "statement" ? undefined : clause.mood,
    within: contextOf(reading, event)?.lemma,
    factual: event.frame.factual,
    sense: event.frame.sense,
  };
  const filled = Object.entries(slots).filter(([, value]) => value !== undefined && value !== "");
  return Object.fromEntries(filled) as unknown as FlatFrame;
}

const denies = ({ span }: Participant, { clause }: Event): boolean =>
  clause.negation?.[0] === span[0] && clause.negation[1] === span[1];

function negationOf({ tree, language }: Reading, { clause }: Event): string | undefined {
  if (!clause.negation) return undefined;
  const { negators, fused, plain } = language.negation;
  const spell = (form: string): string => negators.get(form) ?? (fused.has(form) ? plain : form);
  return wordsOf(clause.negation)
    .map((word) => spell(tree.form(word)))
    .join(" ");
}

/** A numbered argument can be a place too: "put it in her wallet". */
function isPlace({ tree, language }: Reading, { role, name, span }: Participant): boolean {
  if (role === "ARG0" || !PLACE_NAMES.has(name)) return false;
  return tree.words[span[0]].upos === "ADV" || language.placePrepositions.has(tree.lemma(span[0]));
}
