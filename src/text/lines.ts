// A single line break is taken for hard wrapping, unless the lines show a heading or a list.
import { lazy } from "../base/lazy.ts";
import type { TextRules } from "../language/text-rules.ts";

/** A line break that markup asked for, as by `<br>`. It is seldom mere wrapping. */
export const FORCED_BREAK = "\u2028";

/** How much of a line the rules read, which keeps splitting linear. */
const REACH = 160;
const HEADING_WORDS = 12;
/** So few words are a heading whatever their capitals. */
const LABEL_WORDS = 3;
/** A wrapped line is at least this full. It is under 1 because letters differ in width. */
const FULL = 0.8;

const raw = String.raw;
/** The last are the Symbol and Wingdings fonts', as Word and PDFs give them. */
export const SURE_BULLET = "[•◦▪‣●■○➢➤►✓✔✗✘✅❌☐☑\uf0a7\uf0b7\uf0d8\uf0fc]";
/** "J. Smith", "p. 4" and "v. Wade" open no item. */
const MARKER = raw`(?:[-*+–—·][ \t\u00a0]|-(?=[A-Za-z])|o\t|${SURE_BULLET}\ufe0f?|\d\d?[.)](?!\d)|(?:\(?(?:\d\d?|[A-Za-z]|[ivx]{2,4})\)|(?:[a-oq-u]|[ivx]{2,4})\.)[ \t])`;
export const ITEM = new RegExp(raw`^[ \t]*${MARKER}`);
const SURE_ITEM = new RegExp(`^${SURE_BULLET}`);
/** A form's field or a speaker's turn, which a time may open: "Status: ", "[10:32] ana_k: ". */
const FIELD =
  /^[ \t]*(?:\[?\d[\d/:., -]{3,24}(?:[AP]M)?\]? (?:- )?)?(?:<[\w-]{1,24}> |[A-Za-z][\w.'-]{0,24}(?: [A-Z][\w.'-]{0,24}){0,2}: )/;
