// What the labels of a result mean, for a reader who has never met PropBank or VerbNet.

import type { Argument, Frame } from "../base/types.ts";
import { explain } from "../roles/explain.ts";

/** The names that the lexicon gives a verb's own roles. */
const ROLES: Record<string, string> = {
  agent: "who or what does it",
  amount: "the money or value involved",
  attribute: "a quality that something has or is given",
  beneficiary: "who it is done for",
  cause: "what brings it about",
  causer: "who or what brings it about",
  circumstance: "the situation in which it happens",
  counterpart: "a second thing that is involved along with the first",
  destination: "where something ends up",
  direction: "which way something moves",
  duration: "how long it lasts",
  experiencer: "who feels or perceives it",
  extent: "how much, or by how much",
  goal: "what it aims at or ends in",
  holder: "who or what has or contains something",
  instrument: "what it is done with",
  location: "where it is or happens",
  manner: "how it is done",
  material: "what something is made from",
  partner: "who else takes part in doing it",
  path: "the way along which something moves",
  patient: "who or what it is done to",
  product: "what is made",
  recipient: "who receives something",
  result: "what comes of it",
  source: "where or whom something comes from",
  stimulus: "what is felt or perceived",
  theme: "what it is about, or what is moved, held or acted on",
  topic: "what is said or thought",
  value: "an amount on a scale",
};

export const percent = (score: number): string => `${Math.round(score * 100)}%`;

/** What a role's name stands for, such as "who receives something" for `recipient`. */
export function roleMeaning({ role, name }: Pick<Argument, "role" | "name">): string {
  const core = role.replace(/^[RC]-/, "");
  if (/^ARG\d$/.test(core) && Object.hasOwn(ROLES, name)) return ROLES[name];
  // Where an explanation starts with the name, that is already in sight.
  return (explain(role === "C-V" ? role : core) ?? name).replace(`${name}: `, "");
}

export function argumentMeaning(frame: Frame, argument: Argument): string {
  const { role, name, description } = argument;
  const meaning = `${role} of ${frame.sense}: ${name}, ${description ?? roleMeaning(argument)}.`;
  if (role.startsWith("R-")) return `${meaning} This word points back to it.`;
  return role.startsWith("C-ARG") ? `${meaning} This is a further piece of it.` : meaning;
}

export function predicateMeaning({ sense, text, factual }: Frame): string {
  const meaning = `${sense}: the event or state, and which of the meanings that PropBank lists for “${text}” it has.`;
  // Results of earlier releases have no such figure.
  return factual === undefined ? meaning : `${meaning} Chance that the writer says it happened: ${percent(factual)}.`;
}
