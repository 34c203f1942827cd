import { SrlError } from "../../base/errors.ts";
import { MAX_NESTING } from "../../base/limits.ts";
import { OBJECT } from "../clean.ts";
import { FORCED_BREAK } from "../lines.ts";
import { type ListBlock, MAX_LIST_DEPTH } from "../lists.ts";
import { type MappedText, MappedWriter } from "../mapped.ts";

/** What a reader sees of a document, with a blank line between blocks. */
export interface Prose extends MappedText {
  /** `text` as the splitter reads it, of the same length: with line ends as written, and code and footnotes masked. */
  masked: string;
  lists: ListBlock[];
}

/** White space as it is shown and as it is read, from the weakest to the strongest. */
const GAPS = {
  none: { rank: 0, shown: "", masked: "" },
  space: { rank: 1, shown: " ", masked: " " },
  wrap: { rank: 2, shown: " ", masked: "\n" },
  line: { rank: 3, shown: "\n", masked: FORCED_BREAK },
  block: { rank: 4, shown: "\n\n", masked: "\n\n" },
};

/** Code is one token, whatever it holds. A footnote's number is read as the word joiner is: not at all. */
const MASKS = { code: OBJECT, footnote: "\u2060" };

export type Mask = keyof typeof MASKS;

/** White space that is not one space between words. */
const LOOSE_SPACE = /[ \t\n\r\f]{2,}|[\t\n\r\f]|^ | $/g;

/** Takes a document's text from a parser, and collapses its white space as a browser does. */
export class ProseWriter {
  readonly #shown = new MappedWriter();
  readonly #masked: string[] = [];
  #gap = GAPS.none;
  #lastMask: Mask | undefined;
  readonly #lists: ListBlock[] = [];
  #listDepth = 0;
  #opensItem = false;

  /** Of several gaps in a row the strongest counts, and two line breaks end a block. */
  gap(kind: keyof typeof GAPS): void {
    const gap = kind === "line" && this.#gap === GAPS.line ? GAPS.block : GAPS[kind];
    if (gap.rank > this.#gap.rank) this.#gap = gap;
  }

  /** A list starts or ends. */
  list(step: 1 | -1): void {
    this.#listDepth += step;
    this.#opensItem = false;
  }

  /** What comes next opens an item. */
  item(): void {
    this.#opensItem = true;
  }

  /** Adds text that is in the source as it stands, at `from`. With `wraps`, its line ends are kept for the splitter. */
  copy(text: string, from: number, mask?: Mask, wraps = false): void {
    let done = 0;
    for (const { 0: space, index } of text.matchAll(LOOSE_SPACE)) {
      this.add(text.slice(done, index), from + done, from + index, mask);
      this.gap(wraps && space.includes("\n") ? "wrap" : "space");
      done = index + space.length;
    }
    this.add(text.slice(done), from + done, from + text.length, mask);
  }

  /** Adds text that stands for the source from `from` to `to`. */
  add(text: string, from: number, to: number, mask?: Mask): void {
    if (text === "") return;
    if (this.#gap !== GAPS.none && this.#shown.length > 0) {
      const { shown, masked } = this.#gap;
      const inCode = mask === "code" && this.#lastMask === "code" && this.#gap.rank < GAPS.line.rank;
      this.#shown.add(shown, from, from);
      this.#masked.push(inCode ? OBJECT : masked);
    }
    if (this.#gap === GAPS.block) this.#openBlock();
    this.#gap = GAPS.none;
    this.#lastMask = mask;
    this.#shown.add(text, from, to);
    this.#masked.push(mask ? MASKS[mask].repeat(text.length) : text);
  }

  /** Whether a raised number here would be a footnote's: it touches a word or a mark, and not a number or a unit. */
  takesFootnote(): boolean {
    return this.#gap === GAPS.none && /(?:\p{L}{3}|[.,;:!?”"])$/u.test(this.#masked.at(-1)?.slice(-3) ?? "");
  }

  /** Parsers slow down with depth, so the limit is checked as they go. */
  checkDepth(depth: number, source: string, offset: number): void {
    if (depth <= MAX_NESTING) return;
    const line = source.slice(0, offset).split("\n").length;
    throw new SrlError("nesting_too_deep", `line ${line}: the markup nests over ${MAX_NESTING} levels deep, the limit`);
  }

  finish(): Prose {
    return { ...this.#shown.finish(), masked: this.#masked.join(""), lists: this.#lists };
  }

  #openBlock(): void {
    const [depth, before] = [Math.min(this.#listDepth, MAX_LIST_DEPTH), this.#lists.at(-1)?.depth ?? 0];
    const isItem = depth > 0 && (this.#opensItem || depth > before);
    if (depth > 0 || before > 0) this.#lists.push({ start: this.#shown.length, depth, isItem });
    this.#opensItem = false;
  }
}
