/** What a piece of a corpus costs to analyse. A sentence of n words has n² pairs. */
export interface Work {
  words: number;
  pairs: number;
}

/**
 * The most work in one shard. Raw text counts only its words: its sentences are split at 256, which bounds their
 * pairs. A sentence that comes with its tree may have 1,000 words, and is then a shard by itself.
 */
export const MAX_WORK: Work = { words: 25_000, pairs: 1_000_000 };

export const NO_WORK: Work = { words: 0, pairs: 0 };

export const addWork = (a: Work, b: Work): Work => ({ words: a.words + b.words, pairs: a.pairs + b.pairs });
export const fits = ({ words, pairs }: Work): boolean => words <= MAX_WORK.words && pairs <= MAX_WORK.pairs;
export const sentenceWork = (words: number): Work => ({ words, pairs: words * words });

const [SPACE, MARK, LETTER, DIGIT] = [1, 2, 3, 4];
/** The kind of each code unit that has been met. */
const kinds = new Uint8Array(2 ** 16);

function learnKind(code: number): number {
  const character = String.fromCharCode(code);
  if (/\p{L}/u.test(character)) kinds[code] = LETTER;
  else if (/\d/.test(character)) kinds[code] = DIGIT;
  else kinds[code] = /\s/.test(character) ? SPACE : MARK;
  return kinds[code];
}

/**
 * Counts runs of letters, runs of digits, and other marks. The tokenizer finds about as many words, but is too slow to
 * run on a whole upload within its one request.
 */
export function countWords(text: string): number {
  let words = 0;
  let last = SPACE;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    const kind = kinds[code] || learnKind(code);
    if (kind === MARK || (kind !== last && kind !== SPACE)) words++;
    last = kind;
  }
  return words;
}
