import type { CorpusSentence, CorpusToken } from "../base/types.ts";
import {
  type Block,
  checkWordRows,
  headCell,
  inWordOrder,
  isBlank,
  type Row,
  readFrames,
  readRows,
  readTokens,
  roleColumn,
  toCell,
} from "./columns.ts";

const WIDTH = 10;
const [FEATS, DEPS, MISC] = [5, 8, 9];
const LAYOUT = { name: "CoNLL-U", width: WIDTH, textColumns: [1, 2, MISC] };

/** What a CoNLL-U sentence holds beyond words, tags and tree, kept so that it can be written back. */
export interface ConlluExtras {
  comments: string[];
  /** FEATS, DEPS and MISC of each word. */
  columns: [feats: string, deps: string, misc: string][];
  /** Multiword tokens and empty nodes, each with the index of the word that it stands before. */
  rows: { before: number; cells: string[] }[];
}

export interface ConlluSentence extends CorpusSentence {
  conllu?: ConlluExtras;
}

const ID_COMMENT = /^#\s*sent_id(?:\s*=|\s)(.*)$/s;
const TEXT_COMMENT = /^#\s*text\s*=(.*)$/s;

/** Reads plain CoNLL-U, or either layout of Universal Propositions. */
export function parseConllu(block: Block): ConlluSentence[] {
  const { comments, rows } = readRows(block, LAYOUT);
  const words: Row[] = [];
  const others: ConlluExtras["rows"] = [];
  for (const row of rows) {
    if (/^\d+[-.]\d+$/.test(row.cells[0])) others.push({ before: words.length, cells: row.cells.slice(0, WIDTH) });
    else words.push(row);
  }
  if (words.length === 0) return [];
  checkWordRows(words);

  // Outside English, Universal Propositions puts a `Y` and the sense in place of DEPS and MISC.
  const flagged = words.some((row) => row.cells[DEPS] === "Y");
  const sentence: ConlluSentence = {
    ...commentValue("id", ID_COMMENT, comments),
    ...commentValue("text", TEXT_COMMENT, comments),
    tokens: readTokens(words, { lemma: [2], upos: [3], xpos: [4], head: [6], deprel: [7] }),
  };
  if (flagged) sentence.frames = readFrames(words, { flag: DEPS, sense: MISC });
  else if (words[0].cells.length > WIDTH) sentence.frames = readFrames(words, { sense: WIDTH });
  sentence.conllu = {
    comments,
    columns: words.map(({ cells }) => (flagged ? [cells[FEATS], "_", "_"] : [cells[FEATS], cells[DEPS], cells[MISC]])),
    rows: others,
  };
  return [sentence];
}

function commentValue(key: "id" | "text", pattern: RegExp, comments: string[]): Pick<CorpusSentence, "id" | "text"> {
  const value = comments.map((comment) => pattern.exec(comment)?.[1]).find((found) => found !== undefined);
  return value === undefined ? {} : { [key]: value.trim() };
}

const touches = (token: CorpusToken, next?: CorpusToken): boolean =>
  token.end !== undefined && token.end === next?.start;

/**
 * Writes a sentence as CoNLL-U. Frames go in Universal Propositions' English layout: the sense in column 11, then a
 * column per predicate with roles on head words.
 * @example
 * result.sentences.map(toConllu).join("");
 */
export function toConllu({ id, text, tokens, frames, conllu }: ConlluSentence): string {
  if (tokens.length === 0) return "";
  const lines = [...(conllu?.comments ?? [])];
  const lacks = (pattern: RegExp): boolean => !lines.some((line) => pattern.test(line));
  if (id !== undefined && lacks(ID_COMMENT)) lines.push(`# sent_id = ${toCell(id)}`);
  if (text !== undefined && lacks(TEXT_COMMENT)) lines.push(`# text = ${toCell(text)}`);

  const ordered = inWordOrder(frames ?? []);
  const senses = new Map(ordered.map(({ predicate, sense }) => [predicate, isBlank(sense) ? "Y" : toCell(sense)]));
  const roles = ordered.map((frame) => roleColumn(frame, tokens, "V"));
  const padding = frames ? "\t_".repeat(roles.length + 1) : "";
  const others = conllu?.rows ?? [];
  let next = 0;
  const writeOthers = (word: number): void => {
    while (others[next]?.before <= word) lines.push(others[next++].cells.map(toCell).join("\t") + padding);
  };
  tokens.forEach((token, i) => {
    writeOthers(i);
    const [feats, deps, misc] = conllu?.columns[i] ?? ["_", "_", touches(token, tokens[i + 1]) ? "SpaceAfter=No" : "_"];
    const cells = [token.text, token.lemma, token.upos, token.xpos, feats, headCell(token), token.deprel, deps, misc];
    const semantics = frames ? [senses.get(i) ?? "_", ...roles.map((column) => column[i])] : [];
    lines.push([i + 1, ...cells.map(toCell), ...semantics].join("\t"));
  });
  writeOthers(tokens.length);
  return `${lines.join("\n")}\n\n`;
}
