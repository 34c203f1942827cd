import type { VNode } from "preact";
import type { LoadProgress } from "../../../runtime/options.ts";
import { Tabs } from "../common/controls.tsx";
import { count, fileSize } from "../common/numbers.ts";
import { Problem } from "../common/problem.tsx";
import { type Choices, TABS } from "./choices.ts";
import { Curl, Json } from "./code.tsx";
import { Frames } from "./frames.tsx";
import { Triples } from "./triples.tsx";
import type { ChoicesState } from "./use-choices.ts";
import type { Labeling } from "./use-labeling.ts";

function statusOf({ answer, waiting, progress }: Labeling): string {
  if (progress || waiting === "long") {
    return `${progress ? "Loading the model…" : "Labeling…"}${answer ? " Below is the earlier result." : ""}`;
  }
  if (!answer) return "";
  const frames = answer.result.sentences.reduce((sum, sentence) => sum + sentence.frames.length, 0);
  const time = `${Math.max(1, Math.round(answer.ms)).toLocaleString("en")} ms`;
  return `${count(frames, "frame")} · ${time} ${answer.local ? "in this browser" : "round trip"}`;
}

/** Stands right under the choice that starts the download. */
export function Download({ progress }: { progress?: LoadProgress }): VNode | null {
  if (progress?.stage !== "download") return null;
  const { loaded, total } = progress;
  return (
    <div class="field">
      <progress aria-label="Model download" value={total && loaded / total} />
      <p class="hint">
        {fileSize(loaded)} {total && `of ${fileSize(total)}`} downloaded. It is kept for your next visit.
      </p>
    </div>
  );
}

function View({ choices: { tab, tree }, labeling }: { choices: Choices; labeling: Labeling }): VNode | null {
  const result = labeling.answer?.result;
  if (!result) return null;
  const stale = labeling.waiting !== undefined;
  if (tab === "json") return <Json result={result} stale={stale} />;
  if (result.sentences.length === 0) return <p class="empty">Type a sentence, or pick an example.</p>;
  return tab === "triples" ? <Triples result={result} stale={stale} /> : <Frames result={result} tree={tree} />;
}

export function Output(props: ChoicesState & { labeling: Labeling; apiKey: string }): VNode {
  const { choices, change, labeling, apiKey } = props;
  const { tab } = choices;
  return (
    <section class="card output" aria-label="Result">
      <div class="bar">
        <Tabs label="Result views" names={TABS} value={tab} panel="panel" onChange={(tab) => change({ tab })} />
        <p class="hint" role="status">
          {statusOf(labeling)}
        </p>
      </div>
      <Problem error={labeling.error}>
        <button type="button" onClick={labeling.retry}>
          Retry
        </button>
      </Problem>
      {labeling.answer?.result.warnings?.map(({ code, message }) => (
        <p key={code} class="warning" role="alert">
          {code === "not_english"
            ? "This text does not look like English. The model knows only English, so do not trust these labels."
            : message}
        </p>
      ))}
      <div
        id="panel"
        role="tabpanel"
        aria-labelledby={`${tab}-tab`}
        aria-busy={tab !== "curl" && labeling.waiting === "long"}
      >
        {tab === "curl" ? <Curl choices={choices} apiKey={apiKey} /> : <View choices={choices} labeling={labeling} />}
      </div>
    </section>
  );
}
