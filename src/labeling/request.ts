import { mapPacked } from "../base/packed.ts";
import type { Offsets, Word } from "../base/types.ts";
import { english } from "../language/index.ts";
import { type TextRules, withAbbreviations } from "../language/text-rules.ts";
import { OBJECT } from "../text/clean.ts";
import { addLeads, type Lead } from "../text/lists.ts";
import type { MappedText } from "../text/mapped.ts";
import { readMarkup } from "../text/markup.ts";
import { splitText, type TextSentence, type TextToken } from "../text/split.ts";
import { checkRequest, type Options } from "./checks.ts";
import { joinTokens, readSentences, readTrees } from "./given.ts";

export interface InputSentence extends Offsets {
  text: string;
  /** Empty only where the caller gave `tokens: []`, which keeps its place in the answer. */
  tokens: (TextToken & Partial<Word>)[];
  /** Whether every token has its `head` and `deprel`. A tag or lemma column that the caller left blank is missing. */
  parsed: boolean;
  /** The only words to label, in rising order. */
  predicates?: number[];
  split?: true;
  /** On a list's item that finishes the sentence before the list. */
  lead?: Lead;
}

export interface Input extends Options {
  /** What the sentences' offsets index: the prose of markup, or given tokens joined by single spaces throughout. */
  text: string;
  sentences: InputSentence[];
  /** Whether the caller cut the words. */
  tokenized: boolean;
  /** Where the request is markup: that, and the way back to it from `text`. */
  markup?: { source: string; prose: MappedText };
}

const unparsed = (sentence: TextSentence): InputSentence => Object.assign(sentence, { parsed: false });

/**
 * Checks a request and cuts it into sentences of tokens. A fault is thrown as an `SrlError` that names its place.
 * The first request with markup loads the parsers.
 */
export async function readInput(request: unknown, rules: TextRules = english.text): Promise<Input> {
  const { form, content, options } = checkRequest(request);
  const source = content as string;
  if (form !== "text") {
    const given = form === "sentences" ? readSentences(content) : readTrees(source, options.predicates === "given");
    return { ...joinTokens(given), tokenized: true, ...options };
  }
  const ownRules = withAbbreviations(rules, options.abbreviations);
  if (options.format === "text") {
    const sentences = mapPacked(splitText(source, ownRules), unparsed);
    if (sentences.length > 1) addLeads(source, sentences, rules);
    return { text: source, sentences, tokenized: false, ...options };
  }
  const prose = await readMarkup(source, options.format);
  const found = splitText(prose.text, ownRules, prose.masked);
  const sentences = found.filter(({ tokens }) => tokens.some(({ reading }) => reading?.[0] !== OBJECT)).map(unparsed);
  addLeads(prose.masked, sentences, rules, prose.lists);
  return { text: prose.text, sentences, tokenized: false, markup: { source, prose }, ...options };
}
