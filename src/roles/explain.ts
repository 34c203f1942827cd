/** Each modifier's name in plain words, and what it marks. */
const MODIFIERS = new Map<string, [name: string, meaning: string]>([
  ["ADJ", ["adjectival", "a word that describes a noun predicate and fits no other role"]],
  ["ADV", ["adverbial", "a comment or condition on the whole event that fits no other role"]],
  ["CAU", ["cause", "why the event happens"]],
  ["COM", ["companion", "who the action is done with"]],
  ["CXN", ["construction", "a part that a construction brings in, such as the than-phrase of a comparison"]],
  ["DIR", ["direction", "the path along which something moves"]],
  ["DIS", ["discourse", 'a link to the surrounding text or an address to the hearer, such as "however"']],
  ["DSP", ["direct speech", "quoted speech that surrounds the verb of saying"]],
  ["EXT", ["extent", "how much, or by how much"]],
  ["GOL", ["goal", "where the action ends, or whom it is for"]],
  ["LOC", ["location", "where the event happens"]],
  ["LVB", ["light verb", 'the verb that carries a noun predicate, such as "take" in "take a walk"']],
  ["MNR", ["manner", "how the action is done"]],
  ["MOD", ["modality", 'a modal verb, such as "can", "must" or "will"']],
  ["NEG", ["negation", 'a word that denies the event, such as "not" or "never"']],
  ["PNC", ["purpose", "what the action is meant to achieve (the older spelling of ARGM-PRP)"]],
  ["PRD", ["secondary predication", "the state that a participant is in during the event"]],
  ["PRP", ["purpose", "what the action is meant to achieve"]],
  ["PRR", ["true predicate", 'the noun that gives a light verb its meaning, such as "walk" in "take a walk"']],
  ["REC", ["reciprocal", 'a word that points back to another argument, such as "themselves" or "each other"']],
  ["TMP", ["time", "when, how long or how often the event happens"]],
]);

const OTHERS = new Map([
  ["V", "the predicate itself"],
  ["C-V", 'particle: the rest of a phrasal verb, such as "down" in "turn down"'],
  ["ARG0", "usually the agent: who acts, causes or experiences"],
  ["ARG1", "usually the patient or theme: what is affected, moved or described"],
  ["ARG2", "depends on the sense: often the recipient, instrument, attribute or end state"],
  ["ARG3", "depends on the sense: often the starting point, beneficiary or price"],
  ["ARG4", "depends on the sense: often the end point"],
  ["ARG5", "depends on the sense: often a direction"],
  ["ARG6", "depends on the sense"],
  ["ARGA", "secondary agent: who makes the agent act"],
  ["ARG1-DSP", "what is said, where the quotation surrounds the verb of saying"],
]);

/** Respells a CoNLL-2005 or CoNLL-2009 role as in PropBank 3: `A0` is `ARG0`, and `R-AM-LOC` is `R-ARGM-LOC`. */
export const standardRole = (role: string): string => role.replace(/^([CR]-)?A(?=[0-9AM](?:-|$))/, "$1ARG");

const modifierOf = (role: string): [name: string, meaning: string] | undefined =>
  MODIFIERS.get(/^(?:[CR]-)?ARGM-(\w+)$/.exec(role)?.[1] ?? "");

/** A modifier's name in plain words: `time` for `ARGM-TMP`, and for its `R-` and `C-` forms. */
export const modifierName = (role: string): string | undefined => modifierOf(role)?.[0];

/**
 * Says what a role label means whatever the predicate; `undefined` if PropBank has no such label.
 * @example
 * explain("ARGM-TMP"); // "time: when, how long or how often the event happens"
 */
export function explain(role: string): string | undefined {
  const label = standardRole(role.trim().toUpperCase());
  if (OTHERS.has(label)) return OTHERS.get(label);
  const base = label.replace(/^[CR]-/, "");
  const meaning = OTHERS.get(base) ?? (base.startsWith("ARGM") ? modifierOf(base)?.join(": ") : undefined);
  if (meaning === undefined || base === label) return meaning;
  return label.startsWith("R-")
    ? `a word such as "who" or "which" that refers to ${base} (${meaning})`
    : `a further piece of ${base} (${meaning})`;
}
