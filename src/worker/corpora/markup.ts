// A document of Markdown or HTML as steps. Its source cannot be cut, since what a line means depends on others. So each
// step parses all of it, and analyses only its own run of the prose's passages.
import type { Labeler, ParsedSentence } from "../../base/types.ts";
import type { UploadFormat } from "../../client/types.ts";
import { countLineBreaks } from "../../formats/lines.ts";
import { formatCount, UPLOAD_LIMITS } from "../../http/limits.ts";
import { HttpError } from "../../http/problem.ts";
import { countWords } from "../../induction/work.ts";
import { type MarkupPassage, markupPassages } from "../../runtime/node/markup-passages.ts";
import { uploadText } from "./lines.ts";

const WORDS_A_STEP = 15_000;

export interface Markup {
  text: string;
  format: "markdown" | "html";
}

/** From the first passage up to the last, which is left out. */
export type PassageRun = [from: number, to: number];

export const isMarkup = (format: UploadFormat): format is Markup["format"] =>
  format === "markdown" || format === "html";

export async function readDocument(chunks: AsyncIterable<Uint8Array>): Promise<string> {
  const limit = UPLOAD_LIMITS.documentCharacters;
  let text = "";
  for await (const piece of uploadText(chunks, () => countLineBreaks(text) + 1)) {
    text += piece;
    if (text.length <= limit) continue;
    const remedy = "Send its parts as records of JSON Lines, or send its plain text";
    throw new HttpError(413, "corpus_too_large", `The document has over ${formatCount(limit)} characters. ${remedy}`);
  }
  return text;
}

/** Stored runs count these, so the way that they are cut must not change. */
const blocksOf = (markup: Markup): AsyncIterable<MarkupPassage> =>
  markupPassages(markup, "The document", { listsApart: true });

/** One run for each step. A document with no prose has none. */
export async function passageRuns(markup: Markup): Promise<PassageRun[]> {
  const runs: PassageRun[] = [];
  let [count, words] = [0, Number.POSITIVE_INFINITY];
  for await (const { request } of blocksOf(markup)) {
    const own = "text" in request ? countWords(request.text) : 0;
    if (own === 0 && runs.length === 0) {
      count++;
      continue;
    }
    words += own;
    if (words > WORDS_A_STEP) {
      runs.push([count, count]);
      words = own;
    }
    runs[runs.length - 1][1] = ++count;
  }
  return runs;
}

/** The sentences of a run, with offsets into the whole document. */
export async function parseRun(
  markup: Markup,
  [from, to]: PassageRun,
  parse: Labeler["parse"],
): Promise<ParsedSentence[]> {
  const sentences: ParsedSentence[] = [];
  let count = 0;
  for await (const { request, locate } of blocksOf(markup)) {
    if (count++ < from) continue;
    for (const sentence of await parse(request)) {
      for (const item of [sentence, ...sentence.tokens]) locate(item);
      sentences.push(sentence);
    }
    if (count === to) break;
  }
  return sentences;
}
