import { Parser } from "htmlparser2";
import type { Mask, ProseWriter } from "./prose.ts";

const setOf = (names: string): Set<string> => new Set(names.split(/\s+/));

/** Elements that end a sentence. Any other, known or not, is inline. */
const BLOCKS = setOf(`address article aside blockquote body caption center dd details dialog dir div dl dt fieldset
  figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr html legend li main menu nav ol p pre search section
  summary table tbody td tfoot th thead tr ul`);
/** Elements whose content is no prose, or is not shown on the page. */
const SKIPPED = setOf(`annotation annotation-xml audio canvas datalist iframe noembed noframes noscript object pre rp rt
  script select style svg template textarea title video xml xmp`);
/** Inline elements that part the words on either side. */
const BOXES = setOf("audio button canvas iframe img input object select svg textarea video");
const CODE = setOf("code kbd math samp");
/** After a `<del>`: its text, and the `<ins>` that replaces that. */
const REPLACED = /[^<]*<\/del>\s*<ins\b/iy;
const FOOTNOTE = /^[\d\s,–[\]-]+$/;

/** Old pages open `<font>` in every paragraph and never close it. That is no nesting, as it is none for a browser. */
class PageParser extends Parser {
  protected override isVoidElement(name: string): boolean {
    return name === "font" || super.isVoidElement(name);
  }
}

/** Reads the HTML of a document, which is all of it or, in Markdown, pieces of it. */
export class HtmlReader {
  readonly #source: string;
  readonly #writer: ProseWriter;
  readonly #parser: Parser;
  /** How much the parser was given, and how far its offsets are from the source's. */
  #written = 0;
  #shift = 0;
  #depth = 0;
  // The depths at which the outermost open element of each kind stands.
  #skippedAt = Infinity;
  #codeAt = Infinity;
  #footnoteAt = Infinity;

  constructor(source: string, writer: ProseWriter) {
    this.#source = source;
    this.#writer = writer;
    this.#parser = new PageParser({
      onopentagname: () => writer.checkDepth(++this.#depth, source, this.#parser.endIndex + this.#shift),
      onopentag: (name, attributes) => this.#open(name, attributes),
      onclosetag: (name) => this.#close(name),
      ontext: (text) => this.#text(text),
    });
  }

  /** Reads the source from `from` to `to` as HTML. */
  read(from: number, to: number): void {
    this.#shift = from - this.#written;
    this.#written += to - from;
    this.#parser.write(this.#source.slice(from, to));
  }

  /** Copies text that is not HTML, unless an element around it hides it. */
  copy(from: number, to: number, mask?: Mask): void {
    if (from >= to || this.#skipping()) return;
    const text = this.#source.slice(from, to);
    this.#writer.copy(text, from, mask ?? this.#maskOf(text), true);
  }

  /** Closes what is open. */
  end(): void {
    if (this.#written === 0) return;
    this.#parser.end();
    this.#parser.reset();
    this.#written = this.#depth = 0;
    this.#skippedAt = this.#codeAt = this.#footnoteAt = Infinity;
  }

  #skipping(): boolean {
    return this.#skippedAt !== Infinity;
  }

  #maskOf(text: string): Mask | undefined {
    if (this.#codeAt !== Infinity) return "code";
    return this.#footnoteAt !== Infinity && FOOTNOTE.test(text) ? "footnote" : undefined;
  }

  #open(name: string, { hidden, style = "" }: Record<string, string | undefined>): void {
    if (this.#skipping()) return;
    if (name === "br") this.#writer.gap("line");
    else this.#edge(name, 1);
    if (name === "li") this.#writer.item();
    const isHidden = hidden !== undefined || /display: *none/i.test(style);
    if (SKIPPED.has(name) || isHidden || (name === "del" && this.#isReplaced())) this.#skippedAt = this.#depth;
    else if (CODE.has(name)) this.#codeAt = Math.min(this.#codeAt, this.#depth);
    else if (name === "sup" && this.#writer.takesFootnote()) this.#footnoteAt = this.#depth;
  }

  #isReplaced(): boolean {
    REPLACED.lastIndex = this.#parser.endIndex + 1 + this.#shift;
    return REPLACED.test(this.#source);
  }

  #close(name: string): void {
    const depth = this.#depth--;
    if (this.#skippedAt === depth) this.#skippedAt = Infinity;
    if (this.#codeAt === depth) this.#codeAt = Infinity;
    if (this.#footnoteAt === depth) this.#footnoteAt = Infinity;
    if (!this.#skipping()) this.#edge(name, -1);
  }

  #edge(name: string, step: 1 | -1): void {
    if (name === "ul" || name === "ol") this.#writer.list(step);
    if (BLOCKS.has(name)) this.#writer.gap("block");
    else if (BOXES.has(name)) this.#writer.gap("space");
  }

  #text(text: string): void {
    if (this.#skipping()) return;
    const [from, to] = [this.#parser.startIndex + this.#shift, this.#parser.endIndex + 1 + this.#shift];
    // An entity comes as a character on its own. The parser's start may lie in the tag before it.
    const entity =
      text.length <= 2 && to - from !== text.length ? /&[#\w]+;?$|^$/.exec(this.#source.slice(from, to)) : null;
    if (!entity) this.#writer.copy(text, to - text.length, this.#maskOf(text));
    else if (/[ \t\n\r\f]/.test(text)) this.#writer.gap("space");
    else this.#writer.add(text, from + entity.index, to, this.#maskOf(text));
  }
}

export function readHtml(source: string, writer: ProseWriter): void {
  const reader = new HtmlReader(source, writer);
  reader.read(0, source.length);
  reader.end();
}
