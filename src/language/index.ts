import { StringTable } from "../model/string-table.ts";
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
  factuality: StringTable;
  /** Cue words for the modifiers that most verbs share, as a guide to role induction is written. */
  guide: string;
}

export const english: Language = {
  code: "en",
  text: englishText,
  ...englishGrammar,
  factuality: new StringTable(FACTUALITY_WEIGHTS, "\t"),
  guide: ENGLISH_GUIDE,
};

/** With no judgements to learn from, a clause is taken as fact unless its place in the tree leaves that open. */
const NEUTRAL_FACTUALITY = new StringTable(
  ["is", "noun"].map((kind) => `${kind} +\t2\n${kind} r\t1\n${kind} ?\t-1\n${kind} -\t-2\n`).join(""),
  "\t",
);

/** The profile for a code such as "en" or "en-GB". A language that has none gets one that knows no word. */
export function languageOf(code: string): Language {
  if (/^(en|eng|english)([-_]|$)/i.test(code)) return english;
  return { code, text: neutralText, ...neutralGrammar, factuality: NEUTRAL_FACTUALITY, guide: "" };
}
