import type { CorpusSentence } from "../base/types.ts";
import { inWordOrder } from "./columns.ts";
import { segmentsOf } from "./segments.ts";

/** Readers of this format cut rows at any white space. */
const toField = (text: string): string => text.trim().replace(/\s+/g, "_") || "_";

/**
 * Writes a sentence as CoNLL-2005's words and props side by side: the word, the predicate's lemma or `-`, then a
 * column of bracketed spans per predicate.
 * @example
 * result.sentences.map(toConll05).join("");
 */
export function toConll05({ tokens, frames = [] }: CorpusSentence): string {
  if (tokens.length === 0) return "";
  const rows = tokens.map((token) => [toField(token.text), "-"]);
  for (const frame of inWordOrder(frames)) {
    const { lemma, text } = tokens[frame.predicate];
    rows[frame.predicate][1] = toField(lemma ?? text).replace(/^-$/, "_");
    for (const { role, span } of segmentsOf(frame, tokens.length)) {
      for (let word = span[0]; word < span[1]; word++) {
        const open = role && word === span[0] ? `(${toField(role)}` : "";
        rows[word].push(`${open}*${role && word === span[1] - 1 ? ")" : ""}`);
      }
    }
  }
  return `${rows.map((row) => row.join("\t")).join("\n")}\n\n`;
}
