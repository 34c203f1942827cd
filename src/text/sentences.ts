import { LEADING, SPEECH_VERBS, STARTERS } from "./word-lists.ts";
import { EMOTICON, matchEnd, opensSentence, PARAGRAPH_BREAK, type TextToken } from "./words.ts";

const TERMINAL = /^[.!?…。！？]+$/;
const CLOSER = /^(?:["'”’»)\]}*_]|''|’’|\*\*)$/;
const CONTINUER = /^[,;:.!?…)\]}”»%]/;
const BULLET = /^[-*+–•◦▪‣●]$/;
const ENUMERATOR = /^(?:\d\d?(?:\.\d\d?)*|[a-z]|[ivx]{2,4})$/i;
/** How far a rule looks along the tokens, which keeps splitting linear. */
const REACH = 12;

const isEmoticon = ({ text }: TextToken): boolean => matchEnd(EMOTICON, text, 0) === text.length;

/** Decides, gap by gap, where the sentences of a text end. */
export class SentenceEnds {
  readonly #text: string;
  readonly #tokens: readonly TextToken[];

  constructor(text: string, tokens: readonly TextToken[]) {
    this.#text = text;
    this.#tokens = tokens;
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
    if (gap === "") return /^[。！？]$/.test(previous) || (/^[.!?]+$/.test(previous) && opensSentence(next.text));

    const mark = this.#markBefore(i, first);
    const { text } = this.#tokens[mark];
    if (TERMINAL.test(text)) return mark > first && !this.#inBrackets(i, first) && this.#markEnds(mark, i, first);
    if (!opensSentence(next.text) && next.text !== "I") return false;
    if (mark > first && this.#tokens.slice(mark + 1, i).some(isEmoticon)) return true;
    return next.text !== "I" && /\p{L}\.$/u.test(text) && !LEADING.has(text.slice(0, -1).toLowerCase());
  }

  /** A single line break is taken for hard wrapping, unless the new line is a list item or plainly a new sentence. */
  #lineStartsSentence(i: number, first: number): boolean {
    const previous = this.#tokens[i - 1].text;
    const [word, following = ""] = this.#tokens.slice(i, i + 2).map((token) => token.text);
    if (this.#isListItem(i)) return this.#isListItem(first) || previous === ":" || /^[•◦▪‣●]/.test(word);
    const unfinished = STARTERS.has(previous) || /^(?:of|[,"“(–—-]+)$/.test(previous);
    const opensName = /^\p{Ll}/u.test(previous) && /^\p{Lu}./u.test(following);
    return opensSentence(word) && !unfinished && !opensName;
  }

  #isListItem(i: number): boolean {
    const [marker, next] = this.#tokens.slice(i, i + 2);
    if (next === undefined) return false;
    return BULLET.test(marker.text) ? next.start > marker.end : /^\d\d?$/.test(marker.text) && /^[.)]$/.test(next.text);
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

  /** Whether the final punctuation at `mark` ends its sentence, given that token `i` comes next. */
  #markEnds(mark: number, i: number, first: number): boolean {
    const [word, { text: punctuation }] = [this.#tokens[mark - 1].text, this.#tokens[mark]];
    const next = this.#tokens[i].text;
    const enclosed = this.#tokens.slice(mark + 1, i).some((token) => CLOSER.test(token.text));
    const lowerCase = /^\p{Ll}/u.test(next);
    if (/^(?:\.{2,}|…+)$/.test(punctuation) || word === ".") return opensSentence(next);
    if (enclosed && (lowerCase || /^[-–—]/.test(next))) return false;
    if (punctuation !== ".") {
      const speaker = enclosed && !opensSentence(next) && !CLOSER.test(next) && next !== "“";
      const attributed = speaker && this.#tokens.slice(i, i + 3).some((token) => SPEECH_VERBS.has(token.text));
      const inName = punctuation === "!" && lowerCase && mark - 1 > first && /^[A-Z][a-z]/.test(word);
      const inAside = this.#tokens[i - 1].text === ")" && this.#tokens[first].text !== "(" && !/^\p{Lu}/u.test(next);
      return !attributed && !inName && !inAside && word !== "Yahoo";
    }
    if (ENUMERATOR.test(word)) {
      const lead = mark - 1 === first ? undefined : this.#tokens[mark - 2].text;
      if (lead === undefined || lead === ":" || (mark - 2 === first && /^(?:\W|Figure|Table)$/.test(lead)))
        return false;
    }
    // Before a small letter or a digit, a word with no vowel is likely an abbreviation that we do not know.
    return !((lowerCase || /^\d/.test(next)) && /^[b-df-hj-np-tv-xz]+$/i.test(word));
  }
}
