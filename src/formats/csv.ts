// The browser build is the one that needs no Node API.
import { stringify } from "csv-stringify/browser/esm/sync";
import type { Sentence } from "../base/types.ts";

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
  // Spreadsheets in much of Europe also cut at semicolons, and some at tabs, unless the cell is quoted.
  return stringify(header ? [COLUMNS, ...rows] : rows, { escape_formulas: true, quoted_match: /[;\t\r]/ });
}
