import "../element/index.ts";
import type { LabelRequest, LabelResult, PredicateChoice } from "../../base/types.ts";
import { createClient } from "../../client/index.ts";
import { once } from "../../runtime/load.ts";
import type { LoadProgress } from "../../runtime/options.ts";
import { create } from "../dom.ts";
import type { SrlView } from "../element/index.ts";
import { curlCommand } from "./curl.ts";
import { EXAMPLES } from "./examples.ts";
import { byId, count, fileSize, rememberKey, showProblem } from "./page.ts";
import { enableCopying, enableTabs } from "./widgets.ts";

/** Long enough to skip the letters of a word being typed, short enough to feel at once. */
const TYPING_PAUSE_MS = 90;

const form = byId<HTMLFormElement>("request");
const text = byId<HTMLTextAreaElement>("text");
const inBrowser = byId<HTMLInputElement>("in-browser");
const key = byId<HTMLInputElement>("key");
const predicates = byId<HTMLSelectElement>("predicates");
const lambda = byId<HTMLInputElement>("lambda");
const tree = byId<HTMLInputElement>("tree");
const view = byId<SrlView>("view");
const download = byId<HTMLProgressElement>("download");
const status = byId("status");
const keyField = byId("key-field");

/** Until the slider moves, the model's own λ applies. */
let lambdaChosen = false;
let current: AbortController | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function showProgress(progress: LoadProgress): void {
  download.hidden = progress.stage !== "download" || !inBrowser.checked;
  if (progress.stage !== "download") return;
  if (progress.total) download.value = progress.loaded / progress.total;
  download.ariaValueText = fileSize(progress.loaded);
}

const localLabeler = once(async () => {
  const { createLabeler } = await import("../../runtime/browser.ts");
  return createLabeler({ worker: true, onProgress: showProgress }).finally(() => {
    download.hidden = true;
  });
});

const readRequest = (): LabelRequest => ({
  text: text.value,
  ...(predicates.value !== "content" && { predicates: predicates.value as PredicateChoice }),
  ...(lambdaChosen && { lambda: lambda.valueAsNumber }),
});

/** Fills the code panels. A long document's JSON is slow to lay out, so it waits until it is looked at. */
function showCode(): void {
  byId("curl-text").textContent = curlCommand(location.origin, readRequest(), !keyField.hidden);
  byId("json-text").textContent = byId("json").hidden || !view.result ? "" : JSON.stringify(view.result, null, 2);
}

function show(result: LabelResult | undefined, error?: unknown): void {
  view.result = result;
  byId("empty").hidden = result?.sentences.length !== 0;
  showProblem(byId("problem"), error);
  showCode();
}

async function update(): Promise<void> {
  current?.abort();
  current = new AbortController();
  const { signal } = current;
  const local = inBrowser.checked;
  try {
    if (local) status.textContent = "Loading the model…";
    const labeler = local ? await localLabeler() : createClient({ url: location.origin, key: key.value || undefined });
    const started = performance.now();
    const result = await labeler.label(readRequest(), { signal });
    signal.throwIfAborted();
    const frames = result.sentences.reduce((sum, sentence) => sum + sentence.frames.length, 0);
    const time = `${Math.max(1, Math.round(performance.now() - started))} ms`;
    status.textContent = `${count(frames, "frame")} · ${time} ${local ? "in this browser" : "round trip"}`;
    show(result);
  } catch (error) {
    if (signal.aborted) return;
    if ((error as { status?: number }).status === 401) keyField.hidden = false;
    status.textContent = "";
    show(undefined, error);
  }
}

form.onsubmit = (event) => event.preventDefault();
form.oninput = ({ target }) => {
  if (target === tree) {
    view.tree = tree.checked;
    return;
  }
  if (target === lambda) {
    lambdaChosen = true;
    byId("lambda-value").textContent = lambda.valueAsNumber.toFixed(2);
  }
  clearTimeout(timer);
  timer = setTimeout(update, TYPING_PAUSE_MS);
};

for (const [name, example] of Object.entries(EXAMPLES)) {
  const button = create("button", { type: "button", "aria-label": `Example: ${name}` }, name);
  button.onclick = () => {
    text.value = example;
    update();
  };
  byId("examples").append(button);
}
rememberKey(key);
enableTabs(byId("tabs"), showCode);
enableCopying(byId("copy-json"), byId("json-text"));
enableCopying(byId("copy-curl"), byId("curl-text"));
update();
