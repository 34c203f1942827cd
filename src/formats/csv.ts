import type { Sentence } from "../base/types.ts";
import { toRows } from "./spreadsheet.ts";

export interface CsvOptions {
  /** Fills the `document` column. */
  document?: string;
  /** The number of the first sentence, where these are a part of their document. The default is 0. */
  firstSentence?: number;
  /** Whether to begin with the columns' names, which is the default. */
  header?: boolean;
}

const COLUMNS = "document sentence predicate sense role text start end name score predicate_start".split(" ");

/**
 * Writes a row per argument. A cell that a spreadsheet would run as a formula gets a leading apostrophe.
 * @example
 * toCsv(result.sentences, { document: "letter.txt" });
 */
export function toCsv(sentences: readonly Sentence[], options: CsvOptions = {}): string {
  const { document = "", firstSentence = 0, header = true } = options;
  const rows = sentences.flatMap(({ tokens, frames }, i) =>
    frames.flatMap((frame) =>
      frame.arguments.map(({ role, text, start, end, name, score }) => {
        const predicate = [frame.text, frame.sense];
        return [
          document,
          firstSentence + i,
          ...predicate,
          role,
          text,
          start,
          end,
          name,
          score,
          tokens[frame.predicate].start,
        ];
      }),
    ),
  );
  return toRows(header ? [COLUMNS, ...rows] : rows, { keepNumbers: false });
}
