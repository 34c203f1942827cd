import { useLayoutEffect, useState } from "preact/hooks";
import { recall, remember } from "../common/session.ts";
import { type Choices, type Draft, fromFragment, missingModel, omitsText, toFragment } from "./choices.ts";
import { isExample } from "./examples.ts";

/** Browsers limit how often a page may rewrite its address; Safari to 100 times in 30 seconds. */
const WRITE_PAUSE_MS = 350;

interface Visit {
  choices: Choices;
  /** The visitor's own text, which an example or a file has replaced. */
  displaced?: Draft;
  /** Whether the link that was followed had left its text out. */
  textLost?: boolean;
  /** The model that it asked for in vain. */
  modelLost?: string;
}

export interface ChoicesState extends Visit {
  change(changes: Partial<Choices>): void;
  /** Replaces the text in a new step of the history, so that Back undoes it too. */
  replace(draft: Draft): void;
}

/** The history's entry holds what the address cannot, and outlives a reload. */
function read(): Visit {
  const fragment = location.hash || recall("playground");
  const { text, displaced } = (history.state ?? {}) as { text?: string; displaced?: Draft };
  const choices = { ...fromFragment(fragment), ...(text !== undefined && { text }) };
  return { choices, displaced, textLost: omitsText(fragment) && text === undefined, modelLost: missingModel(fragment) };
}

function write({ choices, displaced }: Visit, method: "pushState" | "replaceState" = "replaceState"): void {
  const { fragment, whole } = toFragment(choices);
  remember("playground", fragment);
  history[method]({ text: whole ? undefined : choices.text, displaced }, "", fragment);
}

let latest = read();
let last = { changed: "", at: 0 };
let timer: ReturnType<typeof setTimeout> | undefined;

/** The choices, kept in step with the page's address. */
export function useChoices(): ChoicesState {
  const [visit, setVisit] = useState(latest);
  function show(next: Visit): void {
    clearTimeout(timer);
    latest = next;
    setVisit(next);
  }
  useLayoutEffect(() => addEventListener("popstate", () => show(read())), []);

  return {
    ...visit,
    change(changes) {
      show({ choices: { ...latest.choices, ...changes }, displaced: latest.displaced });
      const changed = Object.keys(changes).join();
      const writeNow = (): void => {
        last = { changed, at: performance.now() };
        write(latest);
      };
      // Only typing and sliding come fast enough to need holding back.
      const wait = changed === last.changed ? last.at + WRITE_PAUSE_MS - performance.now() : 0;
      if (wait > 0) timer = setTimeout(writeNow, wait);
      else writeNow();
    },
    replace(draft) {
      write(latest);
      const { text, format } = latest.choices;
      const displaced = text.trim() === "" || isExample(text) ? latest.displaced : { text, format };
      show({
        choices: { ...latest.choices, ...draft },
        displaced: displaced?.text === draft.text ? undefined : displaced,
      });
      write(latest, "pushState");
    },
  };
}
