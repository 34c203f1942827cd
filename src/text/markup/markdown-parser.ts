import type { Tree } from "@lezer/common";
import {
  type Element,
  type LeafBlockParser,
  type MarkdownConfig,
  type MarkdownParser,
  parser,
  Strikethrough,
  Table,
  TaskList,
} from "@lezer/markdown";

const FOOTNOTE_LABEL = /^\[\^[^\s\]]{1,100}\]:/;
const PLAIN_BRACKETS = /^\[[^[\]\\*_~`<&]{1,100}\](?![([])/;

/** "[^1]: The note", which would pass for a link's definition. */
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

/** TeX between dollar signs. The second sign of "$5 or $6", "$5-$6" and "$5 in US$" closes none. */
const FORMULA = /^(?:\$\$[^$]{1,1000}\$\$|\$(?!\s|\d[^$]* \(?[A-Za-z]{2})[^$\n]{1,200}(?<![\s\\])\$(?![\p{L}\p{N}]))/u;

const formulas: MarkdownConfig = {
  defineNodes: ["Formula"],
  parseInline: [
    {
      name: "Formula",
      parse(cx, next, at) {
        const found = next === 36 && FORMULA.exec(cx.slice(at, at + 1004));
        if (!found) return -1;
        const [end, signs] = [at + found[0].length, found[0].startsWith("$$") ? 2 : 1];
        const marks = [cx.elt("CodeMark", at, at + signs), cx.elt("CodeMark", end - signs, end)];
        return cx.addElement(cx.elt("Formula", at, end, marks));
      },
    },
  ],
};

/** In lines. */
const LONGEST_DEFINITION = 16;
/** In characters. */
const LONGEST_QUOTED_PARAGRAPH = 2 ** 16;
const IDLE: LeafBlockParser = { nextLine: () => false, finish: () => false };

/** The parser is made for editors, and reads some long things again and again. These stop that. */
const linear: MarkdownConfig = {
  parseInline: [
    {
      // It would look for a line's end from each space of a run.
      name: "Spaces",
      after: "HardBreak",
      parse(cx, next, at) {
        if (next !== 32) return -1;
        while (cx.char(at) === 32) at++;
        return at;
      },
    },
  ],
  parseBlock: [
    {
      // It would try, at each line, whether a paragraph that opens with "[" is a link's definition by now.
      name: "LongParagraph",
      after: "LinkReference",
      leaf(_, { content }) {
        let lines = 0;
        const nextLine: LeafBlockParser["nextLine"] = (_cx, _line, { parsers }) => {
          if (++lines === LONGEST_DEFINITION) parsers[0] = IDLE;
          return false;
        };
        return content[0] === "[" ? { ...IDLE, nextLine } : null;
      },
      // It would move a paragraph's elements for each ">" among them.
      endLeaf: (_, line, leaf) => line.markers.length > 0 && leaf.content.length > LONGEST_QUOTED_PARAGRAPH,
    },
  ],
};

/** The characters that can open or close inline markup. */
const MARK = /[[\]*_~`<&\\$]/g;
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

const UNUSUAL_DEPTH = 8;
/** Each opens a list and an item: a level a character. */
const BULLETS = /^(?:[-*] ){0,999}/;

const extended = parser.configure([Table, TaskList, Strikethrough, footnotes, brackets, formulas, linear]);

/** `onBlock` is told the depth and the offset of each block before it is parsed, and may throw. */
export function parseMarkdown(source: string, onBlock: (depth: number, offset: number) => void): Tree {
  const depth: MarkdownConfig = {
    parseBlock: [
      {
        name: "Depth",
        before: "LinkReference",
        parse(cx, { text, pos }) {
          // At each bullet of "- - - …" the parser reads the whole line, so those to come are counted now.
          const bullets = cx.depth > UNUSUAL_DEPTH ? (BULLETS.exec(text.slice(pos))?.[0].length ?? 0) : 0;
          onBlock(cx.depth - 1 + bullets, cx.lineStart);
          return false;
        },
      },
    ],
  };
  return inWindows(extended.configure(depth)).parse(source);
}
