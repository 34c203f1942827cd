// Which items of a list finish the sentence that leads into it: "We will never:", "• sell your data".
import { MAX_SENTENCE_WORDS } from "../base/limits.ts";
import type { TextRules } from "../language/text-rules.ts";
import { ITEM, LINE_BREAK } from "./lines.ts";
import type { TextSentence } from "./split.ts";

/** A block in a list, or the first after one. */
export interface ListBlock {
  start: number;
  /** How many lists it is in. */
  depth: number;
  /** False for an item's later paragraphs. */
  isItem: boolean;
}

/** The sentences whose words come before an item's own, from the outermost list's, and how many tokens its marker has. */
export interface Lead {
  parts: TextSentence[];
  markers: number;
}

type Item = TextSentence & { lead?: Lead };

/** Each item is read with them, so longer lead-ins would multiply the work. */
const MAX_LEAD_CHARACTERS = 400;
const MAX_LEAD_WORDS = 64;
/** Deeper lists count as this deep. */
export const MAX_LIST_DEPTH = 16;
/** Numbers that are set flush right differ in indent by less. */
const LEVEL_INDENT = 2;

const CLOSING = /\s?(?::-?|[-–—]{1,2}|\.\.\.|…)$/;

/** The same for all the markers of a list: "(a)" for "(c)". `letter` is the last that marked an item. */
function styleOf(marker: string, letter: string): string {
  return marker
    .replace(/\d+/, "1")
    .replace(/[A-Z]/, "A")
    .replace(/[a-z]+/, (found) => {
      const isNext = found.length === 1 && found.charCodeAt(0) === letter.charCodeAt(0) + 1;
      return /^[ivx]+$/.test(found) && !isNext ? "i" : "a";
    });
}

/** Whether an item has run on into the next list's lead-in, on a line of its own. */
const holdsLeadIn = ({ text }: TextSentence): boolean => text.endsWith(":") && LINE_BREAK.test(text);

/** The lists that are typed out, by the markers and indents of the text's lines. */
function typedListsOf(text: string, sentences: readonly TextSentence[], rules: TextRules): ListBlock[] {
  const blocks: ListBlock[] = [];
  const levels: { indent: number; style: string }[] = [];
  let letter = "";
  for (const [i, { start, text: own }] of sentences.entries()) {
    const lines = text.slice(sentences[i - 1]?.end ?? 0, start).split(LINE_BREAK);
    if (i > 0 && lines.length === 1) continue;
    const indent = (lines.at(-1) as string).replaceAll("\t", "    ").length;
    const marker = ITEM.exec(own)?.[0].trim();
    if (marker === undefined) {
      if (levels.length === 0) continue;
      levels.length = levels.findLastIndex((level) => level.indent < indent) + 1;
    } else {
      const style = styleOf(marker, letter);
      if (style.includes("a")) letter = marker.replace("(", "");
      while ((levels.at(-1)?.indent ?? 0) - indent >= LEVEL_INDENT) levels.pop();
      const same = levels.findLastIndex((level) => level.style === style && indent - level.indent < LEVEL_INDENT);
      const isSibling = same === levels.length - 1 && blocks.at(-1)?.isItem && !holdsLeadIn(sentences[i - 1]);
      const isFirst = same < 0 || (!isSibling && mayLeadIn(sentences[i - 1], rules));
      levels.length = Math.min(isFirst ? levels.length : same, MAX_LIST_DEPTH - 1);
      // This ends any other list of the same depth.
      if (isFirst) blocks.push({ start, depth: levels.length, isItem: false });
      levels.push({ indent, style });
    }
    blocks.push({ start, depth: levels.length, isItem: marker !== undefined });
  }
  return blocks;
}

/** How many tokens of a sentence of plain text are an item's marker. */
function markersOf({ text, start, tokens }: TextSentence): number {
  const end = start + (ITEM.exec(text)?.[0].length ?? 0);
  return tokens.findLastIndex((token) => token.end <= end) + 1;
}

/** Gives the function that tells the lead of each item in the list after this sentence. */
function leadsAfter(sentence: Item, rules: TextRules): ((item: TextSentence) => Lead | undefined) | undefined {
  const own = sentence.tokens.slice(markersOf(sentence));
  const start = own[0]?.start ?? sentence.end;
  const text = sentence.text.slice(start - sentence.start);
  const leadIn = text.length <= MAX_LEAD_CHARACTERS && rules.leadInOf(text.replace(CLOSING, ""));
  if (!leadIn) return undefined;
  const end = start + leadIn.length;
  const tokens = own.filter((token) => token.end <= end);
  const parts = [...(sentence.lead?.parts ?? []), { text: text.slice(0, leadIn.length), start, end, tokens }];
  const count = parts.reduce((sum, part) => sum + part.tokens.length, 0);
  if (tokens.length === 0 || count > MAX_LEAD_WORDS) return undefined;
  let goesOn = false;
  return (item) => {
    const markers = markersOf(item);
    const words = item.tokens.slice(markers).map((token) => token.reading ?? token.text);
    const fits = words.length > 0 && count + item.tokens.length <= MAX_SENTENCE_WORDS;
    if (!fits || !leadIn.takes(words, goesOn)) return undefined;
    goesOn = true;
    return { parts, markers };
  };
}

export const mayLeadIn = (sentence: TextSentence, rules: TextRules): boolean =>
  leadsAfter(sentence, rules) !== undefined;

function addLeadsIn(sentences: readonly Item[], blocks: readonly ListBlock[], rules: TextRules): void {
  const lists: ReturnType<typeof leadsAfter>[] = [];
  let next = 0;
  for (const [b, { start, depth, isItem }] of blocks.entries()) {
    while (next < sentences.length && sentences[next].end <= start) next++;
    if (depth > lists.length && next > 0) lists[depth - 1] = leadsAfter(sentences[next - 1], rules);
    lists.length = depth;
    const item = sentences[next];
    // An item that is all code has no sentence.
    const lead = isItem && item && item.start < (blocks[b + 1]?.start ?? Infinity) && lists[depth - 1]?.(item);
    if (lead) item.lead = lead;
  }
}

/** Sets the `lead` of the first sentence of each item that finishes its list's lead-in. `marked` are markup's lists. */
export function addLeads(
  text: string,
  sentences: readonly Item[],
  rules: TextRules,
  marked: readonly ListBlock[] = [],
): void {
  addLeadsIn(sentences, marked, rules);
  if (LINE_BREAK.test(text)) addLeadsIn(sentences, typedListsOf(text, sentences, rules), rules);
}
