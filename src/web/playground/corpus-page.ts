import { ApiError, type Client, type Corpus, createClient, type UploadFormat } from "../../client/index.ts";
import { create } from "../dom.ts";
import { type CorpusAction, corpusRow } from "./corpus-row.ts";
import { byId, count, rememberKey, showProblem } from "./page.ts";

const POLL_MS = 1000;
const RETRY_MS = 5000;
const TYPING_PAUSE_MS = 400;

const key = byId<HTMLInputElement>("key");
const file = byId<HTMLInputElement>("file");
const format = byId<HTMLSelectElement>("format");
const list = byId("corpora");
const problem = byId("problem");

const rows = new Map<string, ReturnType<typeof corpusRow>>();
let current: AbortController | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

const api = (): Client["corpora"] => createClient({ url: location.origin, key: key.value.trim() }).corpora;

function save(data: Blob, name: string): void {
  const href = URL.createObjectURL(data);
  create("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function act({ id, name }: Corpus, action: CorpusAction): Promise<void> {
  if (action === "clusters") {
    save(await (await api().clusters(id)).blob(), "clusters.jsonl");
  } else if (action === "report") {
    // The report needs the key, so no link can open it. Its frame is sandboxed, and cannot reach this page's key.
    const report = await (await api().report(id)).blob();
    byId<HTMLIFrameElement>("report-frame").srcdoc = await report.text();
    byId("report-title").textContent = name;
    byId("save-report").onclick = () => save(report, "report.html");
    byId<HTMLDialogElement>("report").showModal();
  } else if (confirm(`Delete “${name}” and its results?`)) {
    await api().delete(id);
    await refresh();
  }
}

function show(corpora: Corpus[], whenEmpty: string): void {
  const ids = new Set(corpora.map((corpus) => corpus.id));
  for (const [id, row] of rows) {
    if (ids.has(id)) continue;
    row.element.remove();
    rows.delete(id);
  }
  for (const [i, corpus] of corpora.entries()) {
    const onAction = (action: CorpusAction): Promise<void> =>
      act(corpus, action).catch((error) => showProblem(problem, error));
    const row = rows.get(corpus.id) ?? corpusRow(corpus.name || corpus.id, onAction);
    rows.set(corpus.id, row);
    row.update(corpus);
    if (list.children[i] !== row.element) list.insertBefore(row.element, list.children[i] ?? null);
  }
  byId("status").textContent = corpora.length > 0 ? count(corpora.length, "corpus", "corpora") : "";
  byId("empty").textContent = whenEmpty;
  byId("empty").hidden = corpora.length > 0;
}

async function listAll(signal: AbortSignal): Promise<Corpus[]> {
  const corpora: Corpus[] = [];
  let cursor: string | undefined;
  do {
    const page = await api().list({ cursor, signal });
    corpora.push(...page.corpora);
    cursor = page.next ?? undefined;
  } while (cursor);
  return corpora;
}

function refreshAfter(ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(refresh, ms);
}

async function refresh(): Promise<void> {
  current?.abort();
  current = new AbortController();
  const { signal } = current;
  try {
    if (key.value.trim() === "") {
      show([], "Enter your key to see your corpora.");
    } else {
      const corpora = await listAll(signal);
      show(corpora, "None yet. Upload one to begin.");
      if (corpora.some(({ status }) => status === "queued" || status === "running")) refreshAfter(POLL_MS);
    }
    showProblem(problem);
  } catch (error) {
    if (signal.aborted) return;
    showProblem(problem, error);
    if (error instanceof ApiError && error.status === 401) show([], "");
    else refreshAfter(RETRY_MS);
  }
}

function setSending(sending: boolean): void {
  byId<HTMLButtonElement>("send").disabled = sending;
  byId("sending").hidden = !sending;
}

byId("upload").onsubmit = async (event) => {
  event.preventDefault();
  const chosen = file.files?.[0];
  if (!chosen) return;
  showProblem(byId("upload-problem"));
  setSending(true);
  try {
    await api().upload(chosen, { format: format.value as UploadFormat, name: chosen.name });
    file.value = "";
    await refresh();
  } catch (error) {
    showProblem(byId("upload-problem"), error);
  } finally {
    setSending(false);
  }
};

file.onchange = () => {
  const extension = /\.(conllu|conll09|conll)(?:\.gz)?$/i.exec(file.files?.[0]?.name ?? "")?.[1].toLowerCase();
  format.value = extension === "conll" ? "conll09" : (extension ?? "text");
};
key.oninput = () => refreshAfter(TYPING_PAUSE_MS);
rememberKey(key);
refresh();
