import { MAX_SENTENCE_WORDS } from "../limits.ts";
import type { Offsets } from "../types.ts";
import { splitWords, type TextToken } from "./words.ts";

export { splitWords, type TextToken };

export interface TextSentence extends Offsets {
  text: string;
  tokens: TextToken[];
  /** Present on each piece of a sentence that passed the length limit. */
  split?: true;
}

/** Cuts text into sentences of words, with offsets into it. */
export function splitText(text: string): TextSentence[] {
  const words = splitWords(text);
  const sentences: TextSentence[] = [];
  let first = 0;
  for (let i = 1; i <= words.length; i++) {
    if (
      i < words.length &&
      i - first < MAX_SENTENCE_WORDS &&
      !(/^[.!?]+$/.test(words[i - 1].text) && /^\p{Lu}/u.test(words[i].text))
    )
      continue;
    const [start, end] = [words[first].start, words[i - 1].end];
    sentences.push({ text: text.slice(start, end), start, end, tokens: words.slice(first, i) });
    first = i;
  }
  return sentences;
}
