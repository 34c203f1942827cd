import type { Argument, Frame, Sentence, Span } from "../base/types.ts";

/** A frame as the slots that narrative mining and fact checking use. A slot that the sentence leaves open is missing. */
export interface FlatFrame {
  /** Who acts; with a copula or a verb such as "arrive", what the sentence is about. */
  who?: string;
  /** The predicate as written, with its particle: "turned down". */
  did: string;
  /** What is acted on; with a copula, what is said of `who`. */
  what?: string;
  negation?: string;
  modality?: string;
  when?: string;
  where?: string;
  sense: string;
}

/** An argument with its `C-` continuations. */
type Phrase = [Argument, ...Argument[]];

const PLACE_NAMES = new Set(["location", "destination"]);
const PLACE_PREPOSITIONS = new Set("in at on to into onto inside outside near under behind beside above".split(" "));

/**
 * Flattens a frame of `sentence` to who did what, with its negation, modality, time and place. An active sentence and
 * its passive fill the same slots. Where several arguments share a slot, commas join them.
 * @example
 * const [sentence] = (await labeler.label("She didn't sign the lease on Monday.")).sentences;
 * flattenFrame(sentence.frames[0], sentence);
 * // { who: "She", did: "sign", what: "the lease", negation: "n't", when: "on Monday", sense: "sign.02" }
 */
export function flattenFrame(frame: Frame, sentence: Sentence): FlatFrame {
  const phrases = joinContinuations(frame.arguments);
  const withRole = (pattern: RegExp): Phrase[] => phrases.filter(([{ role }]) => pattern.test(role));
  const core = withRole(/^ARG[0-6]/).sort(([a], [b]) => a.role.localeCompare(b.role));
  const who = core.find(([argument]) => argument.role === "ARG0" || isSubject(argument, frame, sentence));
  const rest = core.filter((phrase) => phrase !== who);
  // PropBank makes "He … happy" one argument of "He seems happy".
  if (who?.[1] && sentence.tokens[who[1].head].deprel === "xcomp") rest.unshift(who.splice(1) as Phrase);
  const places = rest.filter(([argument]) => isPlace(argument, sentence));
  const what = rest.find((phrase) => !places.includes(phrase)) ?? withRole(/^ARGM-PRR$/)[0];

  const textOf = ([first, ...others]: Phrase, marker?: RegExp): string =>
    [marker ? withoutMarker(first, sentence, marker) : first.span, ...others.map(({ span }) => span)]
      .map((span) => slice(sentence, span))
      .join(" ");
  const listOf = (found: Phrase[]): string => found.map((phrase) => textOf(phrase)).join(", ");
  const particles = withRole(/^C-V$/).map((phrase) => textOf(phrase));
  const nominal = sentence.tokens[frame.predicate].upos === "NOUN";
  const slots = {
    who: who && textOf(who, /^(by|of|for|['’]s?)$/i),
    did: [frame.text, ...particles].join(" "),
    what: what && textOf(what, nominal ? /^(of|['’]s?)$/i : undefined),
    negation: listOf(withRole(/^ARGM-NEG$/)),
    modality: listOf(withRole(/^ARGM-MOD$/)),
    when: listOf(withRole(/^ARGM-TMP$/)),
    where: listOf([...places, ...withRole(/^ARGM-LOC$/)].sort(([a], [b]) => a.start - b.start)),
    sense: frame.sense,
  };
  return Object.fromEntries(Object.entries(slots).filter(([, text]) => text)) as unknown as FlatFrame;
}

/** An `R-` argument, such as "who", stands in for its role only where what it refers to was not found. */
function joinContinuations(args: readonly Argument[]): Phrase[] {
  const phrases: Phrase[] = [];
  for (const argument of args.toSorted((a, b) => a.start - b.start)) {
    const role = argument.role.replace(/^R-|^C-(?!V)/, "");
    if (argument.role.startsWith("R-") && args.some((other) => other.role === role)) continue;
    const begun = argument.role.startsWith("C-") && phrases.findLast(([opening]) => opening.role === role);
    if (begun) begun.push(argument);
    else phrases.push([{ ...argument, role }]);
  }
  return phrases;
}

/** With no ARG0, tells "The vase broke" and "The vase is old" from "The vase was broken" and "Break the vase". */
function isSubject(argument: Argument, { predicate, lemma }: Frame, { tokens }: Sentence): boolean {
  const { upos, xpos, head, deprel } = tokens[predicate];
  const children = tokens.filter((token) => token.head === predicate);
  const { head: parent, deprel: relation } = tokens[argument.head];
  if (lemma === "be") return argument.role === "ARG1" && !children.some((child) => child.deprel === "expl");
  if (upos === "ADJ") return argument.role === "ARG1";
  if (upos !== "VERB" || children.some((child) => child.deprel.endsWith(":pass"))) return false;
  if (xpos === "VBN") {
    // A participle is active only after "have", which a conjunct may share.
    const hasHave = (verb: number | null): boolean =>
      tokens.some((token) => token.head === verb && token.deprel === "aux" && token.lemma === "have");
    const shared =
      deprel === "conj" && hasHave(head) && !tokens.some((t) => t.head === head && t.deprel === "aux:pass");
    if (!hasHave(predicate) && !shared) return false;
  }
  if (parent === predicate) return /^[nc]subj/.test(relation);
  // The subject of an infinitive, a conjunct or a relative clause hangs elsewhere, and no other subject is in its way.
  const isOtherSubject = (child: (typeof tokens)[number]): boolean =>
    child.deprel === "nsubj" && !child.xpos.startsWith("W");
  return argument.head < predicate && !children.some(isOtherSubject);
}

/** A numbered argument can be a place too: "put it in her wallet". */
function isPlace({ role, name, span }: Argument, { tokens }: Sentence): boolean {
  if (role === "ARG0" || !PLACE_NAMES.has(name)) return false;
  const { lemma, upos } = tokens[span[0]];
  return upos === "ADV" || PLACE_PREPOSITIONS.has(lemma);
}

/** Drops the word that only marks a participant: the "by" of a passive, or a noun's "of" or "'s". */
function withoutMarker({ span: [start, end], head }: Argument, { tokens }: Sentence, marker: RegExp): Span {
  const marks = (i: number): boolean => i !== head && tokens[i].deprel === "case" && marker.test(tokens[i].text);
  if (marks(start)) return [start + 1, end];
  return marks(end - 1) && tokens[end - 1].head === head ? [start, end - 1] : [start, end];
}

const slice = ({ text, start: offset, tokens }: Sentence, [start, end]: Span): string =>
  text.slice(tokens[start].start - offset, tokens[end - 1].end - offset);
