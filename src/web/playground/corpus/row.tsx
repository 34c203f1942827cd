import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Corpus, CorpusSettings, Stage } from "../../../client/index.ts";
import { save } from "../common/files.ts";
import { count, fileSize } from "../common/numbers.ts";
import { Problem } from "../common/problem.tsx";
import type { Report } from "./report.tsx";
import { describeSettings, Settings } from "./settings.tsx";
import { type Corpora, isUnfinished, soon } from "./use-corpora.ts";

const STAGES: Record<Stage, string> = {
  analyse: "Analysing sentences",
  merge: "Gathering each verb's arguments",
  cluster: "Finding roles",
  assign: "Assigning arguments to roles",
  report: "Writing the report",
};

function summary({ status, progress, bytes, createdAt, settings, sentences = 0, verbs = 0 }: Corpus): string {
  const state = {
    queued: ["Waiting to start"],
    running: [`${STAGES[progress.stage]}, ${Math.round(progress.fraction * 100)}%`],
    done: [count(sentences, "sentence"), count(verbs, "verb")],
    failed: [],
  }[status];
  const date = new Date(createdAt).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
  return [...state, fileSize(bytes), date, describeSettings(settings)].filter(Boolean).join(" · ");
}

/** Runs of one upload share its name, so a part of the id tells their files apart. */
function fileName({ id, name }: Corpus, file: string): string {
  const stem = name.replace(/\.\w+(\.gz)?$/i, "").replace(/[^\p{L}\p{M}\p{N}]+/gu, "-");
  return [stem.slice(0, 60).replace(/^-|-$/g, ""), id.slice(0, 8), file].filter(Boolean).join("-");
}

interface Props {
  corpus: Corpus;
  api: Corpora;
  onChanged(): void;
  onReport(report: Report): void;
}

export function CorpusRow({ corpus, api, onChanged, onReport }: Props): VNode {
  const { id, status, error } = corpus;
  const name = corpus.name || id;
  const state = error?.code === "cancelled" ? "cancelled" : status;
  // The row's own, so that no refresh of the list wipes it.
  const [failure, setFailure] = useState<{ lead: string; error: Error }>();
  const [running, setRunning] = useState<string[]>([]);
  const [settings, setSettings] = useState<CorpusSettings>();

  /** Runs one of the row's actions, and none twice at once. `lead` says what a failure leaves undone. */
  async function attempt(lead: string, action: () => Promise<void>): Promise<void> {
    if (running.includes(lead)) return;
    setFailure(undefined);
    setRunning((others) => [...others, lead]);
    await action().catch((error) => setFailure({ lead, error }));
    setRunning((all) => all.filter((other) => other !== lead));
  }
  const openReport = (): unknown =>
    attempt("The report did not open.", async () =>
      onReport({ title: name, fileName: fileName(corpus, "report.html"), html: await (await api.report(id)).text() }),
    );
  const download = (): unknown =>
    attempt("The clusters were not downloaded.", async () =>
      save(await (await api.clusters(id)).blob(), fileName(corpus, "clusters.jsonl")),
    );
  const cancel = (): unknown => attempt("It was not cancelled.", () => api.cancel(id, soon()).then(onChanged));
  const remove = (): unknown =>
    confirm(`Delete “${name}” and its results?`) &&
    attempt("It was not deleted.", () => api.delete(id, soon()).then(onChanged));
  function rerun(event: Event): void {
    event.preventDefault();
    attempt("It was not run again.", async () => {
      await api.rerun(id, { settings });
      setSettings(undefined);
      onChanged();
    });
  }

  const button = (label: string, onClick: () => unknown, more = {}): VNode => (
    <button key={label} type="button" aria-label={`${label}: ${name}`} onClick={onClick} {...more}>
      {label}
    </button>
  );
  const toggleSettings = (): void => setSettings(settings ? undefined : corpus.settings);
  return (
    <li>
      <div class="spread">
        <strong>{name}</strong>
        <span class={`badge ${state}`} aria-live="polite">
          {state}
        </span>
      </div>
      <p class="hint">{summary(corpus)}</p>
      {isUnfinished(corpus) && <progress aria-label={`Progress of ${name}`} value={corpus.progress.fraction} />}
      {state === "failed" && <p class="problem">{error?.detail}</p>}
      <div class="actions">
        {status === "done" && button("Open report", openReport, { class: "primary" })}
        {status === "done" && button("Download clusters", download)}
        {isUnfinished(corpus) && button("Cancel", cancel)}
        {corpus.kept && button("Run again", toggleSettings, { "aria-expanded": settings !== undefined })}
        {button("Delete", remove)}
        {running.length > 0 && <span class="hint">Waiting for the server…</span>}
      </div>
      {settings && (
        <form class="rerun" onSubmit={rerun}>
          <Settings value={settings} onChange={setSettings} />
          <button type="submit" class="primary">
            Start a new run
          </button>
        </form>
      )}
      <Problem {...failure} />
    </li>
  );
}
