import type { TextRules } from "../language/text-rules.ts";
import { Lines } from "./lines.ts";
import { EMOTICON, matchEnd, opensSentence, PARAGRAPH_BREAK, type TextToken } from "./words.ts";

const TERMINAL = /^[.!?…。！？]+$/;
const CLOSER = /^(?:["'”’»)\]}*_]|''|’’|\*\*)$/;
const CONTINUER = /^[,;:.!?…)\]}”»%]/;
const ENUMERATOR = /^(?:\d\d?(?:\.\d\d?)*|[a-z]|[ivx]{2,4})$/i;
/** How far a rule looks along the tokens, which keeps splitting linear. */
const REACH = 12;

const isEmoticon = ({ text }: TextToken): boolean => matchEnd(EMOTICON(), text, 0) === text.length;

/** Decides, gap by gap, where the sentences of a text end. */
export class SentenceEnds {
  readonly #text: string;
  readonly #tokens: readonly TextToken[];
  readonly #rules: TextRules;

  constructor(text: string, tokens: readonly TextToken[], rules: TextRules) {
    this.#text = text;
    this.#tokens = tokens;
    this.#rules = rules;
  }

  /** The white space before token `i`. */
  gapBefore(i: number): string {
    return this.#text.slice(this.#tokens[i - 1].end, this.#tokens[i].start);
  }

  /** Whether the sentence that began at token `first` ends before token `i`. */
  endsBefore(i: number, first: number): boolean {
    const gap = this.gapBefore(i);
    if (gap !== " " && /[\r\n\u2028\u2029]/.test(gap)) {
      if (PARAGRAPH_BREAK.test(gap) || this.#lineStartsSentence(i, first)) return true;
    }
    const previous = this.#tokens[i - 1].text;
    if (/[A-Za-z\d,]/.test(previous[previous.length - 1]) && !/^[:;<]/.test(previous)) return false;
    const next = this.#tokens[i];
    if (CONTINUER.test(next.text) || isEmoticon(next) || this.#isFootnote(i)) return false;
    const isLast = i + 1 === this.#tokens.length || PARAGRAPH_BREAK.test(this.gapBefore(i + 1));
    if (isLast && !/[\p{L}\p{N}]/u.test(next.text)) return false;
    if (gap === "") return /^[。！？]$/.test(previous) || (/^[.!?]+$/.test(previous) && this.#opens(next.text));

    const mark = this.#markBefore(i, first);
    const { text } = this.#tokens[mark];
    if (TERMINAL.test(text)) return mark > first && !this.#inBrackets(i, first) && this.#markEnds(mark, i, first);
    const { alwaysCapital, leading, added } = this.#rules;
    if (!this.#opens(next.text) && next.text !== alwaysCapital) return false;
    if (mark > first && this.#tokens.slice(mark + 1, i).some(isEmoticon)) return true;
    const key = text.slice(0, -1).toLowerCase();
    return next.text !== alwaysCapital && /\p{L}\.$/u.test(text) && !leading.has(key) && !added.has(key);
  }

  #opens(word: string): boolean {
    return opensSentence(word, this.#rules);
  }

  /** Whether the line that starts at token `i` follows a heading, is a list item, or is plainly a new sentence. */
  #lineStartsSentence(i: number, first: number): boolean {
    const [previous, word] = [this.#tokens[i - 1], this.#tokens[i]];
    const { starters, linking, added } = this.#rules;
    if (previous.text.endsWith(".") && added.has(previous.text.slice(0, -1).toLowerCase())) return false;
    const byShape = new Lines(
      this.#text,
      this.#tokens[first].start,
      previous.end,
      word.start,
      this.#rules,
    ).endSentence();
    if (byShape !== undefined) return byShape;
    const unfinished = starters.has(previous.text) || linking.has(previous.text) || /^[,"“(–—-]+$/.test(previous.text);
    const opensName = /^\p{Ll}/u.test(previous.text) && /^\p{Lu}./u.test(this.#tokens[i + 1]?.text ?? "");
    return this.#opens(word.text) && !unfinished && !opensName;
  }

  #isFootnote(i: number): boolean {
    const [open, number, close] = this.#tokens.slice(i, i + 3);
    return open.text === "[" && close?.text === "]" && /^\d+$/.test(number.text);
  }

  /** Steps back from token `i` over closing quotes and brackets, footnote marks and emoticons. */
  #markBefore(i: number, first: number): number {
    let mark = i - 1;
    while (mark > Math.max(first, i - REACH)) {
      const token = this.#tokens[mark];
      if (mark - 2 > first && this.#isFootnote(mark - 2)) mark -= 3;
      else if (isEmoticon(token) || (CLOSER.test(token.text) && this.#closes(mark))) mark--;
      else break;
    }
    return mark;
  }

  /** A straight quote closes only where it touches the token before it. */
  #closes(i: number): boolean {
    return this.gapBefore(i) === "" || /^[”»)\]}]/.test(this.#tokens[i].text);
  }

  /** Whether token `i` is inside a short parenthesis that opened in the middle of this sentence. */
  #inBrackets(i: number, first: number): boolean {
    const isBracket = ({ text }: TextToken): boolean => text === "(" || text === ")";
    const before = this.#tokens.slice(Math.max(first + 1, i - REACH), i).findLast(isBracket);
    return before?.text === "(" && this.#tokens.slice(i, i + REACH).find(isBracket)?.text === ")";
  }

  #isCaption(word: string): boolean {
    return /^(?:\W|#+)$/.test(word) || this.#rules.captions.has(word);
  }

  /** Whether the final punctuation at `mark` ends its sentence, given that token `i` comes next. */
  #markEnds(mark: number, i: number, first: number): boolean {
    const [word, { text: punctuation }] = [this.#tokens[mark - 1].text, this.#tokens[mark]];
    const next = this.#tokens[i].text;
    const enclosed = this.#tokens.slice(mark + 1, i).some((token) => CLOSER.test(token.text));
    const lowerCase = /^\p{Ll}/u.test(next);
    if (/^(?:\.{2,}|…+)$/.test(punctuation) || word === ".") return this.#opens(next);
    if (enclosed && (lowerCase || /^[-–—]/.test(next))) return false;
    if (punctuation !== ".") {
      const speaker = enclosed && !this.#opens(next) && !CLOSER.test(next) && next !== "“";
      const attributed =
        speaker && this.#tokens.slice(i, i + 3).some((token) => this.#rules.speechVerbs.has(token.text));
      const inName = punctuation === "!" && lowerCase && mark - 1 > first && /^[A-Z][a-z]/.test(word);
      const inAside = this.#tokens[i - 1].text === ")" && this.#tokens[first].text !== "(" && !/^\p{Lu}/u.test(next);
      return !attributed && !inName && !inAside && word !== "Yahoo";
    }
    if (ENUMERATOR.test(word)) {
      const lead = mark - 1 === first ? undefined : this.#tokens[mark - 2].text;
      if (lead === undefined || lead === ":" || (mark - 2 === first && this.#isCaption(lead))) return false;
    }
    // Before a small letter or a digit, a word with no vowel is likely an abbreviation that we do not know.
    return !((lowerCase || /^\d/.test(next)) && /^[b-df-hj-np-tv-xz]+$/i.test(word));
  }
}
