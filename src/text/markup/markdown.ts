import type { SyntaxNode, SyntaxNodeRef } from "@lezer/common";
import { HtmlReader } from "./html.ts";
import { parseMarkdown } from "./markdown-parser.ts";
import type { ProseWriter } from "./prose.ts";

const FRONT_MATTER =
  /^(?:---[ \t]*\n(?=(?:#.*\n){0,9}[\w"' -]+:)[\s\S]*?\n(?:---|\.\.\.)|\+\+\+\n[\s\S]*?\n\+\+\+)[ \t]*(?:\n|$)/;
const DEFINITION = /^[ >]{0,8}\[([^[\]\n]{1,999})\]:/gm;
/** A footnote's mark, and the kind of a GitHub alert. */
const NO_WORDS = /^\[(?:\^|![A-Z]+\])/;

/** Nodes that a reader does not see, or that are no prose. */
const SKIPPED = new Set(
  `CodeBlock FencedCode CommentBlock ProcessingInstructionBlock LinkReference HorizontalRule Comment Image
  ProcessingInstruction HeaderMark QuoteMark ListMark EmphasisMark StrikethroughMark CodeMark TaskMarker TableDelimiter
  FootnoteLabel`.split(/\s+/),
);

const labelOf = (text: string): string => text.trim().replace(/\s+/g, " ").toLowerCase();

/** Walks the syntax tree from left to right. Text has no nodes: it is what lies between them. */
class MarkdownReader {
  readonly #source: string;
  readonly #writer: ProseWriter;
  readonly #html: HtmlReader;
  readonly #defined: Set<string>;
  /** The source is read up to here. */
  #done = 0;
  #mode: "text" | "code" | "html" = "text";
  /** What comes after the text of each open link: its closing bracket, address and title. */
  readonly #tails: { from: number; to: number }[] = [];

  constructor(source: string, writer: ProseWriter) {
    this.#source = source;
    this.#writer = writer;
    this.#html = new HtmlReader(source, writer);
    this.#defined = new Set(Array.from(source.matchAll(DEFINITION), ([, label]) => labelOf(label)));
  }

  /** Tells whether to walk the node's children. */
  enter(node: SyntaxNodeRef): boolean {
    const { name, from, to } = node;
    if (from < this.#done && to <= this.#done) return false;
    this.#readTo(from);
    if (isBlock(node)) this.#endBlock();
    if (isList(node)) this.#writer.list(1);
    else if (name === "ListItem") this.#writer.item();
    if (name === "Link" || name === "Brackets" || name === "Autolink") return this.#enterLink(node.node);
    if (name === "InlineCode" || name === "Formula") this.#mode = "code";
    else if (name === "HTMLBlock" || name === "HTMLTag" || name === "Entity") this.#mode = "html";
    else if (name === "Escape") this.#done++;
    else if (name === "HardBreak") {
      this.#writer.gap("line");
      this.#done = to;
    } else if (name === "LinkMark" && this.#tails.at(-1)?.from === from) this.#done = this.#tails.pop()?.to ?? to;
    else if (SKIPPED.has(name)) this.#done = to;
    return this.#done < to;
  }

  leave(node: SyntaxNodeRef): void {
    this.#readTo(node.to);
    if (node.name !== "QuoteMark") this.#mode = "text";
    if (isBlock(node)) this.#endBlock();
    if (isList(node)) this.#writer.list(-1);
  }

  #readTo(to: number): void {
    if (to <= this.#done) return;
    if (this.#mode === "html") this.#html.read(this.#done, to);
    else this.#html.copy(this.#done, to, this.#mode === "code" ? "code" : undefined);
    this.#done = to;
  }

  /** A tag that is left open, such as a `<title>` that the prose speaks of, reaches no further. */
  #endBlock(): void {
    this.#html.end();
    this.#writer.gap("block");
  }

  /** The parser takes any brackets for a link. With no address and no definition they are text, as in "[sic]". */
  #enterLink(link: SyntaxNode): boolean {
    const { from, to } = link;
    const marks = link.getChildren("LinkMark");
    const label = link.getChild("LinkLabel");
    const close = marks[1].from;
    const named = label && label.to - label.from > 2 ? [label.from + 1, label.to - 1] : [from + 1, close];
    const isLink = marks.length > 2 || link.name === "Autolink";
    if (!isLink && NO_WORDS.test(this.#source.slice(from, to))) this.#done = to;
    else if (isLink || this.#defined.has(labelOf(this.#source.slice(...named)))) {
      this.#done = from + 1;
      this.#tails.push({ from: close, to });
    }
    return this.#done < to;
  }
}

const isList = ({ name }: SyntaxNodeRef): boolean => name === "BulletList" || name === "OrderedList";
const isBlock = ({ type, name }: SyntaxNodeRef): boolean => type.is("Block") || name === "TableCell";

/** Reads CommonMark with GitHub's tables, task lists, strikethrough, footnotes and formulas. Its lines end in "\n". */
export function readMarkdown(source: string, writer: ProseWriter): void {
  const skipped = FRONT_MATTER.exec(source)?.[0] ?? "";
  // Blank lines in place of the front matter keep the offsets, and the numbers of lines.
  const body = skipped.replace(/[^\n]/g, " ") + source.slice(skipped.length);
  const reader = new MarkdownReader(body, writer);
  parseMarkdown(body, (depth, offset) => writer.checkDepth(depth, body, offset)).iterate({
    enter: (node) => reader.enter(node),
    leave: (node) => reader.leave(node),
  });
}
