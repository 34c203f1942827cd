import type { Corpus, Stage } from "../../client/index.ts";
import { create } from "../dom.ts";
import { count, fileSize } from "./page.ts";

export type CorpusAction = "report" | "clusters" | "delete";

const STAGES: Record<Stage, string> = {
  analyse: "Analysing sentences",
  merge: "Gathering each verb's arguments",
  cluster: "Finding roles",
  assign: "Assigning arguments to roles",
  report: "Writing the report",
};

function summary({ status, progress, bytes, createdAt, sentences = 0, verbs = 0 }: Corpus): string {
  const state = {
    queued: ["Waiting to start"],
    running: [`${STAGES[progress.stage]}, ${Math.round(progress.fraction * 100)}%`],
    done: [count(sentences, "sentence"), count(verbs, "verb")],
    failed: [],
  }[status];
  const date = new Date(createdAt).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" });
  return [...state, fileSize(bytes), date].join(" · ");
}

/** A corpus in the list. `update` changes it in place, so that polling takes nobody's focus away. */
export function corpusRow(
  name: string,
  act: (action: CorpusAction) => Promise<void>,
): { element: HTMLElement; update(corpus: Corpus): void } {
  const button = (action: CorpusAction, label: string): HTMLButtonElement => {
    const element = create("button", { type: "button", "aria-label": `${label}: ${name}` }, label);
    element.onclick = () => act(action);
    return element;
  };
  const badge = create("span", { "aria-live": "polite" });
  const facts = create("p", { class: "hint" });
  const progress = create("progress", { "aria-label": `Progress of ${name}` });
  const problem = create("p", { class: "problem" });
  const report = button("report", "Open report");
  const clusters = button("clusters", "Download clusters");
  report.className = "primary";
  const element = create("li", {}, [
    create("div", { class: "spread" }, [create("strong", {}, name), badge]),
    facts,
    progress,
    problem,
    create("div", { class: "actions" }, [report, clusters, button("delete", "Delete")]),
  ]);
  return {
    element,
    update(corpus) {
      if (badge.textContent !== corpus.status) badge.textContent = corpus.status;
      badge.className = `badge ${corpus.status}`;
      facts.textContent = summary(corpus);
      progress.hidden = corpus.status === "done" || corpus.status === "failed";
      progress.value = corpus.progress.fraction;
      problem.hidden = !corpus.error;
      problem.textContent = corpus.error?.detail ?? "";
      report.hidden = clusters.hidden = corpus.status !== "done";
    },
  };
}
