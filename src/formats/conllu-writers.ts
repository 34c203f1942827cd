import type { CorpusSentence } from "../base/types.ts";
import { headCell, inWordOrder, isBlank, roleColumn, toCell } from "./columns.ts";
import {
  type ConlluSentence,
  ID_COMMENT,
  LIST_NAMES,
  MISC,
  MISC_KEYS,
  NAMES,
  NO_FRAMES_COMMENT,
  TEXT_COMMENT,
} from "./conllu-layout.ts";
import { toRoleLists } from "./role-lists.ts";

/** The first line of a file of `toConlluPlus`'s sentences. */
export const CONLLU_PLUS_HEADER = `# global.columns = ${[...NAMES, ...LIST_NAMES].join(" ")}\n`;

/** Whether each word touches the next. The sentence's text tells where it holds the words, since markup may part them. */
function touching({ text, tokens }: CorpusSentence): boolean[] {
  let end = 0;
  const inText = tokens.map((token, i) => {
    const start = text?.indexOf(token.text, end) ?? -1;
    end = start + token.text.length;
    return start < 0 ? undefined : i + 1 < tokens.length && /\S/.test(text?.[end] ?? "");
  });
  if (!inText.includes(undefined)) return inText as boolean[];
  return tokens.map((token, i) => token.end !== undefined && token.end === tokens[i + 1]?.start);
}

/** The ten columns of each row. `word` is missing for a multiword token or an empty node. */
function rowsOf(sentence: ConlluSentence): { word?: number; cells: string[] }[] {
  const { tokens, conllu } = sentence;
  const touches = conllu ? [] : touching(sentence);
  const words = tokens.map((token, word) => {
    const [feats, deps, misc] = conllu?.columns[word] ?? ["_", "_", touches[word] ? "SpaceAfter=No" : "_"];
    const cells = [token.text, token.lemma, token.upos, token.xpos, feats, headCell(token), token.deprel, deps, misc];
    return { before: word + 0.5, word, cells: [String(word + 1), ...cells.map(toCell)] };
  });
  const others = (conllu?.rows ?? []).map(({ before, cells }) => ({ before, cells: cells.map(toCell) }));
  return [...others, ...words].sort((a, b) => a.before - b.before);
}

function toBlock({ id, text, conllu }: ConlluSentence, rows: string[][]): string {
  if (rows.length === 0) return "";
  const lines = [...(conllu?.comments ?? [])];
  const lacks = (pattern: RegExp): boolean => !lines.some((line) => pattern.test(line));
  if (id !== undefined && lacks(ID_COMMENT)) lines.push(`# sent_id = ${toCell(id)}`);
  if (text !== undefined && lacks(TEXT_COMMENT)) lines.push(`# text = ${toCell(text)}`);
  return `${[...lines, ...rows.map((cells) => cells.join("\t"))].join("\n")}\n\n`;
}

/**
 * Writes a sentence as CoNLL-U. Frames go in Universal Propositions' English layout: the sense in column 11, then a
 * column per predicate with roles on head words.
 * @example
 * result.sentences.map(toConllu).join("");
 */
export function toConllu(sentence: ConlluSentence): string {
  const { tokens, frames } = sentence;
  const ordered = inWordOrder(frames ?? []);
  const senses = new Map(ordered.map(({ predicate, sense }) => [predicate, isBlank(sense) ? "Y" : toCell(sense)]));
  const roles = ordered.map((frame) => roleColumn(frame, tokens, "V"));
  const rows = rowsOf(sentence).map(({ word = -1, cells }) =>
    frames ? [...cells, senses.get(word) ?? "_", ...roles.map((column) => column[word] ?? "_")] : cells,
  );
  return toBlock(sentence, rows);
}

const listsByWord = ({ tokens, frames = [] }: CorpusSentence, separator: "|" | ","): Map<number, string[]> =>
  new Map(frames.map((frame) => [frame.predicate, toRoleLists(frame, tokens, separator)]));

/**
 * Writes a sentence in the layout of Universal Propositions 2.0, which has both heads and spans.
 * @example
 * CONLLU_PLUS_HEADER + result.sentences.map(toConlluPlus).join("");
 */
export function toConlluPlus(sentence: ConlluSentence): string {
  const lists = listsByWord(sentence, "|");
  const rows = rowsOf(sentence).map(({ word = -1, cells }) => [
    ...cells,
    ...(lists.get(word) ?? ["", "", ""]).map(toCell),
  ]);
  return toBlock(sentence, rows);
}

/** The text that the rows spell out, in which a multiword token stands for its words. */
function textOf(rows: string[][]): string {
  let covered = 0;
  const forms = rows.map(([id, form, ...cells]) => {
    if (id.includes(".") || Number(id) <= covered) return "";
    covered = Number(id.split("-").at(-1));
    return cells[MISC - 2].split("|").includes("SpaceAfter=No") ? form : `${form} `;
  });
  return forms.join("");
}

/**
 * Writes a sentence as Universal Dependencies' tools need it: in ten columns, with each frame in its predicate's MISC.
 * Their validator also wants every sentence to have an `id` of its own.
 * @example
 * result.sentences.map((sentence, i) => toConlluMisc({ ...sentence, id: String(i + 1) })).join("");
 */
export function toConlluMisc(sentence: ConlluSentence): string {
  const lists = listsByWord(sentence, ",");
  const rows = rowsOf(sentence).map(({ word = -1, cells }) => {
    const own = (lists.get(word) ?? []).map((list, i) => list && `${MISC_KEYS[i]}=${list}`);
    return cells.with(MISC, [cells[MISC], ...own].filter((item) => !isBlank(item)).join("|") || "_");
  });
  // An older file's "# sent_id s1" is written anew, with its equals sign.
  const comments = (sentence.conllu?.comments ?? []).filter((comment) => !/^#\s*sent_id\s+[^\s=]/.test(comment));
  if (sentence.frames?.length === 0) comments.push(NO_FRAMES_COMMENT);
  const conllu = { comments, columns: [], rows: [] };
  const id = sentence.id?.replace(/[\s/]/g, "_");
  // The format allows only composed characters.
  return toBlock({ tokens: [], id, text: textOf(rows), conllu }, rows).normalize();
}
