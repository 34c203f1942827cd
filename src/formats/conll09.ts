import type { CorpusSentence } from "../base/types.ts";
import {
  type Block,
  checkWordRows,
  headCell,
  inWordOrder,
  isBlank,
  readFrames,
  readRows,
  readTokens,
  roleColumn,
  rowError,
  toCell,
} from "./columns.ts";
import { show } from "./place.ts";

// ID FORM LEMMA PLEMMA POS PPOS FEAT PFEAT HEAD PHEAD DEPREL PDEPREL FILLPRED PRED APRED…
const [FILLPRED, PRED] = [12, 13];
// The shared task's test files end at FILLPRED.
const LAYOUT = { name: "CoNLL-2009", width: FILLPRED + 1, textColumns: [1, 2, 3] };

/** Reads the gold columns, or the predicted ones where the gold ones are blank. POS becomes `xpos`. */
export function parseConll09(block: Block): CorpusSentence[] {
  const { rows } = readRows(block, LAYOUT);
  if (rows.length === 0) return [];
  checkWordRows(rows);
  const odd = rows.find(({ cells }) => cells[FILLPRED] !== "Y" && !isBlank(cells[FILLPRED]));
  if (odd) throw rowError(odd, `column 13, FILLPRED, is ${show(odd.cells[FILLPRED])}, and must be "Y" or "_"`);
  // Several of the task's languages have more than one root in a sentence.
  const tokens = readTokens(rows, { lemma: [2, 3], xpos: [4, 5], head: [8, 9], deprel: [10, 11] }, true);
  return [{ tokens, frames: readFrames(rows, { flag: FILLPRED, sense: PRED }) }];
}

/**
 * Writes a sentence in the columns of CoNLL-2009, with the same values in the gold and the predicted ones.
 * @example
 * result.sentences.map(toConll09).join("");
 */
export function toConll09({ tokens, frames = [] }: CorpusSentence): string {
  if (tokens.length === 0) return "";
  const ordered = inWordOrder(frames);
  const senses = new Map(ordered.map((frame) => [frame.predicate, frame.sense]));
  const roles = ordered.map((frame) => roleColumn(frame, tokens, "_"));
  const rows = tokens.map((token, i) => {
    const layers = [token.lemma, token.xpos ?? token.upos, "_", headCell(token), token.deprel].map(toCell);
    const predicate = [senses.has(i) ? "Y" : "_", toCell(senses.get(i))];
    const cells = [...layers.flatMap((cell) => [cell, cell]), ...predicate, ...roles.map((column) => column[i])];
    return [i + 1, toCell(token.text), ...cells].join("\t");
  });
  return `${rows.join("\n")}\n\n`;
}
