import type { Tree } from "@lezer/common";
import {
  type Element,
  type MarkdownConfig,
  type MarkdownParser,
  parser,
  Strikethrough,
  Table,
  TaskList,
} from "@lezer/markdown";

const FOOTNOTE_LABEL = /^\[\^[^\s\]]{1,100}\]:/;
const PLAIN_BRACKETS = /^\[[^[\]\\*_~`<&]{1,100}\](?![([])/;

/** "[^1]: The note", which would pass for a link's definition. What follows the label is read as a block. */
const footnotes: MarkdownConfig = {
  defineNodes: ["FootnoteLabel"],
  parseInline: [
    {
      name: "FootnoteLabel",
      before: "Link",
      parse(cx, next, at) {
        const startsLine = next === 91 && (at === cx.offset || cx.char(at - 1) === 10);
        const label = startsLine && FOOTNOTE_LABEL.exec(cx.slice(at, at + 104));
        return label ? cx.addElement(cx.elt("FootnoteLabel", at, at + label[0].length)) : -1;
      },
    },
  ],
  parseBlock: [{ name: "FootnoteLabel", endLeaf: (_, line) => FOOTNOTE_LABEL.test(line.text) }],
};

/** The parser would take the "[1]" of "[[1]](#note)" for a link, and links do not nest. */
const brackets: MarkdownConfig = {
  defineNodes: ["Brackets"],
  parseInline: [
    {
      name: "Brackets",
      before: "Link",
      parse(cx, next, at) {
        const found = next === 91 && PLAIN_BRACKETS.exec(cx.slice(at, at + 104));
        if (!found) return -1;
        const end = at + found[0].length;
        const marks = [cx.elt("LinkMark", at, at + 1), cx.elt("LinkMark", end - 1, end)];
        return cx.addElement(cx.elt("Brackets", at, end, marks));
      },
    },
  ],
};

/** The characters that can open or close inline markup. */
const MARK = /[[\]*_~`<&\\]/g;
/** An inline element may span this many of them. */
const WINDOW_MARKS = 256;

/** The first white space after `count` marks from `start` on; where none is near, the place of a later mark. */
function afterMarks(text: string, start: number, count: number): number {
  MARK.lastIndex = start;
  for (let i = 0; i < count; i++) if (!MARK.test(text)) return text.length;
  return MARK.lastIndex + Math.max(text.slice(MARK.lastIndex, MARK.lastIndex + 64).search(/\s/), 0);
}

/**
 * The inline parser's time grows with the square of a paragraph's marks. So it gets a long paragraph a window at a
 * time, and only what starts in a window's first half is kept.
 */
function inWindows(markdown: MarkdownParser): MarkdownParser {
  const parseInline = markdown.parseInline.bind(markdown);
  markdown.parseInline = (text, offset) => {
    if (text.length <= 2 * WINDOW_MARKS) return parseInline(text, offset);
    const elements: Element[] = [];
    for (let start = 0; start < text.length; ) {
      const middle = afterMarks(text, start, WINDOW_MARKS);
      const end = afterMarks(text, middle, WINDOW_MARKS);
      const keep = end === text.length ? end : middle;
      const found = parseInline(text.slice(start, end), offset + start).filter(({ from }) => from - offset < keep);
      elements.push(...found);
      start = Math.max(keep, (found.at(-1)?.to ?? 0) - offset);
    }
    return elements;
  };
  return markdown;
}

const extended = parser.configure([Table, TaskList, Strikethrough, footnotes, brackets]);

/** `onBlock` is told the depth and the offset of each block before it is parsed, and may throw. */
export function parseMarkdown(source: string, onBlock: (depth: number, offset: number) => void): Tree {
  const depth: MarkdownConfig = {
    parseBlock: [
      {
        name: "Depth",
        before: "LinkReference",
        parse(cx) {
          onBlock(cx.depth - 1, cx.lineStart);
          return false;
        },
      },
    ],
  };
  return inWindows(extended.configure(depth)).parse(source);
}
