// What CoNLL-U's reader and writers agree on.

import type { CorpusSentence } from "../base/types.ts";

export const NAMES = ["ID", "FORM", "LEMMA", "UPOS", "XPOS", "FEATS", "HEAD", "DEPREL", "DEPS", "MISC"];
export const LIST_NAMES = ["UP:PRED", "UP:ARGHEADS", "UP:ARGSPANS"];
export const MISC_KEYS = ["Roleset", "ArgHeads", "ArgSpans"];
export const WIDTH = NAMES.length;
export const [FEATS, DEPS, MISC] = [5, 8, 9];

/** With roles in MISC, this tells a sentence that has no predicate from one that was never labeled. */
export const NO_FRAMES_COMMENT = "# rolesets = none";

/** What a CoNLL-U sentence holds beyond words, tags and tree, kept so that it can be written back. */
export interface ConlluExtras {
  comments: string[];
  /** FEATS, DEPS and MISC of each word. */
  columns: [feats: string, deps: string, misc: string][];
  /** Multiword tokens and empty nodes, each with the index of the word that it stands before. */
  rows: { before: number; cells: string[] }[];
}

export interface ConlluSentence extends CorpusSentence {
  conllu?: ConlluExtras;
}

export const ID_COMMENT = /^#\s*sent_id(?:\s*=|\s)(.*)$/s;
export const TEXT_COMMENT = /^#\s*text\s*=(.*)$/s;
