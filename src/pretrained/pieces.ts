import { Tokenizer } from "@huggingface/tokenizers";
import { plainForm } from "../model/word-vectors.ts";

/** A sentence as the encoder's pieces. */
export interface Pieces {
  ids: number[];
  /** Where each word's pieces start, and then their count. */
  starts: number[];
}

/** A stretch of pieces that is encoded together. The vectors from `keepFrom` up to `keepTo` are taken from it. */
export interface Window {
  from: number;
  to: number;
  keepFrom: number;
  keepTo: number;
}

/** A word is known by its start. The rest of a long address or number would only cost time. */
const MAX_WORD_PIECES = 16;
const MAX_WORD_LENGTH = 128;
const NO_SPACE_BEFORE = /^(?:[.,;:!?%)\]}/-]|\.{2,}|[!?]+|'(?:s|re|ve|ll|d|m)?|n't)$/i;
const NO_SPACE_AFTER = /^[([{$£€#/-]$/;

/** The words with the spaces that running text would have, as the encoder met them when it was trained. */
function spaced(words: readonly string[]): string[] {
  const forms = words.map((word) => plainForm(word.slice(0, MAX_WORD_LENGTH)));
  // Text in capitals falls into single letters.
  const isShouted = forms.length > 2 && forms.every((form) => form === form.toUpperCase());
  let isQuoted = false;
  return forms.map((form, i) => {
    const opensQuote = isQuoted && forms[i - 1] === '"';
    if (form === '"') isQuoted = !isQuoted;
    const closesQuote = form === '"' && !isQuoted;
    const isJoined =
      i === 0 || opensQuote || closesQuote || NO_SPACE_BEFORE.test(form) || NO_SPACE_AFTER.test(forms[i - 1]);
    return (isJoined ? "" : " ") + (isShouted && i > 0 ? form.toLowerCase() : form);
  });
}

/** Cuts words into a hub model's pieces. */
export class PieceCutter {
  /** The marks that open and close a sequence. */
  readonly marks: [number, number];
  readonly #tokenizer: Tokenizer;

  constructor(tokenizerJson: object) {
    this.#tokenizer = new Tokenizer(tokenizerJson, {});
    this.marks = this.#tokenizer.encode("").ids as [number, number];
  }

  cut(words: readonly string[]): Pieces {
    const pieces: Pieces = { ids: [], starts: [0] };
    for (const word of spaced(words)) {
      const ids = this.#ids(word).slice(0, MAX_WORD_PIECES);
      // A tokenizer may drop a control character, and every word needs a vector.
      pieces.starts.push(pieces.ids.push(...(ids.length > 0 ? ids : this.#ids("?"))));
    }
    return pieces;
  }

  #ids(text: string): number[] {
    return this.#tokenizer.encode(text, { add_special_tokens: false }).ids;
  }
}

/** Covers `count` pieces with windows of `size` that overlap by half. Each piece is kept from one where it is central. */
export function windowsOver(count: number, size: number): Window[] {
  const windows: Window[] = [];
  const margin = Math.floor(size / 4);
  for (let keepFrom = 0; keepFrom < count; ) {
    const from = Math.max(0, Math.min(keepFrom - margin, count - size));
    const to = Math.min(count, from + size);
    const keepTo = to === count ? count : to - margin;
    windows.push({ from, to, keepFrom, keepTo });
    keepFrom = keepTo;
  }
  return windows;
}
