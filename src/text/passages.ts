import { SrlError } from "../base/errors.ts";
import { english } from "../language/index.ts";
import type { TextRules } from "../language/text-rules.ts";
import { ITEM } from "./lines.ts";
import { mayLeadIn } from "./lists.ts";
import { splitText } from "./split.ts";
import { PARAGRAPH_BREAK } from "./words.ts";

/** A run of whole sentences, and its offset in the text. */
export interface Passage {
  text: string;
  start: number;
}

/** In characters. A longer paragraph is cut between sentences. */
const WINDOW = 2 ** 15;
/** Only text with next to no words in it can make the window grow this far. */
const MAX_WINDOW = 2 ** 23;

const ITEM_LINE = new RegExp(ITEM.source, "m");
/** Enough of a paragraph to tell whether it goes on with a list. */
const OPENING = /^\s*\S(?:.{7}|.*[\r\n])/;

/** Whether a list after this paragraph may finish one of its sentences. */
function hasLeadIn(paragraph: string, rules: TextRules): boolean {
  if (/[^.]\.$/.test(paragraph.trimEnd().slice(-2)) && !ITEM_LINE.test(paragraph)) return false;
  return splitText(paragraph, rules).some((sentence) => mayLeadIn(sentence, rules));
}

/** Where the first paragraph ends, with the items that it leads into; `undefined` where the text does not yet tell. */
function paragraphEnd(text: string, rules: TextRules, listsApart: boolean): number | undefined {
  for (let end = 0; ; ) {
    const found = PARAGRAPH_BREAK.exec(text.slice(end));
    if (!found) return undefined;
    const isFirst = end === 0;
    end += found.index + found[0].length;
    if (listsApart || (isFirst && !hasLeadIn(text.slice(0, end), rules))) return end;
    const [opening] = OPENING.exec(text.slice(end)) ?? [];
    if (opening === undefined) return undefined;
    const isIndented = /(?:^|[\r\n])[ \t]+\S/.test(opening);
    if (!isIndented && !ITEM.test(opening.trimStart())) return end;
    end += opening.search(/\S/);
  }
}

/**
 * Cuts streamed text into paragraphs, holding little more than one. A list stays with a lead-in that it finishes, unless
 * `listsApart` is set. How the text was chunked makes no difference.
 */
export async function* passagesOf(
  chunks: AsyncIterable<string>,
  source: string,
  rules: TextRules = english.text,
  { listsApart = false } = {},
): AsyncIterable<Passage> {
  let buffer = "";
  let start = 0;
  let window = WINDOW;
  for await (const chunk of chunks) {
    buffer += chunk;
    for (;;) {
      const head = buffer.slice(0, window);
      const found = paragraphEnd(head, rules, listsApart);
      if (found === undefined && head.length < window) break;
      const end = found ?? sentenceCut(head, rules);
      window = end === undefined ? window * 2 : WINDOW;
      if (window > MAX_WINDOW) {
        const cause = `${MAX_WINDOW} characters from offset ${start} hold almost no words; is it text?`;
        throw new SrlError("line_too_long", `${source}: ${cause}`);
      }
      if (end === undefined) continue;
      const text = buffer.slice(0, end);
      if (/\S/.test(text)) yield { text, start };
      buffer = buffer.slice(end);
      start += end;
    }
  }
  if (/\S/.test(buffer)) yield { text: buffer, start };
}

/** The start of a late sentence, far enough from the end of `head` that what follows cannot move it. */
function sentenceCut(head: string, rules: TextRules): number | undefined {
  const sentences = splitText(head, rules).slice(0, -1);
  const whole = sentences.findLast((sentence, i) => i > 0 && !(sentence.split && sentences[i - 1].split));
  // Within one endless sentence, two pieces on each side keep both sides over the limit, and so flagged.
  return whole?.start ?? (sentences.length > 2 ? sentences[sentences.length - 1].start : undefined);
}
