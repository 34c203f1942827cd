import type { Mood } from "../language/grammar.ts";

export type { Mood };

/** A participant or a circumstance. `start` and `end` point into the request's text, as a token's do. */
export interface TriplePart {
  text: string;
  /** What to group by: the head's lemma, or a name in full. */
  lemma: string;
  /** The argument's role in the frame. An apposition has those of "be": `ARG1` and `ARG2`. */
  role: string;
  start: number;
  end: number;
}

export interface TripleRelation {
  /**
   * The verb with its auxiliaries, negation, particle and the object's preposition: "did not rely on". Other words may
   * stand among these in the sentence, so it can be less than the text from `start` to `end`. It is more where the verb is
   * left out, as in "but Ben didn't".
   */
  text: string;
  /** The verb's alone. */
  lemma: string;
  sense: string;
  start: number;
  end: number;
}

/** The frame that has a triple's event as an argument. */
export interface TripleContext {
  /** `null` where it is in the lead-in of the list that the sentence is an item of. */
  frame: number | null;
  lemma: string;
  /** Who says or does that, where the sentence tells. */
  source: string | null;
}

/** Who did what to whom, with how the writer presents it. */
export interface Triple {
  /** Its frame's index in the sentence; `null` for an apposition, whose relation is "be". */
  frame: number | null;
  /** As the sentence has it, so a passive's subject is its patient. */
  subject?: TriplePart;
  relation: TripleRelation;
  object?: TriplePart;
  /** The frame's other arguments, with their prepositions. */
  adjuncts: TriplePart[];
  voice: "active" | "passive";
  /** Whether the clause is denied, by whatever word. */
  negated: boolean;
  /** The modal's lemma. */
  modal: string | null;
  mood: Mood;
  within: TripleContext | null;
  /** The probability that the writer presents the event as having happened, or as holding now. */
  factual: number;
  /** From 0 to 1: how far to trust the triple's parts. */
  score: number;
}
