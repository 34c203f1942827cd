import type { Offsets, Sentence, Warning } from "../base/types.ts";
import type { TextRules } from "../language/text-rules.ts";
import { inSource } from "../text/mapped.ts";
import { offsetsIn } from "../text/offsets.ts";
import type { Input, InputSentence } from "./request.ts";

/** The tags and entities that scraped text most often keeps. */
const HTML =
  /<(?:!doctype html|html|br ?\/?>|p>|\/(?:a|b|div|em|h\d|i|li|p|span|strong|td)>)|&(?:nbsp|quot|amp|[lg]t|[lr]dquo|[mn]dash);/i;
const HTML_AS_TEXT: Warning = {
  code: "html_as_text",
  message: 'the text holds HTML, whose tags and entities were read as words: give it the format "html"',
};

/** A quotation in another language is no cause for a warning: most of the text must be in it. */
function languageWarnings(sentences: readonly InputSentence[], { foreign }: TextRules): Warning[] {
  if (!foreign) return [];
  let rest = sentences.reduce((sum, { text }) => sum + text.length, 0) / 2;
  for (const { tokens, text } of sentences) {
    if (!foreign.test(tokens)) rest -= text.length;
    if (rest <= 0) break;
  }
  return rest > 0 ? [{ code: foreign.code, message: foreign.message }] : [];
}

export function warningsOf(
  sentences: readonly InputSentence[],
  { text, format, tokenized }: Omit<Input, "sentences">,
  rules: TextRules,
): Warning[] {
  const warnings = languageWarnings(sentences, rules);
  return format === "text" && !tokenized && HTML.test(text) ? [...warnings, { ...HTML_AS_TEXT }] : warnings;
}

/** All that has offsets in a sentence. */
export function* itemsOf(sentence: Sentence): Iterable<Offsets> {
  yield sentence;
  yield* sentence.tokens;
  for (const frame of sentence.frames) yield* frame.arguments;
  for (const { subject, relation, object, adjuncts } of sentence.triples ?? []) {
    yield* [subject, relation, object, ...adjuncts].filter((part) => part !== undefined);
  }
}

/** Gives the function that points all of a sentence's offsets into the request's own text, in the request's unit. */
export function locatorOf({ text, markup, offsets }: Omit<Input, "sentences">): (sentence: Sentence) => Sentence {
  const inUnit = offsetsIn(markup?.source ?? text, offsets);
  if (!markup && !inUnit) return (sentence) => sentence;
  return (sentence) => {
    // An item that stands in two places is moved once.
    for (const item of new Set(itemsOf(sentence))) {
      const [start, end] = markup ? inSource(markup.prose, item) : [item.start, item.end];
      [item.start, item.end] = inUnit ? [inUnit(start), inUnit(end)] : [start, end];
    }
    return sentence;
  };
}
