// What the playground takes: how much text, and from which files.

import { markupOf, requireText } from "../common/files.ts";
import { count, fileSize } from "../common/numbers.ts";
import type { Draft } from "./choices.ts";

/** What the endpoint takes. A text box is sluggish well before that. */
export const MAX_CHARACTERS = 250_000;
const BEGINNING = 50_000;
/** Four bytes are the most that a character takes. */
const MAX_FILE_BYTES = 4 * MAX_CHARACTERS;

/** Text that was not put in the box. */
export class TooLong extends Error {
  readonly beginning?: Draft;

  constructor(size: string, draft?: Draft) {
    const limit = count(MAX_CHARACTERS, "character");
    super(`That is ${size}, and the playground takes ${limit}. The command “srl label” reads files of any length.`);
    this.beginning = draft && { ...draft, text: beginningOf(draft.text) };
  }
}

/** Ends with a line or a sentence where there is one near the end. */
function beginningOf(text: string): string {
  const start = text.slice(0, BEGINNING);
  const end = Math.max(start.lastIndexOf("\n"), start.lastIndexOf(". ") + 1);
  return end > 0.9 * BEGINNING ? start.slice(0, end) : start;
}

export function requireLength(length: number, draft?: Draft): void {
  if (length > MAX_CHARACTERS) throw new TooLong(count(length, "character"), draft);
}

export async function readDraft(files: FileList): Promise<Draft> {
  if (files.length !== 1) throw new Error("Open one file at a time. The command “srl label” reads many, and folders.");
  const [file] = files;
  const { name, size } = file;
  const buffer = await file
    .slice(0, MAX_FILE_BYTES)
    .arrayBuffer()
    .catch((cause) => {
      throw new Error(`“${name}” cannot be read. Is it a folder?`, { cause });
    });
  requireText(name, new Uint8Array(buffer));
  if (/\.([ct]sv|jsonl?|ndjson|conllu?|conll09)$/i.test(name)) {
    throw new Error(`“${name}” holds records, not prose. Paste its text here, or give it to the command “srl label”.`);
  }
  const isCut = size > MAX_FILE_BYTES;
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(buffer, { stream: isCut });
  } catch (cause) {
    throw new Error(`“${name}” is not saved as UTF-8. Save it so, or paste its text here.`, { cause });
  }
  // A text box knows no other line end, and the offsets shown must be those of its text.
  const draft: Draft = { text: text.replace(/\r\n?/g, "\n"), format: markupOf(name) ?? "text" };
  if (isCut) throw new TooLong(fileSize(size), draft);
  requireLength(draft.text.length, draft);
  return draft;
}
