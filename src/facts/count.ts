import { english, type Language } from "../language/index.ts";
import type { Triple, TriplePart } from "./types.ts";

/** How often one thing was said. A participant that the text leaves open is "". */
export interface Count {
  /** What `add` was given to count by. */
  group: string;
  agent: string;
  verb: string;
  patient: string;
  negated: boolean;
  count: number;
}

export interface CountOptions {
  /** Counts also what is not presented as fact: questions, conditions, plans, denied claims. */
  all?: boolean;
  language?: Language;
}

const isNumbered = ({ role }: TriplePart): boolean => /^ARG[1-6]/.test(role);

/** The lemmas of who acts and what is acted on. They come from roles, so a passive has those of its active. */
export function participantsOf(triple: Triple, language: Language = english): { agent: string; patient: string } {
  const { subject, object, adjuncts, relation, voice } = triple;
  const parts = [subject, object, ...adjuncts].filter((part) => part !== undefined);
  let agent = parts.find(({ role }) => role === "ARG0");
  // Some senses have no ARG0, or leave it out, and still relate two things: "she is a nurse", "the fee covers meals".
  const relates =
    language.copulas.has(relation.lemma) || (language.relators.has(relation.lemma) && object?.role === "ARG2");
  if (!agent && voice === "active" && object && (object.role === "ARG1" || relates)) {
    agent = subject;
  } else if (!agent && voice === "passive" && object && isNumbered(object)) {
    // "Was hit by a rock", where the rock is an instrument.
    if (relation.text.toLowerCase().endsWith(` ${language.agentMarker}`)) agent = object;
  }
  const [patient] = parts
    .filter((part) => part !== agent && isNumbered(part))
    .sort((a, b) => a.role.localeCompare(b.role));
  return { agent: agent?.lemma ?? "", patient: patient?.lemma ?? "" };
}

/** "Did not sign until May" has a negation, and tells of a signing. */
const isDenied = ({ negated, factual }: Triple): boolean => negated && factual <= 0.5;

/** A plain denial is a fact too, though its event did not happen: "The mayor did not sign." */
export function isPresentedAsFact(triple: Triple): boolean {
  const { factual, modal, mood, within } = triple;
  return mood === "statement" && (isDenied(triple) ? modal === null && within === null : factual >= 0.5);
}

/** The verb with its particle, which the sense holds: "turn down" is not "turn". */
function verbOf({ relation: { lemma, sense } }: Triple): string {
  return sense.startsWith(`${lemma}_`) ? sense.slice(0, sense.lastIndexOf(".")).replaceAll("_", " ") : lemma;
}

/**
 * Counts who did what to whom. Its memory grows with the number of different rows alone.
 * @example
 * const counter = new TripleCounter();
 * for (const sentence of sentences) counter.add(sentence.triples);
 * counter.rows(); // [{ group: "", agent: "bank", verb: "close", patient: "branch", negated: false, count: 2 }]
 */
export class TripleCounter {
  /** How many triples were left out because they are not presented as fact. */
  leftOut = 0;
  readonly #counts = new Map<string, number>();
  readonly #options: CountOptions;

  constructor(options: CountOptions = {}) {
    this.#options = options;
  }

  /** Takes the triples of one sentence. */
  add(triples: readonly Triple[], group = ""): void {
    const seen = new Set<string>();
    for (const triple of triples) {
      const { agent, patient } = participantsOf(triple, this.#options.language);
      // A key of JSON holds no slice of the text, which would keep the whole text in memory.
      const key = JSON.stringify([group, agent, verbOf(triple), patient, isDenied(triple)]);
      // Conjuncts in a third role make several triples of one event: "sent it to Ana and Ben".
      const event = `${triple.frame ?? triple.relation.start} ${key}`;
      if (seen.has(event)) continue;
      seen.add(event);
      if (this.#options.all || isPresentedAsFact(triple)) this.#counts.set(key, (this.#counts.get(key) ?? 0) + 1);
      else this.leftOut++;
    }
  }

  /** Most frequent first, and then in the order of their first mention. */
  rows(): Count[] {
    return [...this.#counts]
      .sort(([, a], [, b]) => b - a)
      .map(([key, count]) => {
        const [group, agent, verb, patient, negated] = JSON.parse(key);
        return { group, agent, verb, patient, negated, count };
      });
  }
}
