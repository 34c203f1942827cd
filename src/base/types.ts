import type { Triple } from "../facts/types.ts";

/** A word with its tags and its place in the dependency tree. */
export interface Word {
  text: string;
  lemma: string;
  upos: string;
  xpos: string;
  /** Index of the governing word; `null` for the root. */
  head: number | null;
  deprel: string;
}

/** Offsets into the request's text, in the unit that its `offsets` names. The end is exclusive. */
export interface Offsets {
  start: number;
  end: number;
}

export interface Token extends Word, Offsets {}

/** Token indices. The end is exclusive. */
export type Span = [start: number, end: number];

export interface Argument extends Offsets {
  /** Spelled as in PropBank 3: `ARG0`, `ARGM-TMP`, `R-ARG1`, `C-V`. */
  role: string;
  /** The role in plain words, such as `agent` or `time`. */
  name: string;
  /** The lexicon's description of the role. Only packs built with `--glosses` have it. */
  description?: string;
  head: number;
  span: Span;
  text: string;
  /** The probability that the head bears this role. */
  score: number;
}

export interface Frame {
  predicate: number;
  text: string;
  lemma: string;
  sense: string;
  /** The probability that the word is a predicate with this sense. */
  score: number;
  /** The probability that the writer presents the event as having happened, or as holding now. */
  factual: number;
  arguments: Argument[];
}

export interface ParsedSentence extends Offsets {
  text: string;
  tokens: Token[];
  /** Present on each piece of a sentence that was split because it passed the length limit. */
  split?: true;
}

export interface Sentence extends ParsedSentence {
  frames: Frame[];
  /** Present where the request asked for them. */
  triples?: Triple[];
}

/** A reason to doubt a result. `code` is stable. */
export interface Warning {
  code: "not_english" | "html_as_text";
  message: string;
}

export interface LabelResult {
  model: string;
  sentences: Sentence[];
  /** Present where there are any. */
  warnings?: Warning[];
}

export type TextFormat = "text" | "markdown" | "html";

/** What an offset counts: JavaScript's UTF-16 code units, Python's code points, or the bytes of UTF-8. */
export type OffsetUnit = "utf16" | "codepoint" | "utf8";

export type PredicateChoice = "content" | "verbs" | "all" | "given";

export interface LabelOptions {
  /** Which predicates to label. The default, `content`, leaves out auxiliaries. `given` needs `conllu`. */
  predicates?: PredicateChoice;
  /** From 0 to 1: low favours recall, high favours precision. */
  lambda?: number;
  /** What `text` is written in. The default is `text`, plain text. */
  format?: TextFormat;
  /** The unit of `start` and `end`. The default is `utf16`. */
  offsets?: OffsetUnit;
  /** More words whose full stop ends no sentence in `text`. */
  abbreviations?: string[];
  /** Gives each sentence `triples`. */
  triples?: boolean;
}

export interface TokenizedSentence {
  tokens: string[];
  /** Where present, these words are labeled and no others. */
  predicates?: number[];
}

export type LabelRequest = LabelOptions & ({ text: string } | { sentences: TokenizedSentence[] } | { conllu: string });

export interface CallOptions {
  signal?: AbortSignal;
}

/** What a pack says of itself. */
export interface ModelCard {
  name: string;
  language: string;
  license: string;
  description: string;
  data: { name: string; credit: string; license: string }[];
  /** F1 by data set and setting, then by measure. */
  figures: Record<string, Record<string, number>>;
  weaknesses: string[];
}

export interface Labeler {
  readonly card: ModelCard;
  /**
   * Finds the predicates and their arguments.
   * @example
   * const { sentences } = await labeler.label("He bought roses.");
   * sentences[0].frames[0].sense; // "buy.01"
   */
  label(request: string | LabelRequest, options?: CallOptions): Promise<LabelResult>;
  /** Words, tags, lemmas and trees alone, which is faster than `label`. */
  parse(request: string | LabelRequest, options?: CallOptions): Promise<ParsedSentence[]>;
  /** Says what a role label means, for a given sense where one is named. */
  explain(role: string, sense?: string): string | undefined;
  /** Frees what the labeler holds. It cannot be used afterwards. */
  dispose(): void;
}

/** A sentence as corpus files hold it: any layer but the words may be missing. */
export interface CorpusSentence {
  id?: string;
  text?: string;
  tokens: CorpusToken[];
  /** Missing where the corpus has no role layer; empty where it has one and the sentence has no predicate. */
  frames?: CorpusFrame[];
  /** Only some of the sentence's predicates are labelled, as in the lexicon's examples. */
  partial?: true;
}

export type CorpusToken = Pick<Word, "text"> & Partial<Word & Offsets>;

export interface CorpusFrame {
  predicate: number;
  sense: string;
  arguments: { role: string; head?: number; span?: Span }[];
}
