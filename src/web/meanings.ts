// What the labels of a result mean, for a reader who has never met PropBank or VerbNet.

import type { Argument, Frame } from "../base/types.ts";
import { explain } from "../roles/explain.ts";

/** The names that the lexicon gives a verb's own roles, most of them VerbNet's. */
const ROLES: Record<string, string> = {
  affector: "what acts on something else",
  agent: "who or what does it",
  asset: "the money or value involved",
  attribute: "a quality that something has or is given",
  axis: "what something turns around",
  beneficiary: "who it is done for",
  cause: "what brings it about",
  causer: "who or what brings it about",
  circumstance: "the situation in which it happens",
  "co-agent": "who else takes part in doing it",
  "co-patient": "a second thing that is changed along with the first",
  "co-theme": "a second thing that is involved along with the first",
  destination: "where something ends up",
  direction: "which way something moves",
  duration: "how long it lasts",
  eventuality: "the event or state that it is about",
  experiencer: "who feels or perceives it",
  extent: "how much, or by how much",
  goal: "what it aims at or ends in",
  "initial location": "where something starts from",
  "initial state": "how something was before",
  instrument: "what it is done with",
  location: "where it is or happens",
  manner: "how it is done",
  material: "what something is made from",
  patient: "who or what it is done to",
  pivot: "who or what is in this state, as the one who has, wants or needs",
  precondition: "what must hold first",
  predicate: "what is said to be true of someone or something",
  product: "what is made",
  recipient: "who receives something",
  result: "what comes of it",
  source: "where or whom something comes from",
  stimulus: "what is felt or perceived",
  theme: "what is moved, held or talked about, without being changed",
  topic: "what is said or thought",
  trajectory: "the path along which something moves",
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
