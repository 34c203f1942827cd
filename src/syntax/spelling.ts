import { bucket, hashText, mix } from "../base/hash.ts";
import { lazy } from "../base/lazy.ts";
import { plainForm } from "../model/word-vectors.ts";

/** The word itself, its first two letters, its last one to four, and its shape. */
export const SPELLING_FEATURES = 7;

const EMOJI = lazy(() => /^(?:\p{Emoji_Presentation}|\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}])/u);

/** The word as the network reads it. Treebanks have emoticons but no emoji, and an unknown word passes for a noun. */
export const readAs = (text: string): string => (text.charCodeAt(0) > 127 && EMOJI().test(text) ? ":)" : text);

/** Hashes the pattern of capitals, small letters, digits and marks, with runs cut to two. */
function shapeHash(form: string): number {
  let hash = 7;
  let previous = -1;
  let run = 0;
  for (let i = 0; i < form.length; i++) {
    const code = form.charCodeAt(i);
    let kind = code;
    if (code >= 97 && code <= 122) kind = 97;
    else if (code >= 65 && code <= 90) kind = 65;
    else if (code >= 48 && code <= 57) kind = 48;
    else if (code > 127 && /\p{L}/u.test(form[i])) kind = /\p{Lu}/u.test(form[i]) ? 65 : 97;
    run = kind === previous ? run + 1 : 0;
    previous = kind;
    if (run < 2) hash = mix(hash, kind);
  }
  return hash;
}

/** Writes the rows of the spelling table whose sum stands for the word. */
function writeSpellingRows(text: string, rows: number, target: Int32Array, at: number): void {
  const form = plainForm(text);
  const word = form.toLowerCase().replace(/\d/g, "0");
  target[at] = bucket(mix(1, hashText(word)), rows);
  target[at + 1] = bucket(mix(2, hashText(word, 0, Math.min(2, word.length))), rows);
  for (let size = 1; size <= 4; size++) {
    target[at + 1 + size] = bucket(mix(2 + size, hashText(word, Math.max(0, word.length - size))), rows);
  }
  target[at + 6] = bucket(shapeHash(form), rows);
}

/** The rows of each word in turn, in training and in labeling alike. */
export function spellingRowsOf(
  words: readonly string[],
  rows: number,
  target: Int32Array = new Int32Array(words.length * SPELLING_FEATURES),
): Int32Array {
  for (let i = 0; i < words.length; i++) writeSpellingRows(readAs(words[i]), rows, target, i * SPELLING_FEATURES);
  return target;
}
