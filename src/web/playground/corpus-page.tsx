import { render, type VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { createClient } from "../../client/index.ts";
import { KeyField } from "./common/controls.tsx";
import { count } from "./common/numbers.ts";
import { Problem } from "./common/problem.tsx";
import { useKey } from "./common/session.ts";
import { type Report, ReportDialog } from "./corpus/report.tsx";
import { CorpusRow } from "./corpus/row.tsx";
import { UploadForm } from "./corpus/upload-form.tsx";
import { useCorpora } from "./corpus/use-corpora.ts";

function CorpusPage(): VNode {
  const [key, setKey] = useKey();
  const api = useMemo(() => (key ? createClient({ url: location.origin, key }).corpora : undefined), [key]);
  const { corpora, error, refresh } = useCorpora(api);
  const [report, setReport] = useState<Report>();
  return (
    <div class="workbench">
      <UploadForm api={api} onUploaded={refresh}>
        <KeyField value={key} onChange={setKey} />
      </UploadForm>
      <section class="card output" aria-labelledby="list-title">
        <div class="bar">
          <h2 id="list-title">Your corpora</h2>
          <p class="hint" role="status">
            {corpora?.length ? count(corpora.length, "corpus", "corpora") : ""}
          </p>
        </div>
        <Problem error={error} lead={corpora && "This list may be out of date."}>
          <button type="button" onClick={refresh}>
            Retry
          </button>
        </Problem>
        {!api && <p class="empty">Enter your key to see your corpora.</p>}
        {corpora?.length === 0 && <p class="empty">None yet. Upload one to begin.</p>}
        <ul class="corpora">
          {api &&
            corpora?.map((corpus) => (
              <CorpusRow key={corpus.id} corpus={corpus} api={api} onChanged={refresh} onReport={setReport} />
            ))}
        </ul>
      </section>
      {report && <ReportDialog report={report} onClose={() => setReport(undefined)} />}
    </div>
  );
}

render(<CorpusPage />, document.getElementById("page") as HTMLElement);
