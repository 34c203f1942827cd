import { MAX_SENTENCE_WORDS } from "../base/limits.ts";
import type { Offsets } from "../base/types.ts";
import { english } from "../language/index.ts";
import type { TextRules } from "../language/text-rules.ts";
import { clean } from "./clean.ts";
import { type MappedText, unmapped } from "./mapped.ts";
import { SentenceEnds } from "./sentences.ts";
import { cutWords, type TextToken } from "./words.ts";

export type { TextToken };

export interface TextSentence extends Offsets {
  text: string;
  tokens: TextToken[];
  /** Present on each piece of a sentence that passed the length limit. */
  split?: true;
}

/** No piece of an overlong sentence is shorter than this. */
const MIN_PIECE_WORDS = MAX_SENTENCE_WORDS / 4;

/** Leads the tokens of a cleaned text back to the text as it is written. */
const asWritten = (words: TextToken[], read: MappedText, written: string): TextToken[] =>
  words.map((word) => {
    const [start, end] = [read.startOf(word.start), read.endOf(word.end)];
    const text = written.slice(start, end);
    return text === word.text ? { text, start, end } : { text, start, end, reading: word.text };
  });

/**
 * Cuts text into words and punctuation, by default as the English Web Treebank does.
 * @example
 * splitWords("I can't.").map((token) => token.text); // ["I", "ca", "n't", "."]
 */
export function splitWords(text: string, rules: TextRules = english.text): TextToken[] {
  const read = clean(unmapped(text), rules);
  const words = cutWords(read.text, rules);
  return read.text === text ? words : asWritten(words, read, text);
}

/**
 * Cuts text into sentences of words, with offsets into it. The rules read `masked`, which has the text's length.
 * @example
 * splitText("Dr. Li left. We stayed.").map((sentence) => sentence.text); // ["Dr. Li left.", "We stayed."]
 */
export function splitText(text: string, rules: TextRules = english.text, masked = text): TextSentence[] {
  const read = clean(unmapped(masked), rules);
  const readWords = cutWords(read.text, rules);
  const words = read.text === text ? readWords : asWritten(readWords, read, text);
  const ends = new SentenceEnds(read.text, readWords, rules);
  const sentenceOf = (from: number, to: number): TextSentence => {
    const [start, end] = [words[from].start, words[to - 1].end];
    return { text: text.slice(start, end), start, end, tokens: words.slice(from, to) };
  };
  const sentences: TextSentence[] = [];
  let first = 0;
  for (let i = 1; i <= words.length; i++) {
    if (i < words.length && !ends.endsBefore(i, first)) continue;
    if (i - first <= MAX_SENTENCE_WORDS) sentences.push(sentenceOf(first, i));
    else {
      while (first < i) {
        const cut = i - first <= MAX_SENTENCE_WORDS ? i : bestCut(readWords, ends, first, i, rules);
        sentences.push({ ...sentenceOf(first, cut), split: true });
        first = cut;
      }
    }
    first = i;
  }
  return sentences;
}

/** The last of the strongest pauses that leaves a piece within the limit. */
function bestCut(
  words: readonly TextToken[],
  ends: SentenceEnds,
  first: number,
  end: number,
  rules: TextRules,
): number {
  let best = { cut: first, strength: -1 };
  for (let cut = first + MIN_PIECE_WORDS; cut <= Math.min(first + MAX_SENTENCE_WORDS, end - MIN_PIECE_WORDS); cut++) {
    const strength = pauseStrength(words[cut - 1].text, ends.gapBefore(cut), words[cut].text, rules);
    if (strength >= best.strength) best = { cut, strength };
  }
  return best.cut;
}

function pauseStrength(before: string, gap: string, after: string, rules: TextRules): number {
  if (gap === "") return 0;
  if (/^[.!?…;]+$/.test(before)) return 6;
  const conjunction = rules.conjunctions.has(after);
  if (before === ":" || (before === "," && conjunction)) return 5;
  if (/^(?:,|--|[–—])$/.test(before)) return 4;
  if (/[\r\n]/.test(gap) && /^\p{Lu}/u.test(after)) return 3;
  return conjunction ? 2 : 1;
}
