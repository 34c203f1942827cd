import type { CorpusFrame, CorpusSentence } from "../base/types.ts";
import { type Block, checkWordRows, isBlank, type Row, readFrames, readRows, readTokens, rowError } from "./columns.ts";
import {
  type ConlluExtras,
  type ConlluSentence,
  DEPS,
  FEATS,
  ID_COMMENT,
  LIST_NAMES,
  MISC,
  MISC_KEYS,
  NAMES,
  NO_FRAMES_COMMENT,
  TEXT_COMMENT,
  WIDTH,
} from "./conllu-layout.ts";
import { LineError } from "./place.ts";
import { isRoleList, type RoleLists, readRoleLists } from "./role-lists.ts";

export { CONLLU_PLUS_HEADER, toConllu, toConlluMisc, toConlluPlus } from "./conllu-writers.ts";
export type { ConlluSentence };

const LAYOUT = { name: "CoNLL-U", width: WIDTH, textColumns: [1, 2, MISC] };

/** The names on a `# global.columns` line, which makes a file CoNLL-U Plus. */
export const declaredColumns = (comment: string): string[] | undefined =>
  /^#\s*global\.columns\s*=(.*)$/s.exec(comment)?.[1].trim().toUpperCase().split(/\s+/);

/** Puts a CoNLL-U Plus block's cells in the usual order, with Universal Propositions' after them if it has any. */
function readDeclared(block: Block, declared: string[]): { comments: string[]; rows: Row[] } {
  const names = declared.map((name) => name.replace(/^(?:UP:)?(PRED|ARGHEADS|ARGSPANS)S?$/, "UP:$1"));
  const missing = ["ID", "FORM"].find((name) => !names.includes(name));
  if (missing) {
    const remedy = "Universal Propositions 2.0 comes without words, and must first be merged with its treebank";
    throw new LineError(block, `# global.columns names no ${missing} column${missing === "FORM" ? `; ${remedy}` : ""}`);
  }
  const wanted = LIST_NAMES.some((name) => names.includes(name)) ? [...NAMES, ...LIST_NAMES] : NAMES;
  const textColumns = ["FORM", "LEMMA", "MISC"].map((name) => names.indexOf(name));
  const { comments, rows } = readRows(block, { name: "CoNLL-U Plus", width: names.length, textColumns });
  for (const row of rows) {
    if (row.cells.length > names.length) {
      throw rowError(row, `the row has ${row.cells.length} columns, and # global.columns names ${names.length}`);
    }
    row.cells = wanted.map((name) => row.cells[names.indexOf(name)] ?? "_");
  }
  return { comments: comments.filter((comment) => !declaredColumns(comment)), rows };
}

const isOwn = (attribute: string): boolean => MISC_KEYS.some((key) => attribute.startsWith(`${key}=`));
const miscLists = ({ cells }: Row): RoleLists =>
  MISC_KEYS.map((key) =>
    cells[MISC]
      .split("|")
      .find((item) => item.startsWith(`${key}=`))
      ?.slice(key.length + 1),
  ) as RoleLists;

/** Takes the frames out of whichever columns hold them, and leaves DEPS and MISC as plain CoNLL-U has them. */
function takeFrames(words: Row[], comments: string[], declared: boolean): CorpusFrame[] | undefined {
  const { length } = words[0].cells;
  const lists = (row: Row): string[] => row.cells.slice(-2).filter((cell) => !isBlank(cell));
  // A part of a Universal Propositions 2.0 file lacks the first line, but no other layout has such lists.
  const listed = declared
    ? length > WIDTH
    : (length === 11 || length === 13) && words.some((row) => lists(row).length === 2 && lists(row).every(isRoleList));
  if (listed || (length === 13 && words.every((row) => lists(row).length === 0 && row.cells[DEPS] !== "Y"))) {
    const frames = readRoleLists(words, ({ cells }) => cells.slice(-3) as RoleLists);
    if (length === 11) for (const { cells } of words) cells.fill("_", DEPS);
    return frames;
  }
  // Outside English, Universal Propositions 1.0 puts a `Y` and the sense in place of DEPS and MISC.
  if (words.some((row) => row.cells[DEPS] === "Y")) {
    const frames = readFrames(words, { flag: DEPS, sense: MISC });
    for (const { cells } of words) cells.fill("_", DEPS);
    return frames;
  }
  if (length > WIDTH) return readFrames(words, { sense: WIDTH });
  if (comments.includes(NO_FRAMES_COMMENT)) return [];
  if (!words.some(({ cells }) => cells[MISC].includes(`${MISC_KEYS[0]}=`))) return undefined;
  const frames = readRoleLists(words, miscLists);
  for (const { cells } of words)
    cells[MISC] =
      cells[MISC]
        .split("|")
        .filter((item) => !isOwn(item))
        .join("|") || "_";
  return frames;
}

/** Reads CoNLL-U or CoNLL-U Plus, with roles in any layout of Universal Propositions, in MISC, or not at all. */
export function parseConllu(block: Block): ConlluSentence[] {
  const { comments, rows } = block.columns ? readDeclared(block, block.columns) : readRows(block, LAYOUT);
  const words: Row[] = [];
  const others: ConlluExtras["rows"] = [];
  for (const row of rows) {
    if (/^\d+[-.]\d+$/.test(row.cells[0])) others.push({ before: words.length, cells: row.cells.slice(0, WIDTH) });
    else words.push(row);
  }
  if (words.length === 0) return [];
  checkWordRows(words);

  const sentence: ConlluSentence = {
    ...commentValue("id", ID_COMMENT, comments),
    ...commentValue("text", TEXT_COMMENT, comments),
    tokens: readTokens(words, { lemma: [2], upos: [3], xpos: [4], head: [6], deprel: [7] }),
  };
  const frames = takeFrames(words, comments, block.columns !== undefined);
  if (frames) sentence.frames = frames;
  sentence.conllu = {
    comments: comments.filter((comment) => comment !== NO_FRAMES_COMMENT),
    columns: words.map(({ cells }) => [cells[FEATS], cells[DEPS], cells[MISC]]),
    rows: others,
  };
  return [sentence];
}

function commentValue(key: "id" | "text", pattern: RegExp, comments: string[]): Pick<CorpusSentence, "id" | "text"> {
  const value = comments.map((comment) => pattern.exec(comment)?.[1]).find((found) => found !== undefined);
  return value === undefined ? {} : { [key]: value.trim() };
}
