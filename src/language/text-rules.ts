/** One of the treebank's words in a written one. A later one has the tags that a given tree needs. */
export interface Piece {
  text: string;
  lemma?: string;
  upos?: string;
  xpos?: string;
  deprel?: string;
}

/** The start of a sentence that a list's items finish: "We will never". */
export interface LeadIn {
  /** How many of its characters are read before an item. */
  length: number;
  /** Whether an item of these words finishes it. `goesOn` tells that an earlier item did. */
  takes(item: readonly string[], goesOn: boolean): boolean;
}

/** What cutting raw text into sentences and words needs to know of a language. Sets are in lower case. */
export interface TextRules {
  /** Abbreviations that lead into what follows, and so never end a sentence. */
  leading: ReadonlySet<string>;
  /** Abbreviations that may end a sentence. */
  trailing: ReadonlySet<string>;
  /** Abbreviations that are also words, and so count only before a number. */
  beforeNumber: ReadonlySet<string>;
  /** Abbreviations that count before a number, a currency's sign, a comparison's or a small letter. */
  beforeAmount: ReadonlySet<string>;
  /** Abbreviations that count with a capital before a number, a sign or their like, and without before `citedNumber`. */
  citations: ReadonlySet<string>;
  /** Abbreviations that are also words, and so count only where the sentence plainly goes on. */
  ambiguous: ReadonlySet<string>;
  /** Abbreviated measures, which count between an amount and a small letter. */
  measures: ReadonlySet<string>;
  /** Words that most often open a clause, even without a capital. */
  clauseOpeners: ReadonlySet<string>;
  /** Words that open a noun phrase. */
  determiners: ReadonlySet<string>;
  /** The caller's abbreviations, without their last full stop. */
  added: ReadonlySet<string>;
  /** Hyphens after these stay inside the word. */
  prefixes: ReadonlySet<string>;
  /** Words whose capital shows that a sentence starts, since they are not names. */
  starters: ReadonlySet<string>;
  /** Words that leave a phrase unfinished, so that no heading ends in one. */
  linking: ReadonlySet<string>;
  /** Words before which an overlong sentence is best cut. */
  conjunctions: ReadonlySet<string>;
  /** Verbs that attribute a quotation, which keep it in their sentence. */
  speechVerbs: ReadonlySet<string>;
  /** Sounds of hesitation, as they are written: "um", "Um". */
  fillers: ReadonlySet<string>;
  /** Words whose object is often an address on the web: "visit". */
  linkVerbs: ReadonlySet<string>;
  /** Words, with their capital, whose number and its full stop open a caption: "Table 2. Sales". */
  captions: ReadonlySet<string>;
  /** A word that has a capital everywhere, and so may or may not start a sentence. */
  alwaysCapital?: string;

  /** Sticky. A unit that is cut from its number: "5pm". */
  unit?: () => RegExp;
  /** Sticky. A token that holds punctuation and is never cut: "w/". */
  shortForm?: () => RegExp;
  /** Sticky. A token that starts with an apostrophe: "'s". */
  clitic?: () => RegExp;
  /** Sticky. A number that starts no sentence, and so shows that an abbreviation comes before it. */
  citedNumber?: RegExp;

  /** Global patterns of the mistyped contractions that a text may have, each with what is read in its place. */
  slips(text: string): readonly (readonly [RegExp, string])[];
  /** The lengths of the treebank's words in a written one, if it has several. `next` gives the word after it. */
  cut(word: string, next: () => string): number[] | undefined;
  /** The treebank's words for the caller's token `i`, if they are not that token. */
  recut(words: readonly string[], i: number): Piece[] | undefined;
  /** Whether a hyphen at a line's end, between these letters, would be there in the middle of a line too. */
  isCompound(before: string, after: string): boolean;
  /** Whether these letters are plainly no word, but a part of one. */
  isFragment(letters: string): boolean;
  /** Whether a word is plainly a verb, which a heading seldom ends in. */
  isVerb(word: string): boolean;
  /** What a sentence before a list, without its closing colon, leaves for the items to finish. */
  leadInOf(sentence: string): LeadIn | undefined;
  /** The warning for a text that is in another language. */
  foreign?: { code: "not_english"; message: string; test(words: readonly { text: string }[]): boolean };
}

const NONE: ReadonlySet<string> = new Set();

/** For a language that we know nothing of: punctuation, capitals and the caller's abbreviations decide. */
export const neutralText: TextRules = {
  leading: NONE,
  trailing: NONE,
  beforeNumber: NONE,
  beforeAmount: NONE,
  citations: NONE,
  ambiguous: NONE,
  measures: NONE,
  clauseOpeners: NONE,
  determiners: NONE,
  added: NONE,
  prefixes: NONE,
  starters: NONE,
  linking: NONE,
  conjunctions: NONE,
  speechVerbs: NONE,
  fillers: NONE,
  linkVerbs: NONE,
  captions: NONE,
  slips: () => [],
  cut: () => undefined,
  recut: () => undefined,
  isCompound: () => false,
  isFragment: () => false,
  isVerb: () => false,
  leadInOf: () => undefined,
};

/** Adds words whose full stop ends no sentence. They may be given with it or without, and in any letter case. */
export function withAbbreviations(rules: TextRules, abbreviations: readonly string[] = []): TextRules {
  if (abbreviations.length === 0) return rules;
  const words = abbreviations.flatMap((phrase) => phrase.trim().toLowerCase().split(/\s+/));
  return { ...rules, added: new Set(words.map((word) => word.replace(/\.$/, ""))) };
}

/** The words of a list, which white space separates. */
export const setOf = (words: string): Set<string> => new Set(words.trim().split(/\s+/));
