// A long document of markup as many short requests, so that it is labeled on all threads and written as it goes.
// Its source cannot be cut, since what a line means depends on others. So it is parsed once, and its prose is cut.

import { SrlError } from "../../base/errors.ts";
import type { LabelRequest, Offsets } from "../../base/types.ts";
import { english } from "../../language/index.ts";
import { type TextRules, withAbbreviations } from "../../language/text-rules.ts";
import { OBJECT } from "../../text/clean.ts";
import { FORCED_BREAK } from "../../text/lines.ts";
import { type ListBlock, mayLeadIn } from "../../text/lists.ts";
import { inSource, type MappedText, MappedWriter, unmapped } from "../../text/mapped.ts";
import { type Prose, readMarkup } from "../../text/markup.ts";
import { offsetsIn } from "../../text/offsets.ts";
import { type Passage, passagesOf } from "../../text/passages.ts";
import { splitText } from "../../text/split.ts";

export interface MarkupPassage {
  request: LabelRequest;
  /** Moves an item of the request's result to its place in the document. */
  locate(item: Offsets): void;
  /** How much of the document lies before its end, from 0 to 1. */
  share: number;
}

/** It has `lists` where a block starts within it. */
type ListPassage = Passage & { lists?: ListBlock[] };

/** What the masks of prose mark: code, a footnote's number, a line's end. */
const MARKED = new RegExp(`${OBJECT}+|\u2060+(?: \u2060+)*|[\n${FORCED_BREAK}]`, "g");
const TAGS = new Map([
  [OBJECT, "code"],
  ["\u2060", "sup"],
]);

/** A mark that Markdown could take for syntax, or a run of other characters. */
const RUN = /([!-/:-@[-`{-~])|[^!-/:-@[-`{-~]+/g;

/** The least Markdown that has this prose with these masks, and these lists. */
function toMarkdown(text: string, masked: string, lists: readonly ListBlock[] = []): MappedText {
  const writer = new MappedWriter();
  let [done, next] = [0, 0];
  const write = (to: number): void => {
    for (const [run, mark] of text.slice(done, to).matchAll(RUN)) {
      writer.add(mark ? `\\${mark}` : run, done, done + run.length);
      done += run.length;
    }
  };
  const copy = (to: number): void => {
    for (; lists[next]?.start <= to; next++) {
      const { start, depth, isItem } = lists[next];
      const open = Math.min(lists[next - 1]?.depth ?? 0, depth - Number(isItem));
      write(start);
      writer.add("  ".repeat(open) + "- ".repeat(depth - open), done, done);
    }
    write(to);
  };
  for (const { 0: found, index } of masked.matchAll(MARKED)) {
    if (found[0] === text[index]) continue;
    copy(index);
    const tag = TAGS.get(found[0]);
    if (tag) {
      writer.add(`<${tag}>`, done, done);
      // A footnote's number holds no syntax, and an escape would part it.
      if (tag === "sup") writer.add(text.slice(done, index + found.length), done, index + found.length);
      else copy(index + found.length);
      done = index + found.length;
      writer.add(`</${tag}>`, done, done);
    } else writer.add(found === FORCED_BREAK ? "<br>" : "\n", done, ++done);
  }
  copy(text.length);
  return writer.finish();
}

async function* once(text: string): AsyncIterable<string> {
  yield text;
}

/** Joins a block to the list that it leads into, and gives each passage its part of the lists. */
async function* withLists({ masked, lists }: Prose, source: string, rules: TextRules): AsyncIterable<ListPassage> {
  let [done, next] = [0, 0];
  for await (const passage of passagesOf(once(masked), source, rules)) {
    const start = Math.max(done, passage.start);
    let end = passage.start + passage.text.length;
    if (end <= start) continue;
    while (lists[next]?.start < start) next++;
    const first = next;
    while (lists[next]?.start < end) next++;
    const depth = lists[next]?.start === end ? lists[next].depth : 0;
    const last = depth > (lists[next - 1]?.depth ?? 0) && splitText(masked.slice(start, end), rules).at(-1);
    if (last && mayLeadIn(last, rules)) {
      while (lists[next]?.depth >= depth) next++;
      end = lists[next]?.start ?? masked.length;
    }
    const own = lists.slice(first, next).map((block) => ({ ...block, start: block.start - start }));
    yield { text: masked.slice(start, end), start, lists: own.some((block) => block.start > 0) ? own : undefined };
    done = end;
  }
}

/**
 * Cuts a request into its blocks. Together their results hold the sentences that the whole would give, unless typed
 * markers go on from markup's own list. With `listsApart` an item is a block like any other, and is read without its lead-in.
 */
export async function* markupPassages(
  request: LabelRequest & { text: string; format: "markdown" | "html" },
  source: string,
  { listsApart = false } = {},
): AsyncIterable<MarkupPassage> {
  const { text: document, format, offsets, ...options } = request;
  const prose = await readMarkup(document, format).catch((error) => {
    throw error instanceof SrlError ? new SrlError(error.code, `${source}, ${error.message}`) : error;
  });
  const inUnit = offsetsIn(document, offsets) ?? ((offset: number) => offset);
  const rules = withAbbreviations(english.text, options.abbreviations);
  const passages: AsyncIterable<ListPassage> = listsApart
    ? passagesOf(once(prose.masked), source, rules, { listsApart })
    : withLists(prose, source, rules);
  let empty = true;
  for await (const passage of passages) {
    const masked = passage.text.trimEnd();
    if (masked.replaceAll(OBJECT, "").trim() === "") continue;
    const text = prose.text.slice(passage.start, passage.start + masked.length);
    const isPlain = text === masked && !passage.lists;
    const sent = isPlain ? unmapped(text) : toMarkdown(text, masked, passage.lists);
    empty = false;
    yield {
      request: { ...options, text: sent.text, format: isPlain ? "text" : "markdown" },
      locate(item) {
        const [from, to] = inSource(sent, item);
        const [start, end] = inSource(prose, { start: passage.start + from, end: passage.start + to });
        [item.start, item.end] = [inUnit(start), inUnit(end)];
      },
      share: (passage.start + masked.length) / prose.text.length,
    };
  }
  if (empty) yield { request: { ...options, text: "" }, locate() {}, share: 1 };
}
