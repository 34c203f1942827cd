import { FACTUALITY_WEIGHTS } from "./english/factuality-weights.ts";
import { englishGrammar } from "./english/grammar.ts";
import { ENGLISH_GUIDE } from "./english/guide.ts";
import { englishText } from "./english/text.ts";
import { type Grammar, neutralGrammar } from "./grammar.ts";
import { neutralText, type TextRules } from "./text-rules.ts";

/** All that the core knows of one language. A pack names its language, and the rest is learned. */
export interface Language extends Grammar {
  /** ISO 639: "en". */
  code: string;
  /** How raw text is cut into sentences and words. */
  text: TextRules;
  /** The log-odds that each feature of a clause adds to `factual`. */
  factuality: ReadonlyMap<string, number>;
  /** Cue words for the modifiers that most verbs share, as a guide to role induction is written. */
  guide: string;
}

/** Reads lines of a weight and a feature. */
function weightsOf(table: string): Map<string, number> {
  const weights = new Map<string, number>();
  table
    .trim()
    .split("\n")
    .forEach((line) => {
      weights.set(line.slice(line.indexOf(" ") + 1), Number.parseFloat(line));
    });
  return weights;
}

export const english: Language = {
  code: "en",
  text: englishText,
  ...englishGrammar,
  factuality: weightsOf(FACTUALITY_WEIGHTS),
  guide: ENGLISH_GUIDE,
};

/** With no judgements to learn from, a clause is taken as fact unless its place in the tree leaves that open. */
const NEUTRAL_FACTUALITY = weightsOf("2 is +\n1 is r\n-1 is ?\n-2 is -\n2 noun +\n1 noun r\n-1 noun ?\n-2 noun -");

/** The profile for a code such as "en" or "en-GB". A language that has none gets one that knows no word. */
export function languageOf(code: string): Language {
  if (/^(en|eng|english)([-_]|$)/i.test(code)) return english;
  return { code, text: neutralText, ...neutralGrammar, factuality: NEUTRAL_FACTUALITY, guide: "" };
}
