import { SrlError } from "../base/errors.ts";
import type { Sentence } from "../base/types.ts";
import { type Count, TripleCounter } from "../facts/count.ts";
import type { Triple, TriplePart } from "../facts/types.ts";
import { standardRole } from "../roles/explain.ts";
import type { CsvOptions } from "./csv.ts";
import { type Cell, leadingNames, toRows, unguarded } from "./spreadsheet.ts";

export const TRIPLE_COLUMNS: readonly string[] = `document sentence subject relation object adjuncts agent verb patient
  negated modal mood within within_source factual score subject_role object_role sense frame start end
  sentence_text`.split(/\s+/);

export interface TriplesCsvOptions extends CsvOptions {
  /** The caller's own columns, by name, which start each row. */
  columns?: ReadonlyMap<string, string>;
}

const COUNT_COLUMNS = ["agent", "verb", "patient", "negated", "count"];

/** What `srl count` would count the triple as. */
function countedAs(triple: Triple): Count {
  const counter = new TripleCounter({ all: true });
  // The counter knows roles in one spelling.
  const standard = (part: TriplePart): TriplePart => ({ ...part, role: standardRole(part.role) });
  const { subject, object, adjuncts } = triple;
  counter.add([
    {
      ...triple,
      subject: subject && standard(subject),
      object: object && standard(object),
      adjuncts: adjuncts.map(standard),
    },
  ]);
  return counter.rows()[0];
}

function cellsOf(triple: Triple): Cell[] {
  const { subject, relation, object, adjuncts, within } = triple;
  const { agent, verb, patient } = countedAs(triple);
  return [
    ...[subject?.text, relation.text, object?.text, adjuncts.map(({ text }) => text).join(" | ")],
    ...[agent, verb, patient],
    ...[triple.negated, triple.modal, triple.mood, within?.lemma, within?.source, triple.factual, triple.score],
    ...[subject?.role, object?.role, relation.sense, triple.frame, relation.start, relation.end],
  ];
}

/**
 * Writes a row per triple, safe to open in a spreadsheet. The sentences must be labeled with `triples: true`.
 * @example
 * const { sentences } = await labeler.label({ text, triples: true });
 * toTriplesCsv(sentences, { document: "letter.txt", columns: new Map([["author", "Ana"]]) });
 */
export function toTriplesCsv(sentences: readonly Sentence[], options: TriplesCsvOptions = {}): string {
  const { document = "", firstSentence = 0, header = true, columns = new Map() } = options;
  const rows = sentences.flatMap(({ text, triples }, i) => {
    if (!triples) throw new SrlError("request_invalid", "the sentences have no triples: label with triples: true");
    return triples.map((triple) => [...columns.values(), document, firstSentence + i, ...cellsOf(triple), text]);
  });
  return toRows(header ? [[...leadingNames([...columns.keys()], TRIPLE_COLUMNS), ...TRIPLE_COLUMNS], ...rows] : rows);
}

/** A row of such a table as a triple with just what counting reads; `undefined` if the row was spoiled. */
export function tripleOfRow(cell: (column: string) => string): Triple | undefined {
  // A spreadsheet saves these as TRUE and, in much of Europe, as 0,95.
  const negated = cell("negated").trim().toLowerCase();
  const factual = Number.parseFloat(cell("factual").replace(",", "."));
  if (!["true", "false"].includes(negated) || !(factual >= 0 && factual <= 1)) return undefined;
  const at = { text: "", start: Number(cell("start")), end: Number(cell("end")) };
  const part = (column: string, role: string) => ({ ...at, role, lemma: unguarded(cell(column)) });
  return {
    frame: cell("frame") === "" ? null : Number(cell("frame")),
    subject: part("agent", "ARG0"),
    relation: { ...at, lemma: unguarded(cell("verb")), sense: "" },
    object: part("patient", "ARG1"),
    adjuncts: [],
    voice: "active",
    negated: negated === "true",
    modal: cell("modal") || null,
    mood: cell("mood") as Triple["mood"],
    within: cell("within") ? { frame: 0, lemma: cell("within"), source: null } : null,
    factual,
    score: 1,
  };
}

/** Writes counts as CSV. With `by`, each row starts with its group, in a column of that name. */
export function toCountsCsv(
  counts: readonly Count[],
  { by, header = true }: { by?: string; header?: boolean } = {},
): string {
  const rows = counts.map(({ group, agent, verb, patient, negated, count }): Cell[] => [
    ...(by === undefined ? [] : [group]),
    ...[agent, verb, patient, negated, count],
  ]);
  return toRows(
    header ? [[...leadingNames(by === undefined ? [] : [by], COUNT_COLUMNS), ...COUNT_COLUMNS], ...rows] : rows,
  );
}
