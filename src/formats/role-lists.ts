// Universal Propositions 2.0 puts a frame on its predicate's row: the sense, the heads as `A0:1|A1:4`, and the spans
// as `A0:1-1|A1:3-4`. The same lists go in MISC, with commas.

import type { CorpusFrame, CorpusToken } from "../base/types.ts";
import { standardRole } from "../roles/explain.ts";
import { headOf, isBlank, type Row, toCell } from "./columns.ts";
import { LineError, show } from "./place.ts";

export type RoleLists = [sense?: string, heads?: string, spans?: string];

const ITEM = /^([^:\s]+):(\d+)(?:-(\d+))?$/;

export const isRoleList = (cell: string): boolean => cell.split("|").every((item) => ITEM.test(item));

function readList(list: string | undefined, row: Row, length: number): { role: string; from: number; to: number }[] {
  return (isBlank(list) ? [] : (list as string).split(/[|,]/)).flatMap((item) => {
    const [, role, first, last = first] = ITEM.exec(item) ?? [];
    const [from, to] = [Number(first) - 1, Number(last)];
    if (from >= 0 && from < to && to <= length) return role === "V" ? [] : [{ role: standardRole(role), from, to }];
    throw new LineError(row, `${show(item)} must be a role and words from 1 to ${length}, as in A0:1 or A1:3-4`);
  });
}

/** Reads the frames of a sentence whose rows have these lists. */
export function readRoleLists(rows: Row[], listsOf: (row: Row) => RoleLists): CorpusFrame[] {
  return rows.flatMap((row, predicate): CorpusFrame[] => {
    const [sense, heads, spans] = listsOf(row);
    if ([sense, heads, spans].every(isBlank)) return [];
    const found: CorpusFrame["arguments"] = readList(heads, row, rows.length).map(({ role, from }) => ({
      role,
      head: from,
    }));
    for (const { role, from, to } of readList(spans, row, rows.length)) {
      const open = found.filter((argument) => argument.role === role && !argument.span);
      const owner = open.find(({ head = -1 }) => head >= from && head < to) ?? open[0];
      if (owner) owner.span = [from, to];
      else found.push({ role, span: [from, to] });
    }
    return [{ predicate, sense: isBlank(sense) || sense === "Y" ? "" : (sense as string), arguments: found }];
  });
}

/** An empty list is "". */
export function toRoleLists(frame: CorpusFrame, tokens: readonly CorpusToken[], separator: "|" | ","): string[] {
  const field = (text: string): string => toCell(text).replace(/[ |,:=]/g, "_");
  const heads = frame.arguments.flatMap((argument) => {
    const head = headOf(argument, tokens);
    return head === undefined ? [] : [`${field(argument.role)}:${head + 1}`];
  });
  const spans = frame.arguments.flatMap(({ role, span }) => (span ? [`${field(role)}:${span[0] + 1}-${span[1]}`] : []));
  const sense = isBlank(frame.sense) ? "Y" : toCell(frame.sense).replace(/[ |]/g, "_");
  return [sense, heads.join(separator), spans.join(separator)];
}
