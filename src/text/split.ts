import { MAX_SENTENCE_WORDS } from "../base/limits.ts";
import type { Offsets } from "../base/types.ts";
import { SentenceEnds } from "./sentences.ts";
import { splitWords, type TextToken } from "./words.ts";

export { splitWords, type TextToken };

export interface TextSentence extends Offsets {
  text: string;
  tokens: TextToken[];
  /** Present on each piece of a sentence that passed the length limit. */
  split?: true;
}

/** No piece of an overlong sentence is shorter than this. */
const MIN_PIECE_WORDS = MAX_SENTENCE_WORDS / 4;

/**
 * Cuts text into sentences of words, with offsets into it.
 * @example
 * splitText("Dr. Li left. We stayed.").map((sentence) => sentence.text); // ["Dr. Li left.", "We stayed."]
 */
export function splitText(text: string): TextSentence[] {
  const words = splitWords(text);
  const ends = new SentenceEnds(text, words);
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
        const cut = i - first <= MAX_SENTENCE_WORDS ? i : bestCut(words, ends, first, i);
        sentences.push({ ...sentenceOf(first, cut), split: true });
        first = cut;
      }
    }
    first = i;
  }
  return sentences;
}

/** The last of the strongest pauses that leaves a piece within the limit. */
function bestCut(words: readonly TextToken[], ends: SentenceEnds, first: number, end: number): number {
  let best = { cut: first, strength: -1 };
  for (let cut = first + MIN_PIECE_WORDS; cut <= Math.min(first + MAX_SENTENCE_WORDS, end - MIN_PIECE_WORDS); cut++) {
    const strength = pauseStrength(words[cut - 1].text, ends.gapBefore(cut), words[cut].text);
    if (strength >= best.strength) best = { cut, strength };
  }
  return best.cut;
}

function pauseStrength(before: string, gap: string, after: string): number {
  if (gap === "") return 0;
  if (/^[.!?…;]+$/.test(before)) return 6;
  const conjunction = /^(?:and|but|or|so|then|because|while)$/.test(after);
  if (before === ":" || (before === "," && conjunction)) return 5;
  if (/^(?:,|--|[–—])$/.test(before)) return 4;
  if (/[\r\n]/.test(gap) && /^\p{Lu}/u.test(after)) return 3;
  return conjunction ? 2 : 1;
}
