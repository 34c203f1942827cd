import { SrlError } from "../base/errors.ts";
import type { TextRules } from "../language/text-rules.ts";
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

/** Cuts streamed text into paragraphs, holding little more than one. How the text was chunked makes no difference. */
export async function* passagesOf(
  chunks: AsyncIterable<string>,
  source: string,
  rules?: TextRules,
): AsyncIterable<Passage> {
  let buffer = "";
  let start = 0;
  let window = WINDOW;
  for await (const chunk of chunks) {
    buffer += chunk;
    for (;;) {
      const head = buffer.slice(0, window);
      const found = PARAGRAPH_BREAK.exec(head);
      if (!found && head.length < window) break;
      const end = found ? found.index + found[0].length : sentenceCut(head, rules);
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
function sentenceCut(head: string, rules?: TextRules): number | undefined {
  const sentences = splitText(head, rules).slice(0, -1);
  const whole = sentences.findLast((sentence, i) => i > 0 && !(sentence.split && sentences[i - 1].split));
  // Within one endless sentence, two pieces on each side keep both sides over the limit, and so flagged.
  return whole?.start ?? (sentences.length > 2 ? sentences[sentences.length - 1].start : undefined);
}
