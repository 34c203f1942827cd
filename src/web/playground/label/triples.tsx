import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { LabelResult } from "../../../base/types.ts";
import type { Triple } from "../../../facts/types.ts";
import { toTriplesCsv } from "../../../formats/triples.ts";
import { percent } from "../../meanings.ts";
import { Table } from "../common/controls.tsx";
import { save } from "../common/files.ts";
import { count } from "../common/numbers.ts";

const PAGE_ROWS = 100;
const COLUMNS = ["Subject", "Relation", "Object", "Details", "Happened"];

/** Why an event may not be a fact. */
const caveatsOf = ({ negated, modal, mood, within }: Triple): string =>
  [
    negated && "negated",
    modal && `“${modal}”`,
    mood !== "statement" && `a ${mood}`,
    within && `within “${within.lemma}”${within.source ? `, by ${within.source}` : ""}`,
  ]
    .filter(Boolean)
    .join(" · ");

/** Without a byte order mark, Excel misreads all that is not ASCII. */
const saveCsv = ({ sentences }: LabelResult): void =>
  save(new Blob(["\ufeff", toTriplesCsv(sentences)], { type: "text/csv" }), "triples.csv");

export function Triples({ result, stale }: { result: LabelResult; stale: boolean }): VNode {
  const triples = useMemo(() => result.sentences.flatMap((sentence) => sentence.triples ?? []), [result]);
  const [shown, setShown] = useState(PAGE_ROWS);
  if (triples.length === 0) return <p class="empty">This text has no triples.</p>;
  return (
    <>
      <div class="actions">
        <button type="button" disabled={stale} onClick={() => saveCsv(result)}>
          Download CSV
        </button>
        <span class="hint">{count(triples.length, "triple")}</span>
      </div>
      <Table label="Triples" columns={COLUMNS}>
        {triples.slice(0, shown).map((triple, i) => (
          <tr key={i}>
            <td>{triple.subject?.text}</td>
            <th scope="row">{triple.relation.text}</th>
            <td>{triple.object?.text}</td>
            <td>{triple.adjuncts.map(({ text }) => text).join("; ")}</td>
            <td>
              {percent(triple.factual)}
              <p class="hint">{caveatsOf(triple)}</p>
            </td>
          </tr>
        ))}
      </Table>
      {shown < triples.length && (
        <button type="button" onClick={() => setShown(shown + PAGE_ROWS)}>
          Show more
        </button>
      )}
      <p class="hint">“Happened” is the chance that the writer presents the event as a fact.</p>
    </>
  );
}