const SPEAKER = /^[A-Z][A-Z. ]{2,32}: /;
const MARKED_HEADING = /^ {0,3}#{1,6}[ \t]/;
/** An underline, or a rule across the page. */
const RULE = /^[ \t]*([-=_*~])\1{2,}[ \t]*$/;
const CAPITAL = lazy(() => /^["“‘']?[\p{Lu}\d\ufffc]/u);
const ENDED = /[.!?]["”)]?\s*$/;
const SECTION_NUMBER = lazy(() => /^\d\d?(?:\.\d\d?){1,4}\.? \p{Lu}/u);
export const LINE_BREAK = /\r\n?|[\n\u2028]/;

/** The lines on either side of a line break. */
export class Lines {
  readonly #rules: TextRules;
  /** With its indent. */
  readonly #above: string;
  /** The next line and a few more of its paragraph. */
  readonly #below: string[];
  readonly #gap: string;
  /** Whether the sentence so far is the line above, and no more. */
  readonly #whole: boolean;
  /** The start of the sentence so far. */
  readonly #opening: string;
  readonly #startsWithItem: boolean;

  /** The break is in the white space from `end` to `start`, in the sentence that began at `first`. */
  constructor(text: string, first: number, end: number, start: number, rules: TextRules) {
    this.#rules = rules;
    this.#above = text
      .slice(Math.max(end - REACH, 0), end)
      .split(LINE_BREAK)
      .at(-1) as string;
    const below = text.slice(start, start + 2 * REACH).split(LINE_BREAK, 4);
    const blank = below.findIndex((line) => line.trim() === "");
    this.#below = blank < 0 ? below : below.slice(0, blank);
    this.#gap = text.slice(end, start);
    this.#whole = end - first < REACH && this.#above.trimStart().length === end - first;
    this.#opening = text.slice(first, Math.min(end, first + REACH));
    this.#startsWithItem = ITEM.test(text.slice(first, first + 8));
  }

  /** Whether the break ends the sentence; `undefined` where the lines' shapes do not tell. */
  endSentence(): boolean | undefined {
    const [above, [next, ...later]] = [this.#above, this.#below];
    if (RULE.test(next)) return false;
    if (RULE.test(above) || MARKED_HEADING.test(above) || MARKED_HEADING.test(next)) return true;
    if (this.#opensField()) return true;
    if (ITEM.test(next)) {
      if (this.#startsWithItem || ITEM.test(above) || above.endsWith(":") || SURE_ITEM.test(next)) return true;
      if (later.some((line) => ITEM.test(line))) return true;
      return /^(?:[-*+]|1[.)]) \p{Lu}/u.test(next) && this.#whole && !this.#isUnfinished();
    }
    if (!CAPITAL().test(next) || this.#isUnfinished()) return undefined;
    // The rest of a wrapped item is indented.
    const endsItem = ITEM.test(above) && !/[ \t]$/.test(this.#gap) && this.#standsApart();
    return this.#gap.includes(FORCED_BREAK) || endsItem || this.#isHeading() ? true : undefined;
  }

  /** Whether the next line is a form's next field, or another speaker's turn. */
  #opensField(): boolean {
    const [next] = this.#below;
    if (!FIELD.test(next)) return false;
    return FIELD.test(this.#above) || FIELD.test(this.#opening) || (SPEAKER.test(next) && !this.#isUnfinished());
  }

  /** A line that ends in a full stop is left to the rules for that. */
  #isUnfinished(): boolean {
    const last = /$(?<=([\p{L}'’&]*))/u.exec(this.#above)?.[1] ?? "";
    const { linking, leading } = this.#rules;
    const isLinking = [last, last.slice(-2)].some((word, i) => (i === 0 || /^['’]/.test(word)) && linking.has(word));
    if (isLinking || leading.has(last.toLowerCase())) return true;
    // "Appendix A" may be finished, and "Sent By" is not.
    return (last.length > 1 && linking.has(last.toLowerCase())) || !/[\p{L}\p{N}):\ufffc]$/u.test(this.#above);
  }

  /** The length of the line above with the next line's first word, as a share of the longest line below. */
  #fullness(): number {
    const [firstWord] = this.#below[0].split(" ", 1);
    return (this.#above.length + firstWord.length) / Math.max(...this.#below.map((line) => line.length));
  }

  /** Whether the line above is too short to have been wrapped, or the next is a sentence by itself. */
  #standsApart(): boolean {
    const [next] = this.#below;
    return this.#fullness() < FULL || (ENDED.test(next) && / (?:\p{Ll}|.* )/u.test(next));
  }

  #isHeading(): boolean {
    const line = this.#above.trimStart();
    const words = line.split(/\s+/);
    if (!this.#whole || words.length > HEADING_WORDS || !CAPITAL().test(line)) return false;
    if (SECTION_NUMBER().test(line)) return true;
    if (this.#rules.isVerb(words[words.length - 1]) && !words[0].endsWith("ing")) return false;
    if (words.some((word) => word.endsWith(","))) return this.#fullness() < FULL / 2;
    if (!this.#isLabel(line)) return this.#fullness() < FULL;
    // A subheading, or the next line of a signature or an address.
    const [next] = this.#below;
    const isStacked = line.length < REACH / 4 && this.#isLabel(next) && !ENDED.test(next);
    return this.#standsApart() || (isStacked && this.#below.every((below) => CAPITAL().test(below)));
  }

  /** A few words, or words that all have capitals. */
  #isLabel(line: string): boolean {
    const words = line.trim().split(/\s+/);
    const last = words[words.length - 1];
    if (this.#rules.linking.has(last) || last.endsWith(",")) return false;
    return (
      words.length <= LABEL_WORDS || words.every((word) => !/^\p{Ll}/u.test(word) || this.#rules.linking.has(word))
    );
  }
}
