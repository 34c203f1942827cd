import type { Argument, Frame } from "../base/types.ts";
import { type Event, eventOf } from "./event.ts";
import { coreOf } from "./phrases.ts";
import { holds, type Reading } from "./reading.ts";
import type { TripleContext } from "./types.ts";

/** The index of the frame that has the event as a numbered argument, or -1. */
function governingFrame({ sentence, clauses }: Reading, { verb, frame, clause }: Event): number {
  // A modal is part of the event: "said that it is going to rain".
  const outer = clause.modalClause ?? clause;
  const first = outer.firstConjunct ?? outer;
  const isEvent = ({ role, head, span }: Argument): boolean =>
    (head === first.anchor || head === outer.anchor || head === verb) && holds(span, verb) && /^(C-)?ARG\d/.test(role);
  const governs = (other: Frame): boolean => {
    if (other.predicate === frame.predicate || other.predicate === first.anchor || !other.arguments.some(isEvent))
      return false;
    // A copula has its complement as an argument, and a modifier its noun: neither governs it.
    const { anchor, link, governor } = clauses.of(other.predicate);
    const isModifier = governor === clause.anchor && /^(acl|amod|compound)/.test(link);
    return anchor !== clause.anchor && anchor !== outer.anchor && !isModifier;
  };
  const { frames } = sentence;
  const byTree = frames.findIndex((other) => other.predicate === outer.governor && governs(other));
  if (byTree >= 0) return byTree;
  const byRoles = frames.findIndex(governs);
  const isComplement = outer.link === "xcomp" || outer.link === "ccomp";
  return byRoles >= 0 || !isComplement ? byRoles : frames.findIndex(({ predicate }) => predicate === outer.governor);
}

/** The frame that has the event as an argument, and who says or does that. */
export function contextOf(reading: Reading, event: Event): TripleContext | null {
  const frame = governingFrame(reading, event);
  if (frame < 0) return null;
  const { lemma, participants, voice, subject } = eventOf(reading, reading.sentence.frames[frame]);
  const source = participants.find(({ role }) => role === "ARG0") ?? (voice === "active" ? subject : undefined);
  const isNamed = source !== undefined && !holds(source.span, event.verb);
  return { frame, lemma, source: isNamed ? reading.slice(coreOf(reading.tree, source).span) : null };
}
